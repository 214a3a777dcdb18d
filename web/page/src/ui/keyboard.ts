/** What a key means. */
import { SYMBOLS } from "./words.js";

export type Command =
  | { name: "digit"; digit: number; shifted: boolean }
  | {
      name: "erase" | "blank" | "undo" | "redo" | "pencil" | "hint" | "escape" | "back" | "forward";
    };

const PLAIN: Record<string, Command> = {
  Backspace: { name: "erase" },
  Delete: { name: "erase" },
  "0": { name: "blank" },
  ".": { name: "blank" },
  "?": { name: "hint" },
  Escape: { name: "escape" },
  ArrowLeft: { name: "back" },
  ArrowRight: { name: "forward" },
};

function digitOf({ key, code, shiftKey }: KeyboardEvent): Command | undefined {
  const digit = key.length === 1 ? SYMBOLS.indexOf(key.toUpperCase()) + 1 : 0;
  // Some layouts need Shift to type a figure at all.
  if (digit) return { name: "digit", digit, shifted: shiftKey && digit > 9 };
  const figure = /^Digit([1-9])$/.exec(code)?.[1];
  return figure ? { name: "digit", digit: Number(figure), shifted: shiftKey } : undefined;
}

export function commandOf(event: KeyboardEvent): Command | undefined {
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    const key = event.key.toLowerCase();
    if (key === "z") return { name: event.shiftKey ? "redo" : "undo" };
    return key === "y" ? { name: "redo" } : undefined;
  }
  if (event.key === " ") {
    const presses = event.target instanceof Element && event.target.closest("button, summary");
    return presses ? undefined : { name: "pencil" };
  }
  return PLAIN[event.key] ?? digitOf(event);
}
