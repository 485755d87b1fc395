import { InputError } from '../../errors.js';
import { type Ends, withEnds } from '../ends.js';
import { isRectangle } from '../grids/grid.js';
import { checkFileSize } from '../limits.js';
import type { Maze } from '../maze.js';
import { adjacencyList, adjacencyMatrix } from './adjacency.js';
import { characterGrid } from './character-grid.js';
import { courseMap } from './course-map.js';
import type { Format, ReadOptions } from './format.js';
import { isImage, mazeFromPixels, type Pixels } from './image.js';
import { json } from './json.js';
import { micromouseNum } from './micromouse-num.js';
import { movingAi } from './moving-ai.js';
import { posts } from './posts.js';
import { svg } from './svg.js';
import { decodeText, linesOf } from './text.js';
import { wallList } from './wall-list.js';

/** Readers are tried in this order. The character grid takes whatever is left, so it comes last of them. */
export const FORMATS = {
  map: courseMap,
  json,
  octile: movingAi,
  posts,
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

/** Reads a maze in any text format, which it tells by the content. */
export function readMaze(content: string | Uint8Array, options: OpenOptions = {}): Maze {
  checkFileSize(content.length);
  const text = typeof content === 'string' ? content : decodeText(content);
  if (text.includes('\0'))
    throw new InputError('This is no maze: the file is neither text nor an image. From a spreadsheet, save it as CSV.');
  const source = { text, lines: linesOf(text), invert: options.invert, checkRoom: options.checkRoom };
  if (source.lines.length > 0) {
    for (const format of Object.values<Format>(FORMATS)) {
      const maze = format.read?.(source);
      if (maze) return withEnds(maze, options);
    }
  }
  throw new InputError('This is no maze: the file is empty.');
}

/** Reads a maze from any file, given a way to decode an image. */
export async function openMaze(
  bytes: Uint8Array,
  decode: (image: Uint8Array) => Promise<Pixels>,
  options: OpenOptions = {},
): Promise<Maze> {
  if (!isImage(bytes)) return readMaze(bytes, options);
  checkFileSize(bytes.length);
  return withEnds(mazeFromPixels(await decode(bytes), options), options);
}

export function writeMaze(maze: Maze, name: FormatName, path?: readonly number[]): string {
  const { write, showsPath, title } = FORMATS[name];
  if (!write) throw new InputError(`mazebox reads the ${name} format, and does not write it.`);
  if (path && !showsPath)
    throw new InputError(`${title} has no way to show a solution. Use grid, posts, json, svg, png or pdf.`);
  return write(maze, path);
}

/** The shortest text that keeps all of a maze. */
export function compactText(maze: Maze): string {
  if (maze.solid) return writeMaze(maze, maze.goals.length > 1 ? 'grid' : 'map');
  return writeMaze(maze, isRectangle(maze.grid) && !maze.label && !maze.theme && !maze.picture ? 'posts' : 'json');
}
