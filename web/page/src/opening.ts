/** What the page shows first: a link's puzzle, the last game, or a new one. */
import { SudokuError } from "sudoku-engine";

import { Cancelled, type Remote } from "./engine/remote.js";
import type { Editor } from "./modes/editor.js";
import type { Play } from "./modes/play.js";
import { type Link, readLink } from "./store/link.js";
import * as saves from "./store/saves.js";
import { notify, search } from "./ui/feedback.js";

export async function resume(engine: Remote, play: Play): Promise<void> {
  for (const save of saves.list()) if (await play.open(save)) return;
  await play.open(saves.newSave(await engine.call("deal", { level: "easy" }), ""));
}

/** Gives null for a link that cannot be played, which the editor will then explain. */
async function start(engine: Remote, { puzzle, pencil }: Link): Promise<string | null> {
  try {
    return await search(engine, "Checking the puzzle…", () =>
      engine.call("startGame", puzzle, { pencil }),
    );
  } catch (error) {
    if (error instanceof SudokuError) return null;
    throw error;
  }
}

/** A link becomes a game of its own, so it can overwrite nothing. */
async function follow(engine: Remote, play: Play, link: Link, origin: string): Promise<boolean> {
  const [last] = saves.list();
  let save = saves.unfinishedFrom(origin);
  if (!save) {
    const game = await start(engine, link);
    if (game === null) return false;
    save = saves.newSave(game, "From a link", origin);
  }
  if (last?.begun && !last.solved && last.id !== save.id) {
    notify("The game that you were playing is safe, under My games.");
  }
  return play.open(save);
}

export async function openFirst(engine: Remote, play: Play, editor: Editor): Promise<void> {
  const origin = location.search;
  const link = readLink(origin);
  if (!link) return resume(engine, play);
  try {
    if (!(await follow(engine, play, link, origin))) await editor.bring(link.puzzle);
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
    if (document.body.dataset.mode === "loading") await resume(engine, play);
  }
  // From now on a reload should bring back the last game, whichever that is.
  history.replaceState(null, "", location.pathname);
}
