/** The messages between the page and a worker. */
import type { Engine, ErrorCode } from "sudoku-engine";

export type Method = keyof Engine;

export interface Request {
  id: number;
  module: WebAssembly.Module;
  method: Method;
  values: unknown[];
}

export type Reply =
  { id: number; result: unknown } | { id: number; failure: { code: ErrorCode; message: string } };
