/** Small pieces of wording. */
import type { Geometry, Rating } from "sudoku-engine";

export const SYMBOLS = "123456789ABCDEFGHIJKLMNOP";

export function symbol(digit: number): string {
  return SYMBOLS.charAt(digit - 1);
}

export function cellName(size: number, cell: number): string {
  return `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** The engine's messages have no capital or full stop. */
export function sentence(problem: unknown): string {
  return `${capitalised(problem instanceof Error ? problem.message : String(problem))}.`;
}

export function duration(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const two = (value: number) => String(value % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds)}`;
}

export function sizeName(size: number): string {
  return `${size}×${size}`;
}

export function gridName({ size, rules }: Geometry): string {
  return [sizeName(size), ...(rules.length ? rules : ["classic"])].join(" ");
}

export function ratingName(rating: Rating): string {
  if (rating.verdict !== "unique" || !rating.level) return "";
  return `${capitalised(rating.level)} ${rating.er.toFixed(1)}`;
}

/** The sizes on offer. The engine has the last word on what each can be combined with. */
export const BOXED_SIZES = [4, 6, 8, 9, 10, 12, 14, 15, 16, 18, 20, 21, 22, 24, 25];
export const JIGSAW_SIZES = [4, 5, 6, 7, 8, 9, 10, 11, 12];
