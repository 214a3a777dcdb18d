/** What is drawn over the cells, in units of one cell. */
import type { Candidate, Geometry, Link } from "sudoku-engine";

import { svg } from "../ui/dom.js";
import { markSpot, type Spot } from "./marks.js";

/** More than this are a tangle, and the words tell the story better. */
export const MAX_LINKS = 40;

/** The edges between cells that `group` tells apart. */
function edges(size: number, group: (cell: number) => unknown): string {
  let path = "";
  for (let cell = 0; cell < size * size; cell++) {
    const [x, y] = [cell % size, Math.floor(cell / size)];
    if (x && group(cell) !== group(cell - 1)) path += `M${x} ${y}v1`;
    if (y && group(cell) !== group(cell - size)) path += `M${x} ${y}h1`;
  }
  return path;
}

export function gridLines({ size, regions, rules }: Geometry): SVGElement[] {
  const diagonals = rules.includes("diagonal") ? `M0 0L${size} ${size}M${size} 0L0 ${size}` : "";
  const border = `M0 0H${size}V${size}H0z`;
  return [
    svg("path", { class: "diagonal", d: diagonals }),
    svg("path", { class: "thin", d: edges(size, (cell) => cell) }),
    svg("path", { class: "thick", d: border + edges(size, (cell) => regions[cell]) }),
  ];
}

interface Point {
  x: number;
  y: number;
}

type Place = (candidate: Candidate) => Spot;

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function towards(from: Point, to: Point, length: number): Point {
  const share = length / distance(from, to);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** A link between groups of candidates joins their nearest members. */
function ends(place: Place, { from, to }: Link): [Spot, Spot] | undefined {
  const pairs = from.flatMap((a) => to.map((b): [Spot, Spot] => [place(a), place(b)]));
  return pairs.sort((a, b) => distance(...a) - distance(...b))[0];
}

function arrow(size: number, place: Place, link: Link): SVGElement[] {
  const [from, to] = ends(place, link) ?? [];
  if (!from || !to || !distance(from, to)) return [];

  const length = distance(from, to);
  // A bow keeps the arrow off the marks that lie in line with its ends. It bends to the middle of
  // its cell or of the grid, so as to stay inside.
  const bowed = (bow: number) => ({
    x: (from.x + to.x) / 2 + (to.y - from.y) * bow,
    y: (from.y + to.y) / 2 - (to.x - from.x) * bow,
  });
  const middle =
    link.from[0]?.cell === link.to[0]?.cell
      ? { x: Math.floor(to.x) + 0.5, y: Math.floor(to.y) + 0.5 }
      : { x: size / 2, y: size / 2 };
  const depth = Math.max(0.42 / length, 0.13);
  const [left, right] = [bowed(depth), bowed(-depth)];
  const bend = distance(left, middle) < distance(right, middle) ? left : right;
  const [start, tip] = [towards(from, bend, 0.6 * from.height), towards(to, bend, 0.6 * to.height)];
  const neck = towards(tip, bend, 0.12);
  const [dx, dy] = [(tip.y - neck.y) / 2, (neck.x - tip.x) / 2];
  const curve = `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${neck.x} ${neck.y}`;
  const head = `M${tip.x} ${tip.y}L${neck.x + dx} ${neck.y + dy}L${neck.x - dx} ${neck.y - dy}z`;
  return [
    svg("path", { class: link.strong ? "link strong" : "link weak", d: curve }),
    svg("path", { class: "tip", d: head }),
  ];
}

/** `marks` lists what each cell shows. */
export function arrows(size: number, marks: number[][], links: readonly Link[]): SVGElement[] {
  const place: Place = ({ cell, digit }) => {
    const { x, y, height } = markSpot(size, marks[cell] ?? [], digit);
    return { x: (cell % size) + x, y: Math.floor(cell / size) + y, height };
  };
  return links.length > MAX_LINKS ? [] : links.flatMap((link) => arrow(size, place, link));
}
