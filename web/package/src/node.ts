import { readFile } from "node:fs/promises";

import { Engine } from "./engine.js";

export * from "./index.js";

/** Starts an engine. Pass the path of sudoku.wasm if a bundler has moved this file away from it. */
export async function load(
  wasm: string | URL = new URL("./sudoku.wasm", import.meta.url),
): Promise<Engine> {
  return Engine.create(await WebAssembly.compile(new Uint8Array(await readFile(wasm))));
}
