import {
  type DealOptions,
  type Level,
  type Position,
  type Rule,
  SudokuError,
  type Technique,
} from "sudoku-engine";

import { readPuzzles, textOf } from "../engine/reading.js";
import { Cancelled, type Remote } from "../engine/remote.js";
import type { Play } from "../modes/play.js";
import { remember } from "../store/forms.js";
import { newSave, type Save, unfinishedFrom } from "../store/saves.js";
import { chosen, field, find, part } from "../ui/dom.js";
import { attempt, onClick } from "../ui/feedback.js";
import { BOXED_SIZES, JIGSAW_SIZES, sentence, sizeName } from "../ui/words.js";

/** The player's own calendar day, as YYYYMMDD. */
function dayNumber(date: Date): number {
  return date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate();
}

function problemWords(error: unknown): string {
  const gaveUp = error instanceof SudokuError && error.code === "limit";
  return gaveUp
    ? `${sentence(error)} Such puzzles are rare: try again, or ask for another kind.`
    : sentence(error);
}

/** The dialog that chooses a provider and what to ask of it. */
export class NewGame {
  private readonly dialog = find("new-dialog", HTMLDialogElement);
  private readonly form = find("new-form", HTMLFormElement);
  private readonly size = field(this.form, "size", HTMLSelectElement);
  private readonly provider = field(this.form, "provider", HTMLSelectElement);
  private readonly technique = field(this.form, "requires", HTMLSelectElement);

  constructor(
    private readonly engine: Remote,
    private readonly play: Play,
    techniques: readonly Technique[],
  ) {
    const sizes = [...new Set([...BOXED_SIZES, ...JIGSAW_SIZES])].sort((a, b) => a - b);
    this.size.append(
      ...sizes.map((size) => new Option(sizeName(size), String(size), false, size === 9)),
    );
    this.technique.append(...techniques.map(({ name, title }) => new Option(title, name)));
    this.form.addEventListener("change", () => this.fit());
    remember(this.form, "new-game");
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      attempt(this.start());
    });
    this.dialog.addEventListener("close", () => {
      if (!part("new-busy").hidden) engine.cancel();
    });
    for (const id of ["open-new", "won-again"]) onClick(id, () => this.open());
  }

  async practise(technique: string): Promise<void> {
    this.form.reset();
    this.size.value = "9";
    this.provider.value = "practice";
    this.technique.value = technique;
    this.open();
    await this.start();
  }

  private open(): void {
    this.fit();
    this.dialog.showModal();
  }

  /** Shows only the choices that go with those already made. */
  private fit(): void {
    for (const group of this.form.querySelectorAll<HTMLElement>("[data-providers]")) {
      group.hidden = !group.dataset.providers?.split(" ").includes(this.provider.value);
    }
    const rules = chosen(this.form, "rules");
    const sizes = rules.includes("windoku")
      ? [9]
      : rules.includes("jigsaw")
        ? JIGSAW_SIZES
        : BOXED_SIZES;
    if (!sizes.includes(Number(this.size.value))) this.size.value = "9";
    for (const option of this.size.options) {
      option.hidden = option.disabled = !sizes.includes(Number(option.value));
    }
    part("new-problem").textContent = "";
  }

  private async start(): Promise<void> {
    this.engine.cancel();
    // Lets a start that was just cancelled tidy up first.
    await new Promise((resolve) => setTimeout(resolve));
    part("new-problem").textContent = "";
    part("new-busy").hidden = false;
    try {
      await this.play.open(await this.deal().finally(() => (part("new-busy").hidden = true)));
      this.dialog.close();
    } catch (error) {
      if (!(error instanceof Cancelled)) part("new-problem").textContent = problemWords(error);
    }
  }

  private async deal(): Promise<Save> {
    const grid = { size: Number(this.size.value), rules: chosen(this.form, "rules") as Rule[] };
    const level = chosen(this.form, "level")[0] as Level;
    switch (this.provider.value) {
      case "daily":
        return this.daily({ ...grid, level });
      case "practice": {
        const title = `Practice: ${this.technique.selectedOptions[0]?.text ?? ""}`;
        return this.ask({ ...grid, requires: this.technique.value }, title);
      }
      case "collection":
        return this.fromFile();
      case "disguise":
        return this.disguise();
      default:
        return this.ask({ ...grid, level }, "");
    }
  }

  private async ask(options: DealOptions, title: string, origin = ""): Promise<Save> {
    return newSave(await this.engine.call("deal", options), title, origin);
  }

  private async daily(wishes: DealOptions): Promise<Save> {
    const today = new Date();
    const options = { ...wishes, provider: "daily" as const, date: dayNumber(today) };
    const title = `Daily, ${today.toLocaleDateString("en-GB", { day: "numeric", month: "short" })}`;
    const origin = JSON.stringify(options);
    this.play.session.keepTime();
    return unfinishedFrom(origin) ?? this.ask(options, title, origin);
  }

  private async fromFile(): Promise<Save> {
    const file = field(this.form, "collection", HTMLInputElement).files?.[0];
    if (!file) throw new Error("choose a file of puzzles first");
    const records = await readPuzzles(this.engine, await textOf(file));
    const puzzles = records.flatMap(({ text }) => text ?? []);
    if (!puzzles[0]) throw new Error(`${file.name}: ${records[0]?.problem ?? "it is empty"}`);
    const first = await this.engine.call("position", puzzles[0]);
    return this.from("collection", first, puzzles.join("\n"), file.name);
  }

  private async disguise(): Promise<Save> {
    const state = this.play.session.current?.state;
    if (!state) throw new Error("there is no puzzle to disguise yet");
    return this.from("disguise", state.position, state.puzzle, "In disguise");
  }

  private from(provider: DealOptions["provider"], model: Position, data: string, title: string) {
    const { size, box, rules } = model.geometry;
    return this.ask({ provider, size, box, rules, data }, title);
  }
}
