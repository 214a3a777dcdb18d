/** Saved games, each under a key of its own. docs/web.md describes the format. */
import { notify } from "../ui/feedback.js";
import * as storage from "./storage.js";

const VERSION = 1;

/** Past this many, the oldest games that are solved or were never begun make room. */
const MAX_GAMES = 100;

export interface Save {
  id: string;
  title: string;
  /** The link or day that it came from, so that opening that again resumes it; or empty. */
  origin: string;
  grid: string;
  rating: string;
  elapsed: number;
  hints: number;
  updated: number;
  begun: boolean;
  solved: boolean;
  /** The engine's saved form. */
  game: string;
}

export function newSave(game: string, title: string, origin = ""): Save {
  const updated = Date.now();
  const id = `${updated.toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
  const progress = { elapsed: 0, hints: 0, begun: false, solved: false };
  return { id, title, origin, grid: "", rating: "", updated, ...progress, game };
}

export function keyOf(id: string): string {
  return `game.${id}`;
}

export function setAside(id: string): void {
  const damaged = storage.read(keyOf(id)) ?? "";
  // Without room for the copy, the original stays where it is.
  if (storage.write(`damaged.${id}`, damaged)) storage.remove(keyOf(id));
  notify("A saved game was damaged and could not be opened. It is kept aside, under My games.");
}

export function reportNewer(): void {
  notify("A game was saved by a newer version of this page. It has been left as it is.");
}

/** The save, if there is one that this release can read. */
export function peek(id: string): Save | undefined {
  const { version, ...found } = storage.readObject(keyOf(id)) ?? {};
  const model = Object.entries(newSave("", ""));
  const whole = model.every(([name, value]) => typeof found[name] === typeof value);
  return version === VERSION && whole ? { ...(found as unknown as Save), id } : undefined;
}

function load(id: string): Save | undefined {
  const save = peek(id);
  if (save) return save;
  if (Number(storage.readObject(keyOf(id))?.version) > VERSION) reportNewer();
  else setAside(id);
  return undefined;
}

/** The last played comes first. */
export function list(): Save[] {
  const saves = storage.keysAfter(keyOf("")).flatMap((id) => load(id) ?? []);
  return saves.sort((a, b) => b.updated - a.updated);
}

export function unfinishedFrom(origin: string): Save | undefined {
  return list().find((save) => save.origin === origin && !save.solved);
}

export function store(save: Save): void {
  storage.write(keyOf(save.id), JSON.stringify({ version: VERSION, ...save }));
}

export function remove(id: string): void {
  storage.remove(keyOf(id));
}

export function prune(): void {
  for (const save of list().slice(MAX_GAMES)) if (save.solved || !save.begun) remove(save.id);
}

export interface Damaged {
  text: string;
  discard(): void;
}

export function damaged(): Damaged[] {
  return storage.keysAfter("damaged.").map((id) => ({
    text: storage.read(`damaged.${id}`) ?? "",
    discard: () => storage.remove(`damaged.${id}`),
  }));
}
