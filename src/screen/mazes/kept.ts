import { InputError } from '../../base/errors.js';
import { phrase } from '../../base/phrase.js';
import { compactText, readMazeText } from '../../maze/formats/index.js';
import { isRuns, type Recording, readRuns, writeRuns } from '../../maze/mms/recording.js';
import { recall, remember } from '../storage.js';
import type { TracedMaze } from './original-picture.js';

// Drawings and opened files have no code, so the browser keeps them, and the address names them as `kept:ID`.

const KEY = 'mazebox.kept';
/** In version 1 every `text` is a maze file. In version 2 it may be a saved run. */
const VERSION = 2;
const MAX_CELLS = 250_000;
const MAX_FILES = 30;
/** Characters in all. A browser allows about 5 million, and the best times need room too. */
const MAX_LENGTH = 2_000_000;

export interface Kept {
  id: string;
  name: string;
  /** It was drawn or changed here, so there may be no other copy. Only a person deletes it. */
  drawn: boolean;
}

type StoredEntry = Kept & Pick<TracedMaze, 'doubts'> & { text: string };
type Loaded = Kept & { maze: TracedMaze; runs?: Recording[] };

/** This tab's copies. `base` is the stored entry that the tab last read or wrote, which another tab may since have changed. */
const loaded = new Map<string, { kept: Loaded; isStored: boolean; base?: StoredEntry }>();

/** Newest first. Returns null for what a newer mazebox stored, which is left alone. */
function readStore(): StoredEntry[] | null {
  try {
    const { version, mazes } = JSON.parse(recall(KEY) ?? '');
    return version <= VERSION ? [...mazes] : null;
  } catch {
    return [];
  }
}

function writeStore(mazes: readonly StoredEntry[]): boolean {
  const length = mazes.reduce((sum, { text }) => sum + text.length, 0);
  const files = mazes.filter(({ drawn }) => !drawn).length;
  return length <= MAX_LENGTH && files <= MAX_FILES && remember(KEY, JSON.stringify({ version: VERSION, mazes }));
}

/** Makes room by dropping the oldest files, which can be opened again. Returns false if that is not enough. */
function store(entry: StoredEntry): boolean {
  const others = readStore()?.filter(({ id }) => id !== entry.id);
  if (!others) return false;
  while (!writeStore([entry, ...others])) {
    const oldestFile = others.findLastIndex(({ drawn }) => !drawn);
    if (oldestFile < 0) return false;
    others.splice(oldestFile, 1);
  }
  return true;
}

function textOf({ maze, runs }: Pick<Loaded, 'maze' | 'runs'>): string | undefined {
  if (maze.grid.size > MAX_CELLS) return undefined;
  const text = runs ? writeRuns(maze, runs) : compactText(maze);
  return text.length <= MAX_LENGTH / 2 ? text : undefined;
}

function isChangedElsewhere(id: string): boolean {
  const base = loaded.get(id)?.base;
  const now = readStore()?.find((each) => each.id === id);
  return now !== undefined && (now.text !== base?.text || now.name !== base.name);
}

function cache(kept: Loaded, isStored: boolean, base: StoredEntry | undefined): Loaded {
  loaded.delete(kept.id);
  loaded.set(kept.id, { kept, isStored, base });
  for (const [id, old] of [...loaded].slice(0, -MAX_FILES)) if (old.isStored || !old.kept.drawn) loaded.delete(id);
  return kept;
}

export function keptMazes(): Kept[] {
  const unstored = [...loaded.values()].flatMap(({ kept, isStored }) => (isStored ? [] : kept)).reverse();
  return [...unstored, ...(readStore() ?? []).filter(({ id }) => !unstored.some((each) => each.id === id))];
}

export function unusedName(stem: string): string {
  const taken = new Set(keptMazes().map(({ name }) => name));
  let name = stem;
  for (let number = 2; taken.has(name); number++) name = `${stem} ${number}`;
  return name;
}

/** Stores a maze, over the entry `id` if one is given. If another tab has changed that entry, both are kept. */
export function keep(given: Omit<Loaded, 'id'> & { id?: string }): Loaded {
  if (given.id && isChangedElsewhere(given.id)) return keep({ ...given, id: undefined, name: unusedName(given.name) });
  const { name, drawn } = given;
  const text = textOf(given);
  const sameFile = readStore()?.find((each) => !each.drawn && each.name === name && each.text === text);
  const id = given.id ?? sameFile?.id ?? Math.random().toString(36).slice(2, 10);
  const entry = text === undefined ? undefined : { id, name, drawn, text, doubts: given.maze.doubts };
  const isStored = entry !== undefined && store(entry);
  return cache({ ...given, id }, isStored, isStored ? entry : loaded.get(id)?.base);
}

/** The drawings that would be lost with this tab. */
export function unstoredDrawings(): Loaded[] {
  return [...loaded.values()].flatMap(({ kept, isStored }) => (kept.drawn && !isStored ? kept : []));
}

/** Whether a drawing is waiting for room that deleting others would make. */
export function isFull(): boolean {
  return unstoredDrawings().some(textOf) && Boolean(readStore()?.some(({ drawn }) => drawn));
}

/** Deletes some mazes, and gives their room to any drawing that had none. */
export function forget(ids: readonly string[]): void {
  const left = readStore()?.filter(({ id }) => !ids.includes(id));
  if (left) writeStore(left);
  for (const id of ids) loaded.delete(id);
  for (const drawing of unstoredDrawings()) keep(drawing);
}

export function keptMaze(id: string): Loaded {
  const cached = loaded.get(id);
  const entry = readStore()?.find((each) => each.id === id);
  if (cached && !(cached.isStored && isChangedElsewhere(id))) return cached.kept;
  if (!entry)
    throw new InputError(
      phrase('That maze is not kept in this browser, or was too large to keep. Open its file again.'),
    );
  const { text, doubts, ...kept } = entry;
  return cache(
    { ...kept, ...(isRuns(text) ? readRuns(text) : { maze: { ...readMazeText(text), doubts } }) },
    true,
    entry,
  );
}
