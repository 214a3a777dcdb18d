import type { Geometry } from "sudoku-engine";

import { html, svg } from "../ui/dom.js";
import { fillCell } from "./cell.js";
import { arrows, gridLines } from "./lines.js";
import type { Scene } from "./scene.js";
import { viewer } from "./view.js";

interface Slot {
  element: HTMLElement;
  place: string;

  /** What it shows now, so that a screen reader hears of real changes only. */
  shown: string;
}

function makeSlot({ size, houses }: Geometry, cell: number): Slot {
  const own = houses.filter((house) => house.cells.includes(cell));
  const names = own.filter((house) => house.kind !== "box").map((house) => house.name);
  return {
    element: html("div", { role: "gridcell", "aria-colindex": (cell % size) + 1 }),
    place: names.join(", "),

    shown: "",
  };
}

function axis(name: string, size: number): HTMLElement {
  const numbers = Array.from({ length: size }, (_, index) => html("span", { "data-n": index + 1 }));
  return html("div", { class: `axis ${name}`, "aria-hidden": "true" }, ...numbers);
}

/** The cell that a key moves to, as the ARIA grid pattern has it. */
function destination(size: number, cell: number, event: KeyboardEvent): number | undefined {
  const column = cell % size;
  const last = size * size - 1;
  const moves: Record<string, number> = {
    ArrowLeft: column ? cell - 1 : cell,
    ArrowRight: column < size - 1 ? cell + 1 : cell,
    ArrowUp: cell >= size ? cell - size : cell,
    ArrowDown: cell + size <= last ? cell + size : cell,
    Home: event.ctrlKey ? 0 : cell - column,
    End: event.ctrlKey ? last : cell - column + size - 1,
    PageUp: column,
    PageDown: last - size + 1 + column,
  };
  return event.altKey || event.metaKey ? undefined : moves[event.key];
}

/** A scene as an ARIA grid, with one cell selected. */
export class Board {
  private readonly grid: HTMLElement;
  private readonly links = svg("g");
  private slots: Slot[] = [];
  private shape = "";
  private scene: Scene | undefined;
  private cursor: number | undefined;
  private stressed: number | undefined;

  constructor(
    private readonly holder: HTMLElement,
    label: string,
  ) {
    this.grid = html("div", { role: "grid", "aria-label": label });
    this.grid.addEventListener("keydown", (event) => this.onKey(event));
    this.grid.addEventListener("focusin", ({ target }) => {
      const cell = this.slots.findIndex((slot) => slot.element === target);
      if (cell >= 0 && cell !== this.cursor) this.select(cell);
    });
  }

  get selected(): number | undefined {
    return this.cursor;
  }

  show(scene: Scene): void {
    const { size, rules, regions } = scene.geometry;
    const shape = JSON.stringify([size, rules, regions]);
    if (shape !== this.shape) this.build(scene.geometry);
    this.shape = shape;
    this.scene = scene;
    this.grid.setAttribute("aria-readonly", String(scene.open === "nothing"));

    this.paint();
  }

  select(cell: number | undefined): void {
    this.cursor = cell;
    this.stressed = undefined;
    this.paint();
  }

  focus(cell = this.cursor ?? 0): void {
    this.select(cell);
    this.slots[cell]?.element.focus();
  }

  /** Highlights a digit, in place of the selected cell's, until the selection moves. */
  stress(digit: number | undefined): void {
    this.stressed = digit;
    this.paint();
  }

  describe(cell: number): string {
    return this.slots[cell]?.element.ariaLabel ?? "";
  }

  private build(geometry: Geometry): void {
    const { size } = geometry;
    this.cursor = undefined;
    this.slots = Array.from({ length: size * size }, (_, cell) => makeSlot(geometry, cell));
    const rows = Array.from({ length: size }, (_, row) => {
      const cells = this.slots.slice(row * size, (row + 1) * size).map((slot) => slot.element);
      return html("div", { role: "row", "aria-rowindex": row + 1 }, ...cells);
    });
    this.grid.replaceChildren(...rows);
    const canvas = { viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" };
    const drawing = svg("svg", canvas, ...gridLines(geometry), this.links);
    const sheet = html("div", { class: "sheet" }, this.grid, drawing);
    const board = html("div", { class: "board" }, axis("across", size), axis("down", size), sheet);
    board.style.setProperty("--size", String(size));

    this.holder.replaceChildren(board);
  }

  private paint(): void {
    if (!this.scene) return;
    const viewOf = viewer(this.scene, this.cursor, this.stressed);
    const views = this.slots.map((slot, cell) => {
      const view = viewOf(cell);
      const shown = JSON.stringify(view);
      if (shown !== slot.shown) fillCell(slot.element, slot.place, view);
      slot.shown = shown;
      slot.element.tabIndex = cell === (this.cursor ?? 0) ? 0 : -1;
      return view;
    });
    const marks = views.map((view) => view.marks);
    this.links.replaceChildren(
      ...arrows(this.scene.geometry.size, marks, this.scene.step?.links ?? []),
    );
  }

  private onKey(event: KeyboardEvent): void {
    const cell = destination(this.scene?.geometry.size ?? 0, this.cursor ?? 0, event);
    if (cell === undefined) return;
    event.preventDefault();
    this.focus(cell);
  }
}
