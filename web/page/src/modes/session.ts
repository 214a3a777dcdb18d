import { type GameState, SudokuError } from "sudoku-engine";

import type { Engines } from "../engine/remote.js";
import * as saves from "../store/saves.js";
import { PREFIX } from "../store/storage.js";
import { Clock } from "../ui/clock.js";
import { part } from "../ui/dom.js";
import { attempt } from "../ui/feedback.js";
import { gridName, ratingName } from "../ui/words.js";

export interface Current {
  save: saves.Save;
  state: GameState;
}

/** The game in play, kept in step between the engine, the clock and storage. */
export class Session {
  readonly clock = new Clock(part("timer"));
  current: Current | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly engines: Engines,
    private readonly listener: { moved(): void; rated(): void },
  ) {
    addEventListener("storage", ({ key }) => attempt(this.follow(key)));
  }

  /** Returns false, having told the player why, if the save cannot be read. */
  async open(save: saves.Save): Promise<boolean> {
    this.keepTime();
    if (!(await this.load(save))) return false;
    this.store();
    saves.prune();
    if (!save.rating) attempt(this.rate());
    return true;
  }

  /** Makes one change at a time, so that each sees the state that the last one left. */
  change(call: (state: GameState) => Promise<GameState> | undefined): Promise<void> {
    return this.inTurn(async () => {
      const current = this.current;
      const state = current && (await call(current.state));
      if (!current || !state || state.saved === current.state.saved) return;
      current.state = state;
      this.store();
      this.listener.moved();
    });
  }

  /** Resolves when the moves made so far have been played. */
  async settled(): Promise<Current | undefined> {
    await this.queue;
    return this.current;
  }

  /** Stores the time alone, and only over the same game: another tab may have played on. */
  keepTime(): void {
    const save = this.current?.save;
    if (!save) return;
    save.elapsed = this.clock.elapsed;
    if (saves.peek(save.id)?.game === save.game) saves.store(save);
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private load(save: saves.Save): Promise<boolean> {
    return this.inTurn(async () => {
      try {
        this.current = { save, state: await this.engines.quick.call("openGame", save.game) };
      } catch (error) {
        const code = error instanceof SudokuError ? error.code : undefined;
        if (code === "input") saves.setAside(save.id);
        else if (code === "unsupported") saves.reportNewer();
        else throw error;
        return false;
      }
      this.clock.reset(save.elapsed);
      return true;
    });
  }

  private store(): void {
    if (!this.current) return;
    const { save, state } = this.current;
    save.game = state.saved;
    save.grid = gridName(state.position.geometry);
    save.solved = state.solved;
    save.begun ||= state.canUndo || save.origin !== "";
    save.elapsed = this.clock.elapsed;
    save.updated = Date.now();
    saves.store(save);
  }

  private async rate(): Promise<void> {
    const current = this.current;
    if (!current) return;
    this.engines.background.cancel();
    current.save.rating = ratingName(
      await this.engines.background.call("rate", current.state.puzzle),
    );
    if (current !== this.current) return;
    this.keepTime();
    this.listener.rated();
  }

  /** Takes up the moves that another tab made in the same game. */
  private async follow(key: string | null): Promise<void> {
    const own = this.current?.save;
    const theirs = own && key === PREFIX + saves.keyOf(own.id) ? saves.peek(own.id) : undefined;
    if (theirs && theirs.game !== own?.game && (await this.load(theirs))) this.listener.moved();
  }
}
