/** From what a player pastes, drops or opens to puzzles. */
import type { PuzzleRecord, ReadOptions } from "sudoku-engine";

import type { Remote } from "./remote.js";

export const MAX_PUZZLES = 1000;
const MAX_MEBIBYTES = 8;

function checkLength(length: number): void {
  if (length > MAX_MEBIBYTES << 20) {
    throw new Error(`that is over ${MAX_MEBIBYTES} MiB, which is a job for the command line`);
  }
}

export async function textOf(file: File): Promise<string> {
  checkLength(file.size);
  return file.text();
}

/** The engine has no XML parser, and a worker cannot use the browser's. */
function openSudokuGames(xml: string): string[] {
  const tree = new DOMParser().parseFromString(xml.trimStart(), "application/xml");
  if (tree.querySelector("parsererror")) throw new Error("this XML is damaged or cut short");
  const games = [...tree.querySelectorAll("game")].slice(0, MAX_PUZZLES);
  if (!games.length) throw new Error("this XML holds no OpenSudoku <game>");
  return games.map((game) => game.getAttribute("data") ?? "");
}

export async function readPuzzles(
  engine: Remote,
  text: string,
  options: ReadOptions = {},
): Promise<PuzzleRecord[]> {
  checkLength(text.length);
  const records = await engine.call("read", text, { ...options, limit: MAX_PUZZLES });
  if (records[0]?.format !== "opensudoku") return records;
  return engine.call("readOpenSudoku", openSudokuGames(text));
}
