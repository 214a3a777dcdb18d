/** From a scene and a selection to what each cell shows. */
import type { House } from "sudoku-engine";

import { type Part, partsOf } from "./roles.js";
import { bit, digitsIn, type Flag, type Scene } from "./scene.js";

export interface CellView {
  size: number;
  given: number;
  entry: number;
  /** In order, and with any that only the step brings. */
  marks: number[];
  /** The digit to stress among the marks, or 0. */
  stressed: number;
  parts: [number, Part][];
  flag: Flag | undefined;
  styles: string[];
  selected: boolean;
  readonly: boolean;
}

/** `chosen` is a digit to stress in place of the selected cell's. */
export function viewer(
  scene: Scene,
  selected?: number,
  chosen?: number,
): (cell: number) => CellView {
  const { geometry, givens, entries, flags, step, open } = scene;
  const digitAt = (cell: number) => (givens[cell] ?? 0) || (entries[cell] ?? 0);
  const cellsOf = (wanted: (house: House, index: number) => unknown) =>
    new Set(geometry.houses.filter(wanted).flatMap((house) => house.cells));
  // A step's highlights are hard to read among the selection's.
  const centre = step ? -1 : (selected ?? -1);
  const stressed = step ? 0 : (chosen ?? digitAt(centre));
  const parts = partsOf(step);
  const areas = Object.entries({
    window: cellsOf((house) => house.kind === "window"),
    peer: cellsOf((house) => house.cells.includes(centre)),
    covered: cellsOf((_, index) => step?.cover.includes(index)),
    look: cellsOf((_, index) => step?.base.includes(index)),
    pattern: parts,
  });

  return (cell) => {
    const given = givens[cell] ?? 0;
    const own = [...(parts.get(cell) ?? [])];
    const marks = digitsIn(own.reduce((set, [digit]) => set | bit(digit), scene.marks[cell] ?? 0));
    const styles = areas.filter(([, cells]) => cells.has(cell)).map(([name]) => name);
    if (given) styles.push("given");
    if (stressed && digitAt(cell) === stressed) styles.push("same");
    return {
      size: geometry.size,
      given,
      entry: entries[cell] ?? 0,
      marks,
      stressed: marks.includes(stressed) ? stressed : 0,
      parts: own,
      flag: flags?.get(cell),
      styles,
      selected: cell === selected,
      readonly: open === "nothing" || (open === "entries" && given > 0),
    };
  };
}
