import { Board } from "../board/board.js";
import type { Scene } from "../board/scene.js";
import type { Remote } from "../engine/remote.js";
import { button, isTyping, part } from "./dom.js";
import { attempt, onClick } from "./feedback.js";
import { type Command, commandOf } from "./keyboard.js";
import { Keypad } from "./keypad.js";

/** One use of the grid. The page shows the controls whose `data-modes` hold its name. */
export interface Mode {
  readonly name: "play" | "edit" | "walk";
  draw(): void;
  obey(command: Command): Promise<void> | void;
  leave?(): void;
}

/** Grids with more cells across than this can be zoomed. */
const COMFORTABLE_SIZE = 9;

/** The main grid with its caption and keys, which the modes take turns to use. */
export class Stage {
  readonly board = new Board(part("board"), "Sudoku grid");
  private readonly keypad = new Keypad(part("keypad"), (digit, shifted) =>
    this.send({ name: "digit", digit, shifted }),
  );
  private mode: Mode | undefined;

  constructor(private readonly search: Remote) {
    document.addEventListener("keydown", (event) => this.onKey(event));
    onClick("busy-cancel", () => search.cancel());
    onClick("zoom", () => this.zoom(!part("board").classList.contains("zoomed")));
    // A click on these leaves the focus in the grid, so the arrow keys go on working.
    for (const id of ["keypad", "tools"]) {
      part(id).addEventListener("mousedown", (event) => event.preventDefault());
    }
  }

  shows(mode: Mode): boolean {
    return this.mode === mode;
  }

  enter(mode: Mode): void {
    const previous = this.mode;
    this.search.cancel();
    this.mode = mode;
    if (previous !== mode) previous?.leave?.();
    document.body.dataset.mode = mode.name;
    mode.draw();
  }

  redraw(): void {
    this.mode?.draw();
  }

  show(scene: Scene, title: string, badge = ""): void {
    this.board.show(scene);
    this.keypad.show(scene);
    part("title").textContent = part("title").title = title;
    part("rating").textContent = badge;
    part("rating").hidden = !badge;
    button("zoom").hidden = scene.geometry.size <= COMFORTABLE_SIZE;
    if (button("zoom").hidden) this.zoom(false);
  }

  send(command: Command): void {
    attempt(Promise.resolve(this.mode?.obey(command)));
  }

  private zoom(zoomed: boolean): void {
    part("board").classList.toggle("zoomed", zoomed);
    button("zoom").setAttribute("aria-pressed", String(zoomed));
    if (zoomed) this.board.focus();
  }

  private onKey(event: KeyboardEvent): void {
    if (event.defaultPrevented || isTyping(event.target)) return;
    const walking = this.mode?.name === "walk";
    const command = commandOf(event);
    if (event.key.startsWith("Arrow") && event.target === document.body && !walking) {
      this.board.focus();
    } else if (command) {
      this.send(command);
    } else {
      return;
    }
    event.preventDefault();
  }
}
