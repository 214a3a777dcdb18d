/** What the editor says and shows about a puzzle that cannot be played. */
import type { Check, Position } from "sudoku-engine";

import { bit, clashFlags, type Scene } from "../board/scene.js";
import { html, part } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { counted, symbol } from "../ui/words.js";

export function tell(tone: "good" | "bad" | "plain", headline: string, detail = ""): void {
  const sign = { good: [icon("check")], bad: [icon("warning")], plain: [] }[tone];
  part("verdict").dataset.tone = tone;
  part("verdict").replaceChildren(html("strong", {}, ...sign, headline), html("p", {}, detail));
}

export function tellProblem({ verdict, reason, differences }: Check): void {
  if (verdict === "multiple") {
    const cells = counted(differences.length, "outlined cell");
    tell("bad", "Several solutions", `Two of them differ in the ${cells}. Is a given missing?`);
  } else {
    tell("bad", verdict === "invalid" ? "A digit clashes" : "No solution", reason);
  }
}

export function problemScene(position: Position, check: Check | undefined): Scene {
  const flags = clashFlags(position);
  const marks = [...position.marks];
  for (const { cell } of position.clashes.length ? [] : (check?.suspects ?? [])) {
    flags.set(cell, { style: "fault", words: "there is a solution without this given" });
  }
  for (const { cell, digits } of check?.differences ?? []) {
    flags.set(cell, { style: "doubt", words: `could be ${digits.map(symbol).join(" or ")}` });
    marks[cell] = bit(digits[0]) | bit(digits[1]);
  }
  return { ...position, marks, flags, open: "givens" };
}
