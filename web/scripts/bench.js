/** Times the built page in Chromium, from a click to the frame that shows its result. Prints JSON. */
import { launch } from "./browser.js";

const LEVELS = ["easy", "medium", "hard", "expert", "extreme"];
const GAMES = Number(process.argv[2] ?? 10);

/**
 * Runs in the page.
 * @param {{ level: string, games: number }} request
 */
async function measure({ level, games }) {
  const element = (/** @type {string} */ selector) =>
    /** @type {HTMLElement} */ (document.querySelector(selector));
  /** @type {(selector: string, done: () => unknown) => Promise<void>} */
  async function click(selector, done) {
    element(selector).click();
    for (const deadline = Date.now() + 60_000; !done();) {
      if (Date.now() > deadline) throw new Error(`nothing came of ${selector}`);
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
  /** @type {(selector: string, done: () => unknown) => Promise<number>} */
  async function time(selector, done) {
    const start = performance.now();
    await click(selector, done);
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  }

  const dealt = [];
  const hinted = [];
  for (let game = 0; game < games; game++) {
    element("#open-new").click();
    element(`[name=level][value=${level}]`).click();
    dealt.push(await time("#new-start", () => !element("#new-dialog").hasAttribute("open")));
  }
  // Every hint of the last game, so that its hardest step is among them.
  while (element("#won").hidden) {
    hinted.push(await time("#hint", () => !element("#advice").hidden));
    for (let degree = 0; degree < 2; degree++) element("#advice-next").click();
    await click("#advice-next", () => element("#advice").hidden);
  }
  return { level, dealt, hinted };
}

const { browser, url, close } = await launch();
try {
  const page = await browser.newPage();
  await page.goto(url);
  await page.getByRole("gridcell").first().waitFor();
  const results = [];
  for (const level of LEVELS) results.push(await page.evaluate(measure, { level, games: GAMES }));
  console.log(JSON.stringify(results));
} finally {
  await close();
}
