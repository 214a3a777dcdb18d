/** Puts the page together. */
import { setUpGames } from "./dialogs/games.js";
import { Lessons } from "./dialogs/lessons.js";
import { NewGame } from "./dialogs/new-game.js";
import { Settings } from "./dialogs/settings.js";
import { setUpSharing } from "./dialogs/share.js";
import { startEngines } from "./engine/remote.js";
import { Editor } from "./modes/editor.js";
import { Play } from "./modes/play.js";
import { Walk } from "./modes/walk.js";
import { openFirst, resume } from "./opening.js";
import { part } from "./ui/dom.js";
import { attempt, onClick } from "./ui/feedback.js";
import { decorate } from "./ui/icons.js";
import { Stage } from "./ui/stage.js";

async function main(): Promise<void> {
  decorate();
  const settings = new Settings();
  const engines = await startEngines().catch((error: unknown) => {
    part("title").textContent = "The game could not start";
    throw error;
  });
  const techniques = await engines.quick.call("techniques");
  const teach = (technique: string) => lessons.open(technique);

  const stage = new Stage(engines.search);
  const play = new Play(stage, engines, settings, teach);
  const walk = new Walk(stage, engines.search, techniques, teach);
  const editor: Editor = new Editor(stage, engines, {
    play: (save) => play.open(save),
    walk: (puzzle) => walk.open(puzzle, editor),
    close: async () => {
      if (play.session.current) await play.open(play.session.current.save);
      else await resume(engines.search, play);
      stage.board.focus();
    },
  });
  const newGame = new NewGame(engines.search, play, techniques);
  const lessons: Lessons = new Lessons(engines.quick, techniques, (name) => newGame.practise(name));
  setUpGames(play);
  setUpSharing(play.session);
  settings.onChange(() => stage.redraw());
  onClick("open-editor", () => editor.bring(""));
  onClick(
    "open-walk",
    () => play.session.current && walk.open(play.session.current.state.puzzle, play),
  );

  await openFirst(engines.search, play, editor);
}

async function goOffline(): Promise<void> {
  // It is refused on plain HTTP and where storage is blocked; the page then just needs the network.
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch (error) {
    console.info("The page will not open offline:", error);
  }
}

attempt(main());
attempt(goOffline());
