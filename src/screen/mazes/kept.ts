import { InputError } from '../../errors.js';
import { compactText, readMaze } from '../../maze/formats/index.js';
import type { Maze } from '../../maze/maze.js';
import { recall, remember } from '../storage.js';

// Drawings and opened files have no code, so the browser keeps them, and the address names them as `kept:ID`.

const KEY = 'mazebox.kept';
const VERSION = 1;
const MAX_CELLS = 250_000;
const MAX_KEPT = 30;
/** For them all. A browser allows about 5 million, and the best times need room too. */
const MAX_LENGTH = 2_000_000;

export interface Kept {
  id: string;
  name: string;
  /** It was drawn or changed here, so there may be no other copy. */
  drawn: boolean;
}

type Stored = Kept & { text: string };

/** This page's own, which include any that the browser would not store. */
const inHand = new Map<string, Kept & { maze: Maze; stored: boolean }>();

/** Newest first. Null for what a newer mazebox stored, which is left alone. */
function stored(): Stored[] | null {
  try {
    const { version, mazes } = JSON.parse(recall(KEY) ?? '');
    return version === VERSION ? [...mazes] : null;
  } catch {
    return [];
  }
}

function store(kept: Stored): boolean {
  const mazes = stored()?.filter(({ id }) => id !== kept.id);
  if (!mazes || kept.text.length > MAX_LENGTH / 2) return false;
  const length = (): number => mazes.reduce((sum, { text }) => sum + text.length, kept.text.length);
  // A file can be opened again, so files make room before drawings do.
  while (mazes.length >= MAX_KEPT || length() > MAX_LENGTH)
    mazes.splice(
      mazes.findLastIndex(({ drawn }) => !drawn),
      1,
    );
  return remember(KEY, JSON.stringify({ version: VERSION, mazes: [kept, ...mazes] }));
}

/** Gives its id. With one, that maze is replaced. */
export function keep(maze: Maze, { name, drawn, id: given }: Omit<Kept, 'id'> & { id?: string }): string {
  const text = maze.grid.size <= MAX_CELLS ? compactText(maze) : undefined;
  const same = stored()?.find((each) => each.name === name && each.text === text);
  const id = given ?? same?.id ?? Math.random().toString(36).slice(2, 10);
  inHand.delete(id);
  inHand.set(id, { id, name, drawn, maze, stored: text !== undefined && store({ id, name, drawn, text }) });
  for (const oldest of [...inHand.keys()].slice(0, -MAX_KEPT)) inHand.delete(oldest);
  return id;
}

export function keptMazes(): Kept[] {
  const unstored = [...inHand.values()].filter((each) => !each.stored).reverse();
  return [...unstored, ...(stored() ?? []).filter(({ id }) => !unstored.some((each) => each.id === id))];
}

/** There is a drawing that would go with the page. */
export function hasUnstoredDrawing(): boolean {
  return [...inHand.values()].some((each) => each.drawn && !each.stored);
}

export function keptMaze(id: string): Kept & { maze: Maze } {
  const [held, found] = [inHand.get(id), stored()?.find((each) => each.id === id)];
  if (held) return held;
  if (found) return { ...found, maze: readMaze(found.text) };
  throw new InputError('That maze is not kept in this browser, or was too large to keep. Open its file again.');
}
