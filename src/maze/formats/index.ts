import { InputError } from '../../base/errors.js';
import { type Ends, withEnds } from '../ends.js';
import { isRectangle } from '../grids/grid.js';
import { checkFileSize } from '../limits.js';
import type { Maze } from '../maze.js';
import { adjacencyList, adjacencyMatrix } from './adjacency.js';
import { plainArray } from './arrays.js';
import { characterGrid } from './character-grid.js';
import { courseMap } from './course-map.js';
import type { Format, ReadOptions, Source } from './format.js';
import { isJson, json } from './json.js';
import { maz, readMazBytes } from './maz.js';
import { micromouseNum } from './micromouse-num.js';
import { movingAi } from './moving-ai.js';
import { posts } from './posts.js';
import { pyamaze } from './pyamaze.js';
import { firstOfManyLines, sieved } from './sieve.js';
import { svg } from './svg.js';
import { linesOf, NoFormat } from './text.js';
import { wallList } from './wall-list.js';

/** Readers are tried in this order. The character grid takes whatever is left, so it comes last of them. */
export const FORMATS = {
  map: courseMap,
  json,
  octile: movingAi,
  posts,
  maz,
  pyamaze,
  num: micromouseNum,
  'wall-list': wallList,
  grid: characterGrid,
  svg,
  'adjacency-list': adjacencyList,
  'adjacency-matrix': adjacencyMatrix,
} satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;

/** The formats that can be written. */
export const WRITTEN = (Object.keys(FORMATS) as FormatName[]).filter((name) => FORMATS[name].write);

export type OpenOptions = ReadOptions & Ends;

/** Refuses a long list of something else by its first lines. Any other fault in those may come of cutting them off. */
function tasted(text: string): string {
  const head = firstOfManyLines(text);
  try {
    if (head) readMazeText(head);
  } catch (error) {
    if (error instanceof NoFormat) throw error;
  }
  return text;
}

function sourceOf(text: string, { invert, checkRoom }: ReadOptions): Source {
  if (text.includes('\0'))
    throw new InputError(
      'This is no maze: the file is neither text nor an image that mazebox reads. Save a picture as PNG or JPEG, and a spreadsheet as CSV.',
    );
  // JSON has limits of its own, and needs no lines.
  const lines = isJson(text) ? [] : plainArray(linesOf(tasted(sieved(text))));
  if (lines.length === 0 && !isJson(text)) throw new InputError('This is no maze: the file is empty.');
  return { text, lines, invert, checkRoom };
}

/** Reads a maze in any text format. The format is recognised by the content. */
export function readMazeText(text: string, options: OpenOptions = {}): Maze {
  checkFileSize(text.length);
  let maze = readMazBytes(new TextEncoder().encode(text.slice(0, 4096)));
  if (!maze) {
    const source = sourceOf(text, options);
    for (const format of Object.values<Format>(FORMATS)) maze ??= format.read?.(source) ?? null;
  }
  return withEnds(maze as Maze, options);
}

export function writeMaze(maze: Maze, name: FormatName, path?: readonly number[]): string {
  const { write, showsPath, title } = FORMATS[name];
  if (!write) throw new InputError(`mazebox reads the ${name} format, and does not write it.`);
  if (path && !showsPath)
    throw new InputError(`${title} has no way to show a solution. Use grid, posts, json, svg, png or pdf.`);
  return write(maze, path);
}

/** Whether a format would give a maze other ends than it has. */
export function movesEnds({ grid, start, goals }: Maze, name: FormatName): boolean {
  const fixed = FORMATS[name].ends?.(grid);
  return fixed !== undefined && String([fixed.start, fixed.goals]) !== String([start, goals.toSorted((a, b) => a - b)]);
}

/** The shortest text that keeps all of a maze. */
export function compactText(maze: Maze): string {
  if (maze.solid) return writeMaze(maze, maze.goals.length > 1 ? 'grid' : 'map');
  return writeMaze(maze, isRectangle(maze.grid) && !maze.label && !maze.theme && !maze.picture ? 'posts' : 'json');
}
