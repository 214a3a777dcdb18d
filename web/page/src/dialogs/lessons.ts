import type { Technique } from "sudoku-engine";

import { Board } from "../board/board.js";
import { caption } from "../board/caption.js";
import { frameScene } from "../board/scene.js";
import type { Remote } from "../engine/remote.js";
import { find, html, part } from "../ui/dom.js";
import { attempt, onClick } from "../ui/feedback.js";

/** The engine's lesson for each technique, and the glossary. */
export class Lessons {
  private readonly dialog = find("lesson-dialog", HTMLDialogElement);
  private readonly choice = find("lesson-choice", HTMLSelectElement);

  constructor(
    private readonly engine: Remote,
    techniques: readonly Technique[],
    practise: (technique: string) => Promise<void>,
  ) {
    this.choice.append(...techniques.map(({ name, title }) => new Option(title, name)));
    this.choice.addEventListener("change", () => attempt(this.open(this.choice.value)));
    this.dialog.addEventListener("close", () => part("lesson-board").replaceChildren());
    onClick("open-lessons", () => this.open(this.choice.value));
    onClick("lesson-practise", () => {
      this.dialog.close();
      return practise(this.choice.value);
    });
    for (const id of ["lesson-glossary", "walk-glossary"]) {
      onClick(id, () => find("glossary-dialog", HTMLDialogElement).showModal());
    }
  }

  async open(name: string): Promise<void> {
    const { technique, text, example } = await this.engine.call("lesson", name);
    const frame = example.frames[0];
    if (!frame?.step) throw new Error(`the lesson on ${technique.title} has no example`);
    this.choice.value = technique.name;
    new Board(part("lesson-board"), "Example").show(frameScene(example.position, frame));
    part("lesson-body").replaceChildren(
      html("h3", {}, technique.title),
      html("p", {}, text),
      html("h3", {}, "In this example"),
      ...caption(frame.step),
    );
    if (!this.dialog.open) this.dialog.showModal();
  }
}
