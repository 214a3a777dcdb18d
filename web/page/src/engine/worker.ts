/** Runs the page's calls on one engine, in the order sent. */
import { Engine, SudokuError } from "sudoku-engine";

import type { Reply, Request } from "./protocol.js";

let starting: Promise<Engine> | undefined;

async function serve({ id, module, method, values }: Request): Promise<Reply> {
  try {
    const engine = await (starting ??= Engine.create(module));
    const call = engine[method].bind(engine) as (...values: unknown[]) => unknown;
    return { id, result: call(...values) };
  } catch (error) {
    if (error instanceof SudokuError) {
      return { id, failure: { code: error.code, message: error.message } };
    }
    // After a trap, the module's memory cannot be trusted.
    starting = undefined;
    return { id, failure: { code: "system", message: `the engine failed: ${String(error)}` } };
  }
}

self.addEventListener("message", (event: MessageEvent<Request>) => {
  void serve(event.data).then((reply) => self.postMessage(reply));
});
