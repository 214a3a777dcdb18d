import type { GameState, Move } from "sudoku-engine";

import { bit, clashFlags, type Scene } from "../board/scene.js";
import type { Settings } from "../dialogs/settings.js";
import type { Engines } from "../engine/remote.js";
import type { Save } from "../store/saves.js";
import { button, enable, part } from "../ui/dom.js";
import { announce, onClick } from "../ui/feedback.js";
import type { Command } from "../ui/keyboard.js";
import type { Mode, Stage } from "../ui/stage.js";
import { cellName, counted, duration, symbol } from "../ui/words.js";
import { Advice, mistakeFlags } from "./advice.js";
import { type Current, Session } from "./session.js";

/** Whether the one button for marks should now clear them. */
function isFullyMarked({ position: { givens, entries, marks } }: GameState): boolean {
  return (
    marks.some(Boolean) &&
    marks.every((set, cell) => set + (givens[cell] ?? 0) + (entries[cell] ?? 0))
  );
}

/** The move for a digit's key. Pressing it again takes the digit away. */
function moveFor({ position }: GameState, cell: number, digit: number, pencil: boolean): Move {
  if (pencil) {
    return { kind: (position.marks[cell] ?? 0) & bit(digit) ? "unmark" : "mark", cell, digit };
  }
  return position.entries[cell] === digit
    ? { kind: "erase", cell }
    : { kind: "enter", cell, digit };
}

/** Playing a game. */
export class Play implements Mode {
  readonly name = "play";
  readonly session: Session;
  private readonly advice: Advice;
  private pencil = false;
  private paused = false;

  constructor(
    private readonly stage: Stage,
    private readonly engines: Engines,
    private readonly settings: Settings,
    teach: (technique: string) => Promise<void>,
  ) {
    this.session = new Session(engines, { moved: () => this.moved(), rated: () => this.draw() });
    this.advice = new Advice(engines.search, {
      redraw: () => this.draw(),
      apply: (moves) => this.apply(moves),
      rewind: () => this.travel("rewind", "Went back to before the mistake."),
      teach,
    });
    for (const name of ["undo", "redo", "erase", "pencil", "hint"] as const) {
      onClick(name, () => this.obey({ name }));
    }
    onClick("fill", () => this.fillMarks());
    onClick("pause", () => this.pause(!this.paused));
    onClick("resume", () => this.pause(false));
    document.addEventListener("visibilitychange", () => this.updateClock());
    addEventListener("pagehide", () => this.session.keepTime());
  }

  async open(save: Save): Promise<boolean> {
    if (!(await this.session.open(save))) return false;
    this.paused = false;
    this.advice.close();
    this.stage.board.select(undefined);
    this.stage.enter(this);
    announce(`${save.title}, ${save.grid}.`);
    return true;
  }

  draw(): void {
    const current = this.session.current;
    if (!current || !this.stage.shows(this)) return;
    const { save, state } = current;
    this.stage.show(this.scene(state), save.title || save.grid, save.rating);
    this.drawControls(current);
    this.session.clock.run(this.running());
  }

  leave(): void {
    this.advice.close();
    this.updateClock();
    part("board").inert = false;
    part("keypad").classList.remove("pencil");
  }

  async obey(command: Command): Promise<void> {
    if (this.paused) return;
    const cell = this.stage.board.selected;
    switch (command.name) {
      case "digit":
        return this.write(cell, command.digit, this.pencil !== command.shifted);
      case "erase":
      case "blank":
        return this.change(cell, (open) => ({ kind: "erase", cell: open }));
      case "undo":
        return this.travel("undo", "Undone.");
      case "redo":
        return this.travel("redo", "Redone.");
      case "pencil":
        this.pencil = !this.pencil;
        announce(this.pencil ? "Pencil on." : "Pencil off.");
        return this.draw();
      case "hint":
        return this.hint();
      case "escape":
        this.advice.close();
        return this.draw();
      default:
    }
  }

  private scene(state: GameState): Scene {
    const { position, mistakes } = state;
    if (this.paused) {
      const blank = position.givens.map(() => 0);
      return { ...position, givens: blank, entries: blank, marks: blank, open: "nothing" };
    }
    const wrong = this.settings.shows("mistakes")
      ? mistakes.filter(({ kind }) => kind === "entry")
      : [];
    const clashes = this.settings.shows("clashes") ? clashFlags(position) : [];
    const flags = new Map([...mistakeFlags(wrong), ...clashes]);
    return this.advice.drawOn({ ...position, flags, open: "entries" }, state);
  }

  private drawControls({ save, state }: Current): void {
    const live = !this.paused && !state.solved;
    for (const id of ["erase", "pencil", "fill", "hint"]) enable(button(id), live);
    enable(button("undo"), !this.paused && state.canUndo);
    enable(button("redo"), !this.paused && state.canRedo);
    enable(button("pause"), !state.solved);
    button("pause").ariaPressed = String(this.paused);
    button("pencil").ariaPressed = String(this.pencil);
    part("keypad").classList.toggle("pencil", this.pencil);
    part("fill-label").textContent = isFullyMarked(state) ? "Clear marks" : "Fill marks";
    part("paused").hidden = !this.paused;
    part("board").inert = this.paused;
    part("won").hidden = !state.solved;
    const help = save.hints ? counted(save.hints, "hint") : "no hints";
    part("won-text").textContent = `In ${duration(save.elapsed)}, with ${help}.`;
  }

  private moved(): void {
    this.advice.close();
    this.draw();
    if (this.session.current?.state.solved) announce(`Solved. ${part("won-text").textContent}`);
  }

  private running(): boolean {
    const solved = this.session.current?.state.solved ?? true;
    return this.stage.shows(this) && !this.paused && !solved && !document.hidden;
  }

  private updateClock(): void {
    this.session.clock.run(this.running());
    this.session.keepTime();
  }

  private pause(paused: boolean): void {
    this.paused = paused;
    this.advice.close();
    this.draw();
    this.session.keepTime();
    if (paused) button("resume").focus();
    else this.stage.board.focus();
  }

  /** Plays a move on the cell, if the player may write there. */
  private change(cell: number | undefined, move: (cell: number, state: GameState) => Move) {
    return this.session.change((state) =>
      cell === undefined || state.position.givens[cell] || state.solved
        ? undefined
        : this.engines.quick.call("play", [move(cell, state)]),
    );
  }

  /** Where nothing can be written, a digit's key still highlights the digit. */
  private async write(cell: number | undefined, digit: number, pencil: boolean): Promise<void> {
    if (digit > (this.session.current?.state.position.geometry.size ?? 0)) return;
    this.stage.board.stress(digit);
    await this.change(cell, (open, state) => moveFor(state, open, digit, pencil));
    // A screen reader follows the cell by itself only while the cell has the focus.
    if (cell !== undefined && !part("board").contains(document.activeElement)) {
      if (!this.session.current?.state.solved) announce(this.stage.board.describe(cell));
    }
  }

  private travel(method: "undo" | "redo" | "rewind", words: string): Promise<void> {
    announce(words);
    return this.session.change(() => this.engines.quick.call(method));
  }

  private apply(moves: Move[]): Promise<void> {
    const size = this.session.current?.state.position.geometry.size ?? 0;
    const placed = moves.flatMap((move) =>
      move.kind === "enter" ? `${symbol(move.digit)} is in ${cellName(size, move.cell)}.` : [],
    );
    announce(["Applied.", ...placed].join(" "));
    return this.session.change(() => this.engines.quick.call("play", moves));
  }

  private fillMarks(): Promise<void> {
    return this.session.change((state) => {
      const clear = isFullyMarked(state);
      announce(clear ? "Marks cleared." : "Marks filled in.");
      return this.engines.quick.call("play", [{ kind: clear ? "clear-marks" : "fill-marks" }]);
    });
  }

  private async hint(): Promise<void> {
    const current = await this.session.settled();
    if (!current || current.state.solved) return;
    if (await this.advice.ask(current.state)) current.save.hints++;
  }
}
