import { InputError } from '../../errors.js';
import { checkElements } from '../../svg-file.js';
import { type Ends, withEnds } from '../ends.js';
import { isRectangle } from '../grids/grid.js';
import { checkFileSize } from '../limits.js';
import type { Maze } from '../maze.js';
import { adjacencyList, adjacencyMatrix } from './adjacency.js';
import { plainArray } from './arrays.js';
import { characterGrid } from './character-grid.js';
import { courseMap } from './course-map.js';
import type { Format, ReadOptions, Source } from './format.js';
import { isImage, type Pixels } from './image.js';
import { isJson, json } from './json.js';
import { maz } from './maz.js';
import { micromouseNum } from './micromouse-num.js';
import { movingAi } from './moving-ai.js';
import { type Found, readPicture } from './picture.js';
import { posts } from './posts.js';
import { pyamaze } from './pyamaze.js';
import { firstOfManyLines, sieved } from './sieve.js';
import { svg } from './svg.js';
import { decodeText, linesOf, NoFormat } from './text.js';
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
    if (head) readMaze(head);
  } catch (error) {
    if (error instanceof NoFormat) throw error;
  }
  return text;
}

function sourceOf(content: string | Uint8Array, { invert, checkRoom }: ReadOptions): Source {
  const text = typeof content === 'string' ? content : decodeText(content);
  if (text.includes('\0'))
    throw new InputError(
      'This is no maze: the file is neither text nor an image that mazebox reads. Save a picture as PNG or JPEG, and a spreadsheet as CSV.',
    );
  // JSON has limits of its own, and needs no lines.
  const lines = isJson(text) ? [] : plainArray(linesOf(tasted(sieved(text))));
  if (lines.length === 0 && !isJson(text)) throw new InputError('This is no maze: the file is empty.');
  return { text, lines, invert, checkRoom };
}

/** Reads a maze in any format but a picture, which it tells by the content. */
export function readMaze(content: string | Uint8Array, options: OpenOptions = {}): Maze {
  checkFileSize(content.length);
  const first = (read: (format: Format) => Maze | null | undefined): Maze | null | undefined =>
    Object.values<Format>(FORMATS).reduce<Maze | null | undefined>((maze, format) => maze ?? read(format), null);
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content.slice(0, 4096)) : content;
  const binary = first((format) => format.readBytes?.(bytes));
  if (binary) return withEnds(binary, options);
  const source = sourceOf(content, options);
  return withEnds(first((format) => format.read?.(source)) as Maze, options);
}

/** `ground` is the colour for what is transparent. It is white unless given. */
export type Decode = (image: Uint8Array, ground?: string) => Promise<Pixels>;

/** As `openMaze`. A drawing comes with its picture, and with where the maze lies in that. */
export async function openFound(
  bytes: Uint8Array,
  decode: Decode,
  options: OpenOptions = {},
): Promise<Found & { pixels?: Pixels }> {
  if (!isImage(bytes)) return { maze: readMaze(bytes, options) };
  checkFileSize(bytes.length);
  checkElements(bytes);
  const onWhite = await decode(bytes);
  // White lines on no ground show only on a dark one.
  const pixels = onWhite.data.every((level) => level > 240) ? await decode(bytes, '#000') : onWhite;
  const { maze, tracing } = readPicture(pixels, options);
  return { maze: withEnds(maze, options), ...(tracing && { tracing, pixels }) };
}

/** Reads a maze from any file, given a way to decode an image. */
export async function openMaze(bytes: Uint8Array, decode: Decode, options: OpenOptions = {}): Promise<Maze> {
  return (await openFound(bytes, decode, options)).maze;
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
