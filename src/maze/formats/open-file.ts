import { decodeText } from '../../base/decode-text.js';
import { checkFileSize } from '../../base/file-size.js';
import { checkElements, isSvg } from '../../base/svg-file.js';
import { withEnds } from '../ends.js';
import type { Maze } from '../maze.js';
import { isImage, type Pixels } from './image.js';
import { type OpenOptions, readMazeText } from './index.js';
import { readMazBytes } from './maz.js';
import { type PictureMaze, readPicture } from './picture.js';
import { mazeInOwnSvg } from './svg.js';

/** Decodes an image file. Transparent pixels take the colour `ground`, which defaults to white. */
export type DecodeImage = (image: Uint8Array, ground?: string) => Promise<Pixels>;

/** Reads a maze in any format but a picture. The format is recognised by the content. */
export function readMaze(content: string | Uint8Array, options: OpenOptions = {}): Maze {
  if (typeof content === 'string') return readMazeText(content, options);
  checkFileSize(content.length);
  const binary = readMazBytes(content);
  return binary ? withEnds(binary, options) : readMazeText(decodeText(content), options);
}

/** Reads a maze from any file. For a line drawing it also returns the pixels, and where the maze lies in them. */
export async function openMazeFile(
  bytes: Uint8Array,
  decode: DecodeImage,
  options: OpenOptions = {},
): Promise<PictureMaze & { pixels?: Pixels }> {
  if (!isImage(bytes)) return { maze: readMaze(bytes, options) };
  checkFileSize(bytes.length);
  const own = isSvg(bytes) && !options.pixels && mazeInOwnSvg(decodeText(bytes));
  if (own) return { maze: withEnds(own, options) };
  checkElements(bytes);
  const onWhite = await decode(bytes);
  // White lines on a transparent ground show only on a dark one.
  const pixels = onWhite.data.every((level) => level > 240) ? await decode(bytes, '#000') : onWhite;
  const { maze, tracing } = readPicture(pixels, options);
  return { maze: withEnds(maze, options), ...(tracing && { tracing, pixels }) };
}
