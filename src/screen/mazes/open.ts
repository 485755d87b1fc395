import { InputError, quote } from '../../base/errors.js';
import { t } from '../../base/i18n.js';
import { phrase } from '../../base/phrase.js';
import type { ReadOptions } from '../../maze/formats/format.js';
import { readMazeText } from '../../maze/formats/index.js';
import { mazeFromCode } from '../../maze/generate.js';
import type { Maze } from '../../maze/maze.js';
import { type Recording, readRuns } from '../../maze/mms/recording.js';
import type { Notice } from '../notices.js';
import { forget, isStorageRefused, keep, keepFile, keptMaze, keptMazes, unstoredDrawings, unusedName } from './kept.js';
import type { TracedMaze } from './original-picture.js';

export interface Opened {
  maze: TracedMaze;
  name: string;
  /** What the address can hold to open it again. */
  link?: string;
  /** It was drawn or changed in the editor. */
  drawn?: boolean;
  /** Programs' runs in it, which the Mice view plays. */
  runs?: Recording[];
}

const files = import.meta.glob<string>('../../../mazes/*', { query: '?raw', import: 'default', eager: true });
export const BUILT_IN: ReadonlyMap<string, string> = new Map(
  Object.entries(files).map(([path, text]) => [path.replace(/.*\/|\.\w+$/g, ''), text]),
);

export function fromMaze(maze: Maze, name = t('New maze')): Opened {
  return { maze, name: [maze.label, maze.code].filter(Boolean).join(' · ') || name, link: maze.code ?? undefined };
}

function keptId({ link }: Opened): string | undefined {
  return /^kept:(.*)/.exec(link ?? '')?.[1];
}

/** Stores a maze in the browser, in its own entry if it has one, and returns it with the link to that. */
function stored(opened: Opened): Opened {
  const { maze, runs, drawn = false } = opened;
  const { id, name } = keep({ maze, runs, drawn, name: opened.name, id: keptId(opened) });
  return { maze, runs, drawn, name, link: `kept:${id}` };
}

function hasNoInnerWall({ grid, solid, open }: Maze): boolean {
  return solid ? !solid.includes(1) : open.every((sides, cell) => sides === grid.inner(cell));
}

/**
 * A maze from the editor. The first change makes a drawing with a name of its own, and leaves the original as it was.
 * An empty page is not stored, so clearing a drawing does not overwrite it.
 */
export function drawing(maze: Maze, from?: Opened): Opened {
  if (hasNoInnerWall(maze)) return { maze, name: from && hasNoInnerWall(from.maze) ? from.name : t('Blank page') };
  if (from?.drawn) return stored({ ...from, maze });
  const named = from?.link && !from.maze.code && !from.link.startsWith('receipt:');
  const name = unusedName(named ? `${from.name.replace(/\.\w{2,4}$/, '')}, edited` : t('My maze'));
  return stored({ maze, name, drawn: true });
}

/** Undoes an edit. A drawing that the edit began goes with it. */
export function reverted(current: Opened, before: Opened): Opened {
  if (current.drawn && before.drawn) return stored({ ...current, maze: before.maze });
  if (current.drawn) forget([String(keptId(current))]);
  return before;
}

/** Stores which walls are still in doubt, when no wall has changed. */
export function storeDoubts(opened: Opened): void {
  if (keptId(opened)) stored(opened);
}

export function renamed(opened: Opened, name: string): Opened {
  return hasNoInnerWall(opened.maze) && !opened.link ? { ...opened, name } : stored({ ...opened, name });
}

/** What to tell someone who leaves a drawing. */
export function whereKept(opened: Opened | undefined): Notice | null {
  const isOpened = ({ id }: { id: string }): boolean => id === (opened && keptId(opened));
  if (!opened?.drawn || !keptMazes().some(isOpened)) return null;
  return isStorageRefused() && unstoredDrawings().some(isOpened)
    ? { text: t('{name} is under Open only until this page is closed.', { name: opened.name }), problem: true }
    : { text: t('{name} is kept under Open.', { name: opened.name }) };
}

export async function openFile(file: File, options?: ReadOptions): Promise<Opened> {
  const { maze, runs } = await (await import('./read-file.js')).readFile(file, file.name, options);
  const { name } = file;
  const link = maze.code && !runs ? maze.code : `kept:${(await keepFile({ maze, runs, name })).id}`;
  return { maze, runs, name, link };
}

async function fetchMaze(url: string, name: string): Promise<Opened> {
  const response = await fetch(url);
  if (!response.ok)
    throw new InputError(phrase('{name} is not on the box any more, or is too large.', { name: quote(name) }));
  return { ...(await (await import('./read-file.js')).readFile(await response.blob(), name)), name };
}

/** What `mazebox mice --watch` serves beside the screen. */
async function fetchRuns(): Promise<Opened> {
  const response = await fetch('run.json').catch(() => undefined);
  if (!response?.ok)
    throw new InputError(phrase('That run is not on show any more. Run it again, or open a saved one.'));
  return { ...readRuns(await response.text()), name: t('The latest run') };
}

export async function openLink(link: string): Promise<Opened> {
  const [, kind, name] = /^(built-in|owner|receipt|kept|run):(.*)$/s.exec(link) ?? [];
  if (!kind) return fromMaze(mazeFromCode(link));
  if (kind === 'run') return { ...(await fetchRuns()), link };
  if (kind === 'kept') return { ...(await keptMaze(name)), link };
  if (kind === 'owner') return { ...(await fetchMaze(`api/mazes/${encodeURIComponent(name)}`, name)), link };
  if (kind === 'receipt')
    return { ...(await fetchMaze(`api/receipts/${encodeURIComponent(name)}/maze`, t('The printed maze'))), link };
  const text = BUILT_IN.get(name);
  if (!text) throw new InputError(phrase('There is no built-in maze called {name}.', { name: quote(name) }));
  return { maze: readMazeText(text), name, link };
}
