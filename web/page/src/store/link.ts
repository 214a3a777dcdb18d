/** Links to a position. docs/web.md describes the format. */
import { notify } from "../ui/feedback.js";

const PENCIL_VERSION = "1";

export interface Link {
  puzzle: string;
  /** A set of marks per cell. The engine's position holds only what is ruled out. */
  pencil?: readonly number[] | undefined;
}

export function linkTo({ puzzle, pencil }: Link): string {
  const query = new URLSearchParams({ puzzle });
  if (pencil?.some(Boolean)) {
    const sets = pencil.map((set) => (set ? set.toString(36) : ""));
    // The count comes last because chat programs drop a link's final full stops.
    query.set("pencil", [PENCIL_VERSION, ...sets, sets.length].join("."));
  }
  return new URL(`?${query.toString()}`, location.href).href;
}

function readPencil(text: string): number[] | undefined {
  const [version, ...sets] = text.split(".");
  const whole =
    sets.pop() === String(sets.length) && sets.every((set) => /^[0-9a-z]{0,5}$/.test(set));
  if (version === PENCIL_VERSION && whole) return sets.map((set) => parseInt(set || "0", 36));
  notify("The pencil marks in this link could not be read, and were left out.");
  return undefined;
}

export function readLink(search: string): Link | undefined {
  const query = new URLSearchParams(search);
  const puzzle = query.get("puzzle");
  const pencil = query.get("pencil");
  if (puzzle === null) return undefined;
  return { puzzle, pencil: pencil === null ? undefined : readPencil(pencil) };
}
