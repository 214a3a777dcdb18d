/**
 * In a `Step` and a `Mistake`, rows and columns count from 1, as on the command line. Everywhere
 * else a `cell` counts from 0 in reading order. Digits count from 1, and 0 is an empty cell. In a
 * set of digits, bit d - 1 stands for digit d.
 */

export type Rule = "diagonal" | "windoku" | "jigsaw";
export type Level = "easy" | "medium" | "hard" | "expert" | "extreme";
export type Symmetry = "none" | "rotate180" | "rotate90" | "mirror" | "flip" | "diagonal";

/** `invalid` is a digit twice in a house. `unknown` means that the time ran out. */
export type Verdict = "unique" | "multiple" | "unsolvable" | "invalid" | "unknown";
export type Status = "solved" | "stuck" | "step" | "mistake" | Exclude<Verdict, "unique">;

export interface GridOptions {
  /** The side, from 4 to 25. */
  size?: number | undefined;
  /** The rows and columns of a box. */
  box?: readonly [number, number] | undefined;
  rules?: readonly Rule[] | undefined;
}

export interface TimeOptions {
  /** In milliseconds. By default a call takes as long as it needs. */
  timeout?: number | undefined;
}

export interface ReadOptions extends GridOptions {
  /** Such as "0-F", where the symbols present leave it open. */
  alphabet?: string | undefined;
}

export type PuzzleOptions = ReadOptions & TimeOptions;

export interface ExplainOptions extends PuzzleOptions {
  /** Tried in this order. "classic" stands for the classic ladder. */
  techniques?: readonly string[] | undefined;
}

export interface Wishes extends GridOptions, TimeOptions {
  /** From 0 to 2^64 - 1. Random by default. */
  seed?: number | bigint | undefined;
  level?: Level | undefined;
  /** The lowest and highest rating, such as [2.5, 4]. */
  rating?: readonly [number, number] | undefined;
  clues?: readonly [number, number] | undefined;
  symmetry?: Symmetry | undefined;
  /** A technique that the puzzle needs, with nothing harder. */
  requires?: string | undefined;
}

export interface DealOptions extends Wishes {
  provider?: "generator" | "daily" | "collection" | "disguise" | undefined;
  /** For `daily`, as the number YYYYMMDD. */
  date?: number | undefined;
  /** For `collection` and `disguise`: puzzles in any text format. */
  data?: string | undefined;
}

/** One puzzle of a text, or a part that could not be read. */
export type PuzzleRecord = { line: number; format: string | null; title: string } & (
  { text: string; problem: null } | { text: null; problem: string }
);

export interface Solution {
  verdict: Verdict;
  solution: string | null;
}

export interface Candidate {
  cell: number;
  digit: number;
}

export interface Check {
  verdict: Verdict;
  /** Why there is no solution, in sentences; otherwise empty. */
  reason: string;
  /** If there is no solution: the givens whose removal gives one. */
  suspects: Candidate[];
  /** If there are several: the cells in which two of them differ. */
  differences: { cell: number; digits: [number, number] }[];
}

/** On the scale of Sudoku Explainer. A full grid has no level or technique. */
export type Rating =
  | {
      verdict: "unique";
      er: number;
      ep: number;
      ed: number;
      level: Level | null;
      technique: string | null;
    }
  | { verdict: Exclude<Verdict, "unique"> };

export interface Generated {
  /** The line that the command line writes. */
  puzzle: string;
  solution: string;
}

export interface Conclusion {
  row: number;
  col: number;
  digit: number;
}

export interface Step {
  technique: string;
  text: string;
  placements: Conclusion[];
  eliminations: Conclusion[];
}

export interface Mistake extends Conclusion {
  /** A wrong digit, or the right digit struck out. */
  kind: "entry" | "mark";
}

/** The object that `sudoku explain --json` writes. */
export interface Explanation {
  puzzle: string;
  status: Status;
  /** The cells known at the end. */
  grid: string;
  steps: Step[];
  mistakes: Mistake[];
}

export interface House {
  kind: "row" | "column" | "box" | "region" | "diagonal" | "window";
  name: string;
  cells: number[];
}

export interface Geometry {
  size: number;
  /** A jigsaw has none. */
  box?: [number, number];
  rules: Rule[];
  /** Each cell's box or region. */
  regions: number[];
  houses: House[];
}

export interface Position {
  /** One word, safe in a URL, that every call here and the command line can read. */
  text: string;
  geometry: Geometry;
  givens: number[];
  entries: number[];
  /** Each cell's pencil marks, as a set of digits. */
  marks: number[];
  clashes: { house: number; digit: number; cells: [number, number] }[];
}

export interface Technique {
  name: string;
  title: string;
  summary: string;
}

export type Role = "base" | "fin" | "deadly" | "on" | "off" | `colour-${"a" | "b" | "c" | "d"}`;

export interface Link {
  from: Candidate[];
  to: Candidate[];
  strong: boolean;
}

/** A step with all that is needed to draw it. */
export interface DrawnStep {
  technique: Technique;
  /** Where to look, without giving the step away. */
  where: string;
  text: string;
  /** A chain in Eureka notation; otherwise empty. */
  eureka: string;
  placements: Candidate[];
  eliminations: Candidate[];
  pattern: (Candidate & { role: Role })[];
  /** Indices of houses. */
  base: number[];
  cover: number[];
  links: Link[];
}

/** The grid before a step. The last frame has none. */
export interface Frame {
  digits: number[];
  candidates: number[];
  step?: DrawnStep;
}

export interface Illustration {
  status: Status;
  /** How it ended, in sentences. */
  ending: string;
  /** The techniques used. */
  summary: string;
  position: Position;
  frames: Frame[];
}

export interface Lesson {
  technique: Technique;
  text: string;
  example: Illustration;
}

export type Move =
  | { kind: "enter" | "mark" | "unmark" | "strike"; cell: number; digit: number }
  | { kind: "erase"; cell: number }
  | { kind: "fill-marks" | "clear-marks" };

export interface GameState {
  /** Its `text` leaves out only the marks that were ruled out, so it is what to ask a hint for. */
  position: Position;
  /** The puzzle without the player's work, as one word. */
  puzzle: string;
  mistakes: { cell: number; kind: Mistake["kind"] }[];
  solved: boolean;
  canUndo: boolean;
  canRedo: boolean;
  /** The whole game, for `openGame`. */
  saved: string;
}
