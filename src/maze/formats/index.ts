import { InputError } from '../../base/errors.js';
import { checkFileSize } from '../../base/file-size.js';
import { asPhrase, phrase } from '../../base/phrase.js';
import { type Ends, withEnds } from '../ends.js';
import { isRectangle } from '../grids/grid.js';
import type { Maze } from '../maze.js';
import { adjacencyList, adjacencyMatrix } from './adjacency.js';
import { plainArray } from './arrays.js';
import { characterGrid } from './character-grid.js';
import { courseMap } from './course-map.js';
import type { Format, ReadOptions } from './format.js';
import { isJson, json } from './json.js';
import { maz, readMazBytes } from './maz.js';
import { micromouseNum } from './micromouse-num.js';
import { movingAi } from './moving-ai.js';
import { posts } from './posts.js';
import { pyamaze } from './pyamaze.js';
import { checkTextSize, LARGE } from './size-check.js';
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

/** Tries each reader in turn. */
function readAnyFormat(text: string, { invert, checkRoom }: ReadOptions): Maze {
  // JSON needs no lines.
  const lines = isJson(text) ? [] : plainArray(linesOf(text));
  if (lines.length === 0 && !isJson(text)) throw new InputError(phrase('This is no maze: the file is empty.'));
  let maze: Maze | null = null;
  for (const format of Object.values<Format>(FORMATS))
    maze ??= format.read?.({ text, lines, invert, checkRoom }) ?? null;
  return maze as Maze;
}

/**
 * Refuses a large text of short lines if its first lines are in no format. Split into lines, 60 MB of a class list would
 * take 600 MB. Any other error is ignored, as it may come from cutting the text short.
 */
function checkFirstLines(text: string): void {
  const lines = text.length < LARGE ? [] : text.slice(0, LARGE / 10).split(/\r?\n|\r/);
  try {
    if (lines.filter((line) => line.trim()).length > 500) readAnyFormat(lines.slice(0, -1).join('\n'), {});
  } catch (error) {
    if (error instanceof NoFormat) throw error;
  }
}

/** Reads a maze in any text format. The format is recognised by the content. */
export function readMazeText(text: string, options: OpenOptions = {}): Maze {
  checkFileSize(text.length);
  const binary = readMazBytes(new TextEncoder().encode(text.slice(0, 4096)));
  if (binary) return withEnds(binary, options);
  if (text.startsWith('%PDF-'))
    throw new InputError(
      phrase('This is a PDF, which mazebox does not read. Type the code under the maze, or open a screenshot of it.'),
    );
  if (text.includes('\0'))
    throw new InputError(
      phrase(
        'This is no maze: the file is neither text nor an image that mazebox reads. Save a picture as PNG or JPEG, and a spreadsheet as CSV.',
      ),
    );
  // JSON has limits of its own.
  if (!isJson(text)) {
    checkTextSize(text);
    checkFirstLines(text);
  }
  return withEnds(readAnyFormat(text, options), options);
}

export function writeMaze(maze: Maze, name: FormatName, path?: readonly number[]): string {
  const { write, showsPath, title } = FORMATS[name];
  if (!write) throw new InputError(phrase('mazebox reads the {name} format, and does not write it.', { name }));
  if (maze.rule && name !== 'json' && name !== 'svg')
    throw new InputError(
      phrase('{title} cannot hold a maze with a rule. Use json, svg, png or pdf.', { title: asPhrase(title) }),
    );
  if (path && !showsPath)
    throw new InputError(
      phrase('{title} has no way to show a solution. Use grid, posts, json, svg, png or pdf.', {
        title: asPhrase(title),
      }),
    );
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
  const isBare = isRectangle(maze.grid) && !(maze.rule || maze.label || maze.theme || maze.picture || maze.crayon);
  return writeMaze(maze, isBare ? 'posts' : 'json');
}
