/** What a board is asked to show. */
import type { DrawnStep, Frame, Geometry, Position } from "sudoku-engine";

/** A look for a cell, and the same meaning in words for a screen reader. */
export interface Flag {
  style: "fault" | "doubt" | "look";
  words: string;
}

export type Flags = Map<number, Flag>;

export interface Scene {
  geometry: Geometry;
  givens: readonly number[];
  entries: readonly number[];
  marks: readonly number[];
  flags?: Flags;
  step?: DrawnStep | undefined;
  /** What the player may change. */
  open: "nothing" | "entries" | "givens";
}

export function bit(digit: number): number {
  return 1 << (digit - 1);
}

export function digitsIn(set: number): number[] {
  const digits = [];
  for (let digit = 1; bit(digit) <= set; digit++) if (set & bit(digit)) digits.push(digit);
  return digits;
}

export function clashFlags({ clashes, geometry }: Position): Flags {
  const flags: Flags = new Map();
  for (const { cells, house } of clashes) {
    const words = `clash in ${geometry.houses[house]?.name ?? ""}`;
    for (const cell of cells) flags.set(cell, { style: "fault", words });
  }
  return flags;
}

export function frameScene({ geometry, givens }: Position, frame: Frame): Scene {
  const { digits: entries, candidates: marks, step } = frame;
  return { geometry, givens, entries, marks, step, open: "nothing" };
}
