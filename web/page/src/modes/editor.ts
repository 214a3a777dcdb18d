import type { Check, Position, PuzzleRecord, ReadOptions, Rule } from "sudoku-engine";

import { MAX_PUZZLES, readPuzzles, textOf } from "../engine/reading.js";
import { Cancelled, type Engines } from "../engine/remote.js";
import { newSave, type Save } from "../store/saves.js";
import { button, chosen, field, find, isTyping, part } from "../ui/dom.js";
import { attempt, onClick, search } from "../ui/feedback.js";
import type { Command } from "../ui/keyboard.js";
import type { Mode, Stage } from "../ui/stage.js";
import { BOXED_SIZES, gridName, ratingName, sentence, sizeName } from "../ui/words.js";
import { problemScene, tell, tellProblem } from "./verdict.js";

export interface EditorListener {
  play(save: Save): Promise<unknown>;
  walk(puzzle: string): Promise<void>;
  close(): Promise<void>;
}

/** A longer text would make the box slow, so it is read without being shown. */
const MAX_TEXT_SHOWN = 100_000;

/** Bringing a puzzle: by typing on the grid, pasting, dropping or opening a file. */
export class Editor implements Mode {
  readonly name = "edit";
  private readonly box = find("editor-text", HTMLTextAreaElement);
  private readonly choice = find("editor-record", HTMLSelectElement);
  private readonly form = find("editor-options", HTMLFormElement);
  private source = "";
  private records: PuzzleRecord[] = [];
  private position: Position | undefined;
  private check: Check | undefined;
  private save: Save | undefined;
  private judged = 0;
  private typing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly stage: Stage,
    private readonly engines: Engines,
    private readonly listener: EditorListener,
  ) {
    const sizes = BOXED_SIZES.map((size) => new Option(sizeName(size), String(size)));
    field(this.form, "size", HTMLSelectElement).append(...sizes);
    this.box.addEventListener("input", () => attempt(this.read(this.box.value)));
    this.form.addEventListener("change", () => attempt(this.read(this.source)));
    this.choice.addEventListener("change", () => attempt(this.pick(this.choice.selectedIndex)));
    onClick("editor-erase", () => this.obey({ name: "erase" }));
    onClick("editor-clear", () => this.bring(""));
    onClick("editor-close", () => listener.close());
    onClick("editor-play", () => this.save && listener.play(this.save));
    onClick("editor-walk", () => this.position && listener.walk(this.position.text));
    this.acceptFiles();
    this.acceptPastes();
  }

  /** Opens the editor on a text, or on an empty grid. */
  async bring(text: string): Promise<void> {
    if (!this.stage.shows(this)) {
      this.form.reset();
      await this.blank();
      this.stage.enter(this);
    }
    this.box.value = text.length > MAX_TEXT_SHOWN ? "" : text;
    if (text) this.stage.board.select(undefined);
    else this.stage.board.focus(0);
    await this.read(text);
  }

  draw(): void {
    if (!this.position || !this.stage.shows(this)) return;
    const scene = problemScene(this.position, this.check);
    this.stage.show(scene, gridName(this.position.geometry), this.save?.rating);
    button("editor-play").disabled = button("editor-walk").disabled = !this.save;
  }

  async obey(command: Command): Promise<void> {
    switch (command.name) {
      case "digit":
        return this.type(command.digit, true);
      // 0, a full stop and Space move on too, so that a puzzle can be typed straight through.
      case "blank":
      case "pencil":
        return this.type(0, true);
      case "erase":
        return this.type(0, false);
      case "escape":
        return this.listener.close();
      default:
    }
  }

  private acceptFiles(): void {
    const input = find("editor-file", HTMLInputElement);
    const open = async (file: File) => this.bring(await textOf(file));
    onClick("editor-open", () => input.click());
    input.addEventListener("change", () => {
      if (input.files?.[0]) attempt(open(input.files[0]));
      input.value = "";
    });
    document.addEventListener("dragover", (event) => event.preventDefault());
    document.addEventListener("drop", (event) => {
      if (document.querySelector("dialog[open]")) return;
      event.preventDefault();
      const file = event.dataTransfer?.files[0];
      attempt(file ? open(file) : this.bring(event.dataTransfer?.getData("text") ?? ""));
    });
  }

  private acceptPastes(): void {
    document.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text");
      if (!text || isTyping(event.target)) return;
      event.preventDefault();
      attempt(this.bring(text));
    });
  }

  private options(): ReadOptions {
    const [size, alphabet] = ["size", "alphabet"].map((name) =>
      chosen(this.form, name).find(Boolean),
    );
    const rules = chosen(this.form, "rules") as Rule[];
    return { size: size ? Number(size) : undefined, alphabet, rules };
  }

  private async blank(): Promise<void> {
    const { size = 9, rules } = this.options();
    this.check = this.save = undefined;
    this.position = await this.engines.quick.call("position", ".".repeat(size * size), {
      size,
      rules,
    });
    this.draw();
  }

  /** Runs a search whose failure belongs in the verdict. */
  private async judge(work: () => Promise<void>): Promise<void> {
    this.check = this.save = undefined;
    this.engines.background.cancel();
    const turn = ++this.judged;
    try {
      await search(this.engines.search, "Checking the puzzle…", work);
    } catch (error) {
      if (error instanceof Cancelled) {
        if (turn === this.judged) tell("plain", "Not checked", "The check was cancelled.");
        throw error;
      }
      tell("bad", "That could not be read", sentence(error));
    } finally {
      this.draw();
    }
  }

  private async read(text: string): Promise<void> {
    this.source = text;
    this.list([]);
    await this.judge(async () => {
      if (text.trim())
        return this.list(await readPuzzles(this.engines.search, text, this.options()));
      await this.blank();
      tell(
        "plain",
        "An empty grid",
        "Type the givens; 0 or Space skips a cell. Or paste a puzzle.",
      );
    });
    if (this.records.length) await this.pick(0);
  }

  private list(records: PuzzleRecord[]): void {
    this.records = records;
    const names = records.map(({ title, problem }, index) =>
      [`${index + 1}.`, title.slice(0, 60), problem ? "(cannot be read)" : ""].join(" "),
    );
    this.choice.replaceChildren(...names.map((name) => new Option(name)));
    const first = records.length === MAX_PUZZLES ? "the first " : "";
    part("editor-count").textContent = `Choose from ${first}${records.length} puzzles`;
    part("editor-choice").hidden = records.length < 2;
  }

  private pick(index: number): Promise<void> {
    const record = this.records[index];
    return this.judge(async () => {
      if (!record) return;
      if (record.text === null) {
        await this.blank();
        const place = record.format === "opensudoku" ? `game ${index + 1}` : `line ${record.line}`;
        throw new Error(`${place}: ${record.problem}`);
      }
      const position = await this.engines.search.call("position", record.text);
      await this.examine(position, record.title.slice(0, 100));
    });
  }

  private async examine(position: Position, title: string): Promise<void> {
    this.position = position;
    this.draw();
    const game = await this.engines.search.call("startGame", position.text);
    if (game === null) {
      this.check = await this.engines.search.call("check", position.text);
      tellProblem(this.check);
    } else {
      this.save = { ...newSave(game, title || "My puzzle"), begun: true };
      tell("good", "One solution", "Rating it…");
      attempt(this.rate(this.save, position));
    }
  }

  private async rate(save: Save, position: Position): Promise<void> {
    const rating = await this.engines.background.call("rate", position.text);
    save.rating = ratingName(rating);
    const hardest = rating.verdict === "unique" && rating.technique?.replaceAll("-", " ");
    tell(
      "good",
      "One solution",
      hardest ? `Rated ${save.rating}. Its hardest step: ${hardest}.` : "",
    );
    this.draw();
  }

  private async type(digit: number, moveOn: boolean): Promise<void> {
    const { board } = this.stage;
    const size = this.position?.geometry.size ?? 0;
    const cell = board.selected ?? 0;
    if (digit > size) return;
    if (moveOn) board.focus(Math.min(cell + 1, size * size - 1));
    // Keys may come faster than answers, and each must build on the one before.
    const typed = this.typing.then(async () => {
      this.engines.search.cancel();
      const text = this.position?.text ?? "";
      return (this.position = await this.engines.quick.call("withGiven", text, cell, digit));
    });
    this.typing = typed.catch(() => undefined);
    const position = await typed;
    this.source = this.box.value = position.text;
    this.list([]);
    await this.judge(() => this.examine(position, ""));
  }
}
