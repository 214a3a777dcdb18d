/** One cell's contents, and its name for a screen reader. */
import { html } from "../ui/dom.js";
import { symbol } from "../ui/words.js";
import { markSpot } from "./marks.js";
import type { CellView } from "./view.js";

function markElement({ size, marks, stressed, parts }: CellView, digit: number): HTMLElement {
  const look = new Map(parts).get(digit)?.look ?? (digit === stressed ? "stressed" : "");
  const mark = html("span", { class: `mark ${look}` }, symbol(digit));
  const { x, y, height } = markSpot(size, marks, digit);
  mark.style.setProperty("--height", String(height));
  mark.style.left = `${100 * x}%`;
  mark.style.top = `${100 * y}%`;
  return mark;
}

function contentWords(view: CellView): string {
  if (view.given) return `${symbol(view.given)}, given`;
  if (view.entry) return symbol(view.entry);
  const marks = view.marks.map(symbol);
  return marks.length ? `marks ${marks.join(" ")}` : "empty";
}

/** `place` says where the cell is, in words. */
export function fillCell(cell: HTMLElement, place: string, view: CellView): void {
  const digit = view.given || view.entry;
  const marks = digit ? [] : view.marks.flatMap((mark) => [markElement(view, mark), " "]);
  cell.replaceChildren(digit ? symbol(digit) : "", ...marks);
  cell.className = ["cell", ...view.styles, view.flag?.style ?? ""].join(" ");
  const parts = view.parts.map(([mark, { words }]) => `${symbol(mark)} ${words}`);
  const name = [place, contentWords(view), view.flag?.words, ...parts];
  cell.setAttribute("aria-label", name.filter(Boolean).join(", "));
  cell.setAttribute("aria-selected", String(view.selected));
  cell.setAttribute("aria-invalid", String(view.flag?.style === "fault"));
  cell.setAttribute("aria-readonly", String(view.readonly));
}
