/** Serves the site until interrupted, and opens it in the user's browser if run from a terminal. */
import { spawn } from "node:child_process";

import { serveSite } from "./server.js";

const { url } = await serveSite(Number(process.env.PORT));
console.log(`The game is at ${url} (Ctrl-C stops the server)`);
if (process.stdout.isTTY) {
  const opener = process.platform === "darwin" ? "open" : "xdg-open";
  spawn(opener, [url], { stdio: "ignore" }).on("error", () => console.log("Open it in a browser."));
}
