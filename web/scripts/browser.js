/** Chromium, and the built site on localhost. Set CHROMIUM if the browser is not on PATH. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { chromium } from "playwright-core";

import { serveSite } from "./server.js";

/** Without these, Chromium itself calls its maker's servers. */
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

function findChromium() {
  const places = (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "chromium"));
  const found = process.env.CHROMIUM ?? places.find(existsSync);
  if (!found)
    throw new Error("install the package chromium, or set CHROMIUM to the browser's path");
  return found;
}

export async function launch() {
  const browser = await chromium.launch({ executablePath: findChromium(), args: FLAGS });
  const site = await serveSite();
  const close = () => Promise.all([browser.close(), site.stop()]);
  return { browser, url: site.url, close };
}
