import type { DrawnStep, Frame, GameState, Geometry, Move } from "sudoku-engine";

import { caption } from "../board/caption.js";
import type { Flags, Scene } from "../board/scene.js";
import type { Remote } from "../engine/remote.js";
import { button, html, part } from "../ui/dom.js";
import { announce, onClick, search } from "../ui/feedback.js";
import { cellName, counted, symbol } from "../ui/words.js";

interface Hint {
  degree: "where" | "technique" | "step";
  frame: Frame;
  step: DrawnStep;
}

export interface AdviceListener {
  redraw(): void;
  apply(moves: Move[]): Promise<void>;
  rewind(): Promise<void>;
  teach(technique: string): Promise<void>;
}

const MISTAKES_TO_NAME = 4;

export function mistakeFlags(mistakes: GameState["mistakes"]): Flags {
  const words = { entry: "wrong", mark: "the right digit is struck out" };
  return new Map(mistakes.map(({ cell, kind }) => [cell, { style: "fault", words: words[kind] }]));
}

function mistakeWords({ mistakes, position }: GameState): string {
  const sentences = mistakes.slice(0, MISTAKES_TO_NAME).map(({ cell, kind }) => {
    const name = cellName(position.geometry.size, cell);
    if (kind === "mark") return `The right digit has been struck out of the marks in ${name}.`;
    return `The ${symbol(position.entries[cell] ?? 0)} in ${name} is wrong.`;
  });
  const more = mistakes.length - sentences.length;
  return [...sentences, ...(more ? [`The grid shows ${more} more.`] : [])].join(" ");
}

/** Lights what the sentence names, so that the grid gives away no more than the words do. */
function placeFlags({ size, houses }: Geometry, where: string): Flags {
  // "row 5" is also named by "rows 2, 3 and 5".
  const inList = (name: string) => name.replace(/ (?=\d+$)/, "(e?s)? (\\d+(,| and) )*");
  const names = (name: string) => new RegExp(`\\b${inList(name)}\\b`).test(where);
  const cells = Array.from({ length: size * size }, (_, cell) => cell);
  const lit = [
    ...houses.flatMap((house) => (names(house.name) ? house.cells : [])),
    ...cells.filter((cell) => names(cellName(size, cell))),
  ];
  return new Map(lit.map((cell) => [cell, { style: "look", words: "look here" }]));
}

/** The hint card: any mistake first, or else where to look, which technique, and the step. */
export class Advice {
  private shown: Hint | "mistakes" | undefined;
  private searching = false;

  constructor(
    private readonly engine: Remote,
    private readonly listener: AdviceListener,
  ) {
    onClick("advice-next", () => this.advance());
    onClick("advice-close", () => {
      this.close();
      listener.redraw();
    });
    onClick("advice-lesson", () =>
      typeof this.shown === "object" ? listener.teach(this.shown.step.technique.name) : undefined,
    );
  }

  /** Returns whether this began a new hint. */
  async ask(state: GameState): Promise<boolean> {
    if (this.searching) return false;
    if (typeof this.shown === "object" && this.shown.degree !== "step") await this.advance();
    if (this.shown) return false;
    if (state.mistakes.length) {
      const [one, count] = [state.mistakes.length === 1, counted(state.mistakes.length, "mistake")];
      const action = one ? "Go back to before it" : "Go back to before them";
      this.present("mistakes", `First, ${count}`, [html("p", {}, mistakeWords(state))], action);
    } else {
      this.reveal(await this.find(state));
    }
    return true;
  }

  close(): void {
    if (this.searching) this.engine.cancel();
    if (part("advice").contains(document.activeElement))
      button("hint").focus({ preventScroll: true });
    this.shown = undefined;
    part("advice").hidden = true;
  }

  /** The player's scene with the hint on it. */
  drawOn(scene: Scene, state: GameState): Scene {
    const hint = this.shown;
    if (!hint) return scene;
    if (hint === "mistakes") return { ...scene, flags: mistakeFlags(state.mistakes) };
    const { step, frame, degree } = hint;
    if (degree !== "step") return { ...scene, flags: placeFlags(scene.geometry, step.where) };
    // A single can be seen without candidates, and all of them at once would daunt a beginner.
    const plain = !step.eliminations.length && step.pattern.length <= 1;
    return { ...scene, step, marks: plain ? scene.marks : frame.candidates };
  }

  private async find({ position }: GameState): Promise<Hint> {
    this.searching = true;
    const { frames, ending } = await search(this.engine, "Looking for a hint…", () =>
      this.engine.call("illustrate", position.text, { hint: true }),
    ).finally(() => (this.searching = false));
    const frame = frames[0];
    if (!frame?.step) throw new Error(ending.replace(/\.\s*$/, "") || "there is no hint to give");
    return { degree: "where", frame, step: frame.step };
  }

  private async advance(): Promise<void> {
    const hint = this.shown;
    if (hint === "mistakes") {
      await this.listener.rewind();
    } else if (hint?.degree === "step") {
      await this.listener.apply([
        ...hint.step.eliminations.map((candidate) => ({ kind: "strike" as const, ...candidate })),
        ...hint.step.placements.map((candidate) => ({ kind: "enter" as const, ...candidate })),
      ]);
    } else if (hint) {
      this.reveal({ ...hint, degree: hint.degree === "where" ? "technique" : "step" });
    }
  }

  private reveal(hint: Hint): void {
    const { technique, where } = hint.step;
    if (hint.degree === "where") {
      this.present(hint, "Where to look", [html("p", {}, where)], "Which technique?");
    } else if (hint.degree === "technique") {
      const body = [html("p", {}, where), html("p", {}, technique.summary)];
      this.present(hint, technique.title, body, "Show the step");
    } else {
      this.present(hint, technique.title, caption(hint.step), "Apply it");
    }
  }

  private present(shown: Hint | "mistakes", title: string, body: Element[], action: string): void {
    this.shown = shown;
    part("advice-title").textContent = title;
    part("advice-body").replaceChildren(...body);
    button("advice-next").textContent = action;
    button("advice-lesson").hidden = shown === "mistakes" || shown.degree === "where";
    part("advice").hidden = false;
    if (document.activeElement === button("hint")) button("advice-next").focus();
    announce(
      `${title}. ${body.map((element) => (element.matches("p") ? element.textContent : "")).join(" ")}`,
    );
    this.listener.redraw();
  }
}
