import { SudokuError } from "./bridge.js";
import { Engine } from "./engine.js";

export { type ErrorCode, SudokuError } from "./bridge.js";
export { Engine } from "./engine.js";
export type * from "./types.js";

/** Starts an engine. Pass the address of sudoku.wasm if your bundler does not follow it by itself. */
export async function load(
  wasm: string | URL = new URL("./sudoku.wasm", import.meta.url),
): Promise<Engine> {
  const response = await fetch(wasm);
  if (!response.ok) throw new SudokuError("system", `${response.url}: HTTP ${response.status}`);
  return Engine.create(await WebAssembly.compile(await response.arrayBuffer()));
}
