/** How each candidate of a step looks, and what that look means. */
import type { DrawnStep, Role } from "sudoku-engine";

/** Each has its own shape as well as its own colour. */
export type Look = "placed" | "removed" | "disc" | "square" | "diamond" | "shield";

export interface Part {
  look: Look;
  words: string;
}

const ROLES: Record<Role, Part> = {
  base: { look: "disc", words: "in the pattern" },
  fin: { look: "diamond", words: "the exception" },
  deadly: { look: "square", words: "in the deadly pattern" },
  on: { look: "disc", words: "then true" },
  off: { look: "square", words: "then false" },
  "colour-a": { look: "disc", words: "colour A" },
  "colour-b": { look: "square", words: "colour B" },
  "colour-c": { look: "diamond", words: "colour C" },
  "colour-d": { look: "shield", words: "colour D" },
};

/** By cell, then by digit. A conclusion hides any other part that its candidate plays. */
export function partsOf(step: DrawnStep | undefined): Map<number, Map<number, Part>> {
  const parts = new Map<number, Map<number, Part>>();
  const put = (cell: number, digit: number, part: Part) =>
    parts.set(cell, (parts.get(cell) ?? new Map<number, Part>()).set(digit, part));
  for (const { cell, digit, role } of step?.pattern ?? []) put(cell, digit, ROLES[role]);
  for (const { cell, digit } of step?.eliminations ?? []) {
    put(cell, digit, { look: "removed", words: "to remove" });
  }
  for (const { cell, digit } of step?.placements ?? []) {
    put(cell, digit, { look: "placed", words: "to place" });
  }
  return parts;
}
