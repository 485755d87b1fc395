import { InputError } from '../../base/errors.js';
import { phrase } from '../../base/phrase.js';
import { compactText, readMazeText } from '../../maze/formats/index.js';
import { isRuns, type Recording, readRuns, writeRuns } from '../../maze/mms/recording.js';
import { notify } from '../state/changes.js';
import { deleteEntries, migrate, readContents, readSummaries, type Summary, writeEntries } from './kept-store.js';
import type { TracedMaze } from './original-picture.js';

// Drawings and opened files have no code, so the browser keeps them, and the address names them as `kept:ID`.

/** An opened file can be opened again, so only the latest are kept. */
const MAX_FILES = 30;

type Loaded = Summary & { maze: TracedMaze; runs?: Recording[] };

const summaries = new Map<string, Summary>();
/** What this tab has changed and the browser has not stored yet. */
const unstored = new Map<string, Loaded>();
/** The mazes that this tab last opened or changed, by id. Another tab may have changed them since. */
const inUse = new Map<string, Loaded>();
const otherTabs = new BroadcastChannel('mazebox.kept');
let work = Promise.resolve();
let isRefused = false;

/** Reads and writes run in turn. If the browser refuses one, the mazes last as long as the tab. */
function inTurn(task: () => Promise<void>): Promise<void> {
  work = work
    .then(task)
    .catch(() => {
      isRefused = true;
    })
    .then(notify);
  return work;
}

async function readList(): Promise<void> {
  const stored = await readSummaries();
  summaries.clear();
  for (const each of [...stored, ...unstored.values()]) summaries.set(each.id, each);
}

export function loadKeptMazes(): Promise<void> {
  otherTabs.onmessage = (): void => void inTurn(readList);
  void inTurn(migrate);
  return inTurn(readList);
}

function textOf({ maze, runs }: Pick<Loaded, 'maze' | 'runs'>): string {
  return runs ? writeRuns(maze, runs) : compactText(maze);
}

/** Of several quick edits, only the last is written. */
async function writeUnstored(): Promise<void> {
  const due = [...unstored.values()];
  if (due.length === 0) return;
  await writeEntries(due.map((kept) => ({ ...kept, text: textOf(kept), doubts: kept.maze.doubts })));
  for (const kept of due) if (unstored.get(kept.id) === kept) unstored.delete(kept.id);
  isRefused = false;
  otherTabs.postMessage('changed');
}

function markInUse(kept: Loaded): Loaded {
  inUse.delete(kept.id);
  inUse.set(kept.id, kept);
  for (const id of [...inUse.keys()].slice(0, -MAX_FILES)) inUse.delete(id);
  return kept;
}

/** Newest first. */
export function keptMazes(): Summary[] {
  return [...summaries.values()].sort((a, b) => b.at - a.at);
}

export function unusedName(stem: string): string {
  const taken = new Set(keptMazes().map(({ name }) => name));
  let name = stem;
  for (let number = 2; taken.has(name); number++) name = `${stem} ${number}`;
  return name;
}

function isChangedElsewhere(id: string): boolean {
  return summaries.has(id) && summaries.get(id)?.at !== inUse.get(id)?.at;
}

export function forget(ids: readonly string[]): void {
  for (const id of ids) for (const map of [summaries, unstored, inUse]) map.delete(id);
  void inTurn(() => deleteEntries(ids).then(() => otherTabs.postMessage('changed')));
  notify();
}

/** Stores a maze, over the entry `id` if one is given. If another tab has changed that entry, both are kept. */
export function keep(given: Omit<Loaded, 'id' | 'at'> & { id?: string }): Loaded {
  if (given.id && isChangedElsewhere(given.id)) return keep({ ...given, id: undefined, name: unusedName(given.name) });
  const id = given.id ?? Math.random().toString(36).slice(2, 10);
  // The clock of a box that has lost power is behind.
  const at = Math.max(Date.now(), (keptMazes()[0]?.at ?? 0) + 1);
  const kept = markInUse({ ...given, id, at });
  summaries.set(id, { id, at, name: kept.name, drawn: kept.drawn });
  unstored.set(id, kept);
  void inTurn(writeUnstored);
  const oldFiles = keptMazes()
    .filter(({ drawn }) => !drawn)
    .slice(MAX_FILES);
  if (oldFiles.length > 0) forget(oldFiles.map((each) => each.id));
  return kept;
}

/** Keeps an opened file, in place of an earlier copy of it. */
export async function keepFile(file: Pick<Loaded, 'name' | 'maze' | 'runs'>): Promise<Loaded> {
  await work;
  let id: string | undefined;
  for (const each of keptMazes().filter(({ name, drawn }) => name === file.name && !drawn)) {
    const earlier = await keptMaze(each.id).catch(() => undefined);
    if (earlier && textOf(earlier) === textOf(file)) id = each.id;
  }
  const kept = keep({ ...file, id, drawn: false });
  await work;
  return kept;
}

/** The drawings that would be lost if the tab closed now. */
export function unstoredDrawings(): Summary[] {
  return [...unstored.values()].filter(({ drawn }) => drawn);
}

export function isStorageRefused(): boolean {
  return isRefused;
}

export async function keptMaze(id: string): Promise<Loaded> {
  await work;
  const known = unstored.get(id) ?? inUse.get(id);
  const summary = summaries.get(id);
  if (known && known.at === summary?.at) return markInUse(known);
  const contents = summary && (await readContents(id));
  if (!summary || !contents)
    throw new InputError(phrase('That maze is not kept in this browser. Open its file again.'));
  const { text, doubts } = contents;
  return markInUse({ ...summary, ...(isRuns(text) ? readRuns(text) : { maze: { ...readMazeText(text), doubts } }) });
}
