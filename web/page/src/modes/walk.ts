import type { Illustration, Technique } from "sudoku-engine";

import { caption } from "../board/caption.js";
import { frameScene } from "../board/scene.js";
import type { Remote } from "../engine/remote.js";
import { button, chosen, enable, find, html, part } from "../ui/dom.js";
import { attempt, onClick, search } from "../ui/feedback.js";
import type { Command } from "../ui/keyboard.js";
import type { Mode, Stage } from "../ui/stage.js";

/** Stepping through a whole solution. */
export class Walk implements Mode {
  readonly name = "walk";
  private readonly slider = find("walk-slider", HTMLInputElement);
  private readonly form = find("walk-techniques", HTMLFormElement);
  private path: Illustration | undefined;
  private index = 0;
  private caller: Mode | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly engine: Remote,
    techniques: readonly Technique[],
    teach: (technique: string) => Promise<void>,
  ) {
    for (const { name, title } of techniques) {
      const box = html("input", { type: "checkbox", name: "use", value: name, checked: "" });
      this.form.append(html("label", { class: "tick" }, box, title));
    }
    this.form.addEventListener("change", () => attempt(this.rechoose()));
    this.slider.addEventListener("input", () => this.go(this.slider.valueAsNumber));
    onClick("walk-all", () => this.tick(() => true));
    onClick("walk-singles", () => this.tick((name) => name.endsWith("-single")));
    onClick("walk-back", () => this.obey({ name: "back" }));
    onClick("walk-next", () => this.obey({ name: "forward" }));
    onClick("walk-skip", () => this.skipSingles());
    onClick("walk-close", () => this.obey({ name: "escape" }));
    onClick("walk-lesson", () => {
      const step = this.path?.frames[this.index]?.step;
      return step && teach(step.technique.name);
    });
  }

  /** Closing the walk-through goes back to `caller`. */
  async open(puzzle: string, caller: Mode): Promise<void> {
    this.form.reset();
    await this.explain(puzzle);
    this.caller = caller;
    this.stage.board.select(undefined);
    this.stage.enter(this);
    button("walk-next").focus({ preventScroll: true });
  }

  draw(): void {
    const frame = this.path?.frames[this.index];
    if (!this.path || !frame) return;
    const { position, frames, status, ending, summary } = this.path;
    const [steps, step] = [frames.length - 1, frame.step];
    const place = step ? `Step ${this.index + 1} of ${steps}` : "The end";
    this.stage.show(frameScene(position, frame), "Walk-through", place);
    part("walk-title").textContent =
      step?.technique.title ?? (status === "solved" ? "Solved" : "Stopped");
    const closing = [ending, summary && `Used: ${summary}.`].filter(Boolean);
    part("walk-body").replaceChildren(
      ...(step ? caption(step) : closing.map((text) => html("p", {}, text))),
    );
    this.slider.max = String(steps);
    this.slider.valueAsNumber = this.index;
    this.slider.ariaValueText = place;
    enable(button("walk-back"), this.index > 0);
    for (const id of ["walk-next", "walk-skip", "walk-lesson"]) enable(button(id), !!step);
  }

  obey({ name }: Command): void {
    if (name === "back") this.go(this.index - 1);
    if (name === "forward") this.go(this.index + 1);
    if (name === "escape" && this.caller) {
      this.stage.enter(this.caller);
      this.stage.board.focus();
    }
  }

  private go(index: number): void {
    if (this.path?.frames[index]) this.index = index;
    this.draw();
  }

  private skipSingles(): void {
    const next = this.path?.frames.findIndex(
      ({ step }, index) => index > this.index && !step?.technique.name.endsWith("-single"),
    );
    this.go(next ?? -1);
  }

  private tick(wanted: (name: string) => boolean): Promise<void> {
    for (const box of this.form.querySelectorAll("input")) box.checked = wanted(box.value);
    return this.rechoose();
  }

  private async rechoose(): Promise<void> {
    if (!this.path) return;
    // With nothing ticked there is no ladder, so the easiest technique stays.
    const first = this.form.querySelector("input");
    if (first && !chosen(this.form, "use").length) first.checked = true;
    await this.explain(this.path.position.text);
    this.draw();
  }

  private async explain(puzzle: string): Promise<void> {
    const techniques = this.form.querySelector("input:not(:checked)")
      ? chosen(this.form, "use")
      : undefined;
    this.path = await search(this.engine, "Working through the puzzle…", () =>
      this.engine.call("illustrate", puzzle, { techniques }),
    );
    this.index = 0;
  }
}
