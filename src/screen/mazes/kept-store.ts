import { createStore, delMany, get, getMany, keys, setMany } from 'idb-keyval';
import { forgetKey, recall } from '../storage.js';
import type { TracedMaze } from './original-picture.js';

// Kept mazes in IndexedDB. Each has a summary under `about:ID` and its file under `text:ID`, so a list reads no mazes.

const VERSION = 3;
/** Versions 1 and 2 were one JSON text in localStorage. */
const OLD = { key: 'mazebox.kept', version: 2 };

export interface Summary {
  id: string;
  name: string;
  /** It was drawn or changed here, so there may be no other copy. Only a person deletes it. */
  drawn: boolean;
  /** When it was last changed, in milliseconds. */
  at: number;
}

/** `text` is a maze file or a saved run. */
export type Contents = Pick<TracedMaze, 'doubts'> & { text: string };

const store = createStore('mazebox', 'kept');

export async function writeEntries(entries: readonly (Summary & Contents)[]): Promise<void> {
  const pairs = entries.flatMap(({ id, name, drawn, at, text, doubts }): [string, unknown][] => [
    [`about:${id}`, { version: VERSION, id, name, drawn, at }],
    [`text:${id}`, { text, doubts }],
  ]);
  await setMany(pairs, store);
}

export async function deleteEntries(ids: readonly string[]): Promise<void> {
  await delMany(
    ids.flatMap((id) => [`about:${id}`, `text:${id}`]),
    store,
  );
}

export async function readContents(id: string): Promise<Contents | undefined> {
  return await get(`text:${id}`, store);
}

/** What a newer mazebox stored is left out, and left alone. */
export async function readSummaries(): Promise<Summary[]> {
  const names = (await keys<string>(store)).filter((key) => key.startsWith('about:'));
  const all = await getMany<(Summary & { version: number }) | undefined>(names, store);
  return all.flatMap((each) => (each?.version === VERSION ? each : []));
}

/** Moves what an earlier version stored. The old copy goes only once the new one is written. */
export async function migrate(): Promise<void> {
  const { version, mazes } = JSON.parse(recall(OLD.key) ?? '{}');
  if (!(version <= OLD.version)) return;
  // The old list has no times, and is newest first.
  const now = Date.now();
  await writeEntries(mazes.map((entry: Summary & Contents, i: number) => ({ ...entry, at: now - i })));
  forgetKey(OLD.key);
}
