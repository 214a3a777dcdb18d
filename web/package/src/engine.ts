import { Bridge, SudokuError, utf8 } from "./bridge.js";
import type * as t from "./types.js";

/** In the order of sudoku_move_kind. */
const MOVES = ["enter", "erase", "mark", "unmark", "strike", "fill-marks", "clear-marks"] as const;

/** So that a rare wish does not search for ever. */
const GENERATE_TIMEOUT = 60_000;

function grid({ size, box, rules }: t.GridOptions) {
  return [size, box?.[0], box?.[1], rules?.length ? rules.join(",") : undefined];
}

function seedOf({ seed }: t.Wishes): bigint {
  if (seed === undefined) return BigInt(Math.floor(Math.random() * Number.MAX_SAFE_INTEGER));
  const exact = typeof seed === "bigint" || Number.isSafeInteger(seed);
  if (!exact || seed < 0 || seed >= 1n << 64n) {
    throw new SudokuError("argument", `found the seed ${seed}; expected 0 to 2^64 - 1, exactly`);
  }
  return BigInt(seed);
}

/**
 * One instance of the engine. A `puzzle` is the text of one puzzle in any format that the command
 * line reads. Every call is synchronous, so in a page make the long ones in a worker.
 */
export class Engine {
  private constructor(private readonly bridge: Bridge) {}

  /** Takes a compiled `WebAssembly.Module`, which workers can share. Most callers want `load`. */
  static async create(module: object): Promise<Engine> {
    return new Engine(await Bridge.create(module));
  }

  solve(puzzle: string, options: t.PuzzleOptions = {}): t.Solution {
    return this.take(puzzle, options).call("solve") as t.Solution;
  }

  check(puzzle: string, options: t.PuzzleOptions = {}): t.Check {
    return this.take(puzzle, options).call("check") as t.Check;
  }

  rate(puzzle: string, options: t.PuzzleOptions = {}): t.Rating {
    return this.take(puzzle, options).call("rate") as t.Rating;
  }

  /** The next step or the player's mistakes; with `all`, every step that the position allows. */
  hint(puzzle: string, options: t.ExplainOptions & { all?: boolean } = {}): t.Explanation {
    const ladder = options.techniques?.join(",");
    const bridge = this.take(puzzle, options);
    return bridge.call("explain", ladder, true, options.all, false) as t.Explanation;
  }

  explain(puzzle: string, options: t.ExplainOptions = {}): t.Explanation {
    const ladder = options.techniques?.join(",");
    return this.take(puzzle, options).call("explain", ladder, false, false, false) as t.Explanation;
  }

  /** The explanation, or just the `hint`, as frames to draw. */
  illustrate(puzzle: string, options: t.ExplainOptions & { hint?: boolean } = {}): t.Illustration {
    const ladder = options.techniques?.join(",");
    const bridge = this.take(puzzle, options);
    return bridge.call("explain", ladder, options.hint, false, true) as t.Illustration;
  }

  /**
   * The first `count` puzzles (default 1) that `sudoku generate` gives for the same seed and
   * wishes. There are fewer if the timeout, by default a minute, ends the search.
   */
  generate(wishes: t.Wishes & { count?: number } = {}): t.Generated[] {
    return this.wish(wishes).call("generate", seedOf(wishes), wishes.count ?? 1) as t.Generated[];
  }

  /** Easiest first. */
  techniques(): t.Technique[] {
    return this.bridge.call("techniques") as t.Technique[];
  }

  lesson(technique: string): t.Lesson {
    return this.bridge.call("lesson", technique) as t.Lesson;
  }

  /** Splits a text into its puzzles, or the first `limit` of them. */
  read(text: string, options: t.ReadOptions & { limit?: number } = {}): t.PuzzleRecord[] {
    this.bridge.call("reading", ...grid(options), options.alphabet);
    return this.bridge.call("read", utf8(text), options.limit) as t.PuzzleRecord[];
  }

  /** Reads the `data` attributes of OpenSudoku's <game> elements. The caller parses the XML. */
  readOpenSudoku(data: readonly string[]): t.PuzzleRecord[] {
    return data.map((game) => this.bridge.call("read_game", utf8(game)) as t.PuzzleRecord);
  }

  position(puzzle: string, options: t.ReadOptions = {}): t.Position {
    return this.take(puzzle, options).call("describe") as t.Position;
  }

  /** The position with one given changed, or removed if `digit` is 0. */
  withGiven(puzzle: string, cell: number, digit: number): t.Position {
    return this.take(puzzle, {}).call("set_given", cell, digit) as t.Position;
  }

  /** A provider's next puzzle, as a saved game. */
  deal(options: t.DealOptions = {}): string {
    const { provider = "generator", date, data } = options;
    const bytes = data === undefined ? [0, 0] : [utf8(data)];
    return this.wish(options).call("deal", provider, seedOf(options), date, ...bytes) as string;
  }

  /**
   * A position as a saved game, or null unless the puzzle has one solution. `pencil` is the set of
   * marks to show in each cell.
   */
  startGame(
    puzzle: string,
    options: t.PuzzleOptions & { pencil?: readonly number[] | undefined } = {},
  ): string | null {
    const pencil = options.pencil ? [Uint32Array.from(options.pencil)] : [0, 0];
    return this.take(puzzle, options).call("game_start", ...pencil) as string | null;
  }

  /** Takes up a saved game. An engine plays one at a time. */
  openGame(saved: string): t.GameState {
    return this.bridge.call("game_load", utf8(saved)) as t.GameState;
  }

  /** Plays the moves as one turn. */
  play(moves: readonly t.Move[]): t.GameState {
    const triples = moves.flatMap((move) => [
      MOVES.indexOf(move.kind),
      "cell" in move ? move.cell : 0,
      "digit" in move ? move.digit : 0,
    ]);
    return this.bridge.call("game_play", Uint32Array.from(triples)) as t.GameState;
  }

  undo(): t.GameState {
    return this.bridge.call("game_undo") as t.GameState;
  }

  redo(): t.GameState {
    return this.bridge.call("game_redo") as t.GameState;
  }

  /** Goes back to before the mistakes. */
  rewind(): t.GameState {
    return this.bridge.call("game_rewind") as t.GameState;
  }

  private take(puzzle: string, options: t.PuzzleOptions): Bridge {
    this.bridge.allow(options.timeout);
    this.bridge.call("reading", ...grid(options), options.alphabet);
    this.bridge.call("take", utf8(puzzle));
    return this.bridge;
  }

  private wish(wishes: t.Wishes): Bridge {
    const { level, symmetry, requires, rating = [0, 0], clues = [0, 0] } = wishes;
    const tenths = rating.map((bound) => Math.round(bound * 10));
    this.bridge.allow(wishes.timeout ?? GENERATE_TIMEOUT);
    this.bridge.call("wish_grid", ...grid(wishes));
    this.bridge.call("wish_puzzle", level, symmetry, requires, ...tenths, ...clues);
    return this.bridge;
  }
}
