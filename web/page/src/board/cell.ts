/** One cell's contents, and its name for a screen reader. */
import { html } from "../ui/dom.js";
import { symbol } from "../ui/words.js";
import type { Part } from "./roles.js";
import { digitsIn, markSpot } from "./scene.js";

export interface CellView {
  size: number;
  /** Where the cell is, in words. */
  place: string;
  given: number;
  entry: number;
  marks: number;
  /** The digit to stress among the marks, or 0. */
  stressed: number;
  parts: [number, Part][];
  remark: string;
}

function shownMarks({ marks, parts }: CellView): number[] {
  return [...new Set([...digitsIn(marks), ...parts.map(([digit]) => digit)])].sort((a, b) => a - b);
}

function markElement({ size, stressed, parts }: CellView, digit: number): HTMLElement {
  const look = new Map(parts).get(digit)?.look ?? (digit === stressed ? "stressed" : "");
  const mark = html("span", { class: `mark ${look}` }, symbol(digit));
  const { x, y } = markSpot(size, digit);
  mark.style.left = `${100 * x}%`;
  mark.style.top = `${100 * y}%`;
  return mark;
}

function contentWords(view: CellView): string {
  if (view.given) return `${symbol(view.given)}, given`;
  if (view.entry) return symbol(view.entry);
  const marks = digitsIn(view.marks).map(symbol);
  return marks.length ? `marks ${marks.join(" ")}` : "empty";
}

export function fillCell(cell: HTMLElement, view: CellView): void {
  const digit = view.given || view.entry;
  if (digit) cell.replaceChildren(symbol(digit));
  else cell.replaceChildren(...shownMarks(view).map((mark) => markElement(view, mark)));
  const parts = view.parts.map(([mark, { words }]) => `${symbol(mark)} ${words}`);
  const name = [view.place, contentWords(view), view.remark, ...parts];
  cell.setAttribute("aria-label", name.filter(Boolean).join(", "));
}
