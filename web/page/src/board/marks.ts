/** Where pencil marks stand in a cell. */

export interface Spot {
  /** The centre, from 0 to 1 across and down the cell. */
  x: number;
  y: number;
  /** The height of the type, as a share of the cell's. */
  height: number;
}

/** Up to this size each digit has a place of its own. Beyond it, that would make specks of them. */
const MAX_FIXED_SIZE = 9;

/** `shown` lists the cell's marks in order, `digit` among them. */
export function markSpot(size: number, shown: readonly number[], digit: number): Spot {
  const fixed = size <= MAX_FIXED_SIZE;
  const count = fixed ? size : Math.max(shown.length, 4);
  const index = fixed ? digit - 1 : shown.indexOf(digit);
  const columns = Math.ceil(Math.sqrt(count));
  const along = (place: number, places: number) => 0.04 + (0.92 * (place + 0.5)) / places;
  return {
    x: along(index % columns, columns),
    y: along(Math.floor(index / columns), Math.ceil(count / columns)),
    height: 0.8 / Math.max(columns, fixed ? 3 : 2.2),
  };
}
