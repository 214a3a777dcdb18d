import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";

import axe from "axe-core";

import { SITE } from "../scripts/paths.js";
import {
  newGame,
  open,
  paste,
  PHONE,
  press,
  PUZZLE,
  reads,
  says,
  showChainHint,
  type,
  useBrowser,
  visit,
} from "./support.js";

/** @type {(page: import("playwright-core").Page, view: string) => Promise<void>} */
async function audit(page, view) {
  const { violations } = /** @type {import("axe-core").AxeResults} */ (
    await page.evaluate("axe.run({ resultTypes: ['violations'], preload: false })")
  );
  const faults = violations.map(
    ({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`,
  );
  assert.deepEqual(faults, [], view);
  const overflow = await page.evaluate(
    () => document.body.scrollWidth - document.documentElement.clientWidth,
  );
  assert.ok(overflow <= 0, `${view} is too wide`);
}

/** @param {import("playwright-core").Page} page */
async function auditEveryView(page) {
  await open(page, PUZZLE);
  await page.evaluate(axe.source);
  await type(page, 2, "5");
  await reads(page, 2, /clash/);
  await audit(page, "a clash");
  for (const name of ["New game", "My games", "Settings", "Share", "Learn"]) {
    await press(page, name);
    await page.getByRole("dialog").waitFor();
    await audit(page, name);
    await page.keyboard.press("Escape");
  }
  await paste(page, `..${PUZZLE.slice(2, 60)}${".".repeat(21)}`);
  await says(page, "#verdict", /Several/);
  await audit(page, "the editor");
  await showChainHint(page);
  await audit(page, "a hint");
  await press(page, "Walk-through");
  await press(page, "Glossary");
  await audit(page, "the glossary");
  await page.keyboard.press("Escape");
  await audit(page, "the walk-through");
  await newGame(page, { Size: "12" });
  await press(page, "Zoom in");
  await audit(page, "a large grid, zoomed");
}

describe("access", () => {
  useBrowser();
  visit("every view passes axe on a desktop, in light", auditEveryView, { colorScheme: "light" });
  visit("every view passes axe at 360 px, in dark", auditEveryView, {
    ...PHONE,
    colorScheme: "dark",
  });

  visit("the grid is one stop for Tab, and arrows move within it", async (page) => {
    const focused = () => page.evaluate(() => document.activeElement?.ariaLabel);
    await open(page, PUZZLE);
    assert.equal(await page.getByRole("grid").getByRole("row").getByRole("gridcell").count(), 81);
    await page.getByRole("button", { name: "Pause" }).press("Tab");
    assert.equal(await focused(), "row 1, column 1, 5, given");
    await page.keyboard.press("Control+End");
    await page.keyboard.press("ArrowUp");
    assert.equal(await focused(), "row 8, column 9, 5, given");
    await page.keyboard.press("Tab");
    assert.equal(await focused(), "1");
  });

  test("the whole site is under 1 MiB", () => {
    const bytes = readdirSync(SITE).reduce((sum, file) => sum + statSync(join(SITE, file)).size, 0);
    assert.ok(bytes < 1 << 20, `${bytes} bytes`);
  });
});
