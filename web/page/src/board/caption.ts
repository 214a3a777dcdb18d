/** The words that go beside a drawn step. */
import type { DrawnStep } from "sudoku-engine";

import { html } from "../ui/dom.js";
import { MAX_LINKS } from "./lines.js";
import { partsOf } from "./roles.js";

function legend(step: DrawnStep): HTMLElement {
  const keys = new Map<string, string>();
  for (const parts of partsOf(step).values()) {
    for (const { look, words } of parts.values()) keys.set(words, `mark ${look}`);
  }
  for (const { strong } of step.links.length > MAX_LINKS ? [] : step.links) {
    keys.set(strong ? "strong link" : "weak link", strong ? "line" : "line weak");
  }
  const items = [...keys].map(([words, look]) =>
    html("li", {}, html("span", { class: look }), words),
  );
  return html("ul", { class: "legend", "aria-label": "Key to the drawing" }, ...items);
}

export function caption(step: DrawnStep): HTMLElement[] {
  // A forcing chain runs to many lines, and scrolls.
  const scrolls = step.text.includes("\n") ? { tabindex: 0, class: "sentence" } : {};
  const eureka = step.eureka ? [html("p", {}, html("code", {}, step.eureka))] : [];
  return [html("p", scrolls, step.text), ...eureka, legend(step)];
}
