import { closeSync, createReadStream, existsSync, fstatSync, openSync, readdirSync, readFileSync } from 'node:fs';
import { parse } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { codeOf, InputError, messageOf, plain, quote, UsageError } from '../base/errors.js';
import { checkFileSize } from '../base/file-size.js';
import { packagePath } from '../base/paths.js';
import { groupCode } from '../maze/code.js';
import { withEnds } from '../maze/ends.js';
import { isImage } from '../maze/formats/image.js';
import type { OpenOptions } from '../maze/formats/index.js';
import { openMazeFile } from '../maze/formats/open-file.js';
import { UnreadPicture } from '../maze/formats/picture.js';
import { mazeFromCode } from '../maze/generate.js';
import type { Maze } from '../maze/maze.js';
import { refuseUnless } from './flags.js';

/** The built-in mazes' paths, by name. */
export function builtInMazes(): Map<string, string> {
  return new Map(
    readdirSync(packagePath('mazes'))
      .sort()
      .map((file) => [parse(file).name, packagePath(`mazes/${file}`)]),
  );
}

async function readStream(stream: AsyncIterable<Buffer>): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    checkFileSize(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** A file's bytes, within the size limit. `-` is standard input. */
export async function readInput(path: string): Promise<Uint8Array> {
  if (path === '-') return readStream(process.stdin);
  let fd: number | undefined;
  try {
    fd = openSync(path, 'r');
    const stats = fstatSync(fd);
    if (stats.isDirectory()) throw new UsageError(`${quote(path)} is a folder. Name a file in it.`);
    checkFileSize(stats.size);
    // A pipe or a device has no size to go by.
    return stats.isFile() ? readFileSync(fd) : await readStream(createReadStream(path));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new UsageError(
      codeOf(error) === 'ENOENT'
        ? `There is no file ${quote(path)}.`
        : `${quote(path)} cannot be read: ${messageOf(error)}.`,
    );
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}

/** The file that a maze's name stands for: itself, or a built-in maze. */
export function fileOf(name: string): string | undefined {
  if (name === '-' || existsSync(name)) return name;
  const lower = name.toLowerCase();
  return [...builtInMazes()].find(([builtIn, path]) => builtIn === lower || parse(path).base === lower)?.[1];
}

const decodeImage: Parameters<typeof openMazeFile>[1] = async (...image) =>
  (await import('./pictures.js')).decodeImage(...image);

/** Opens a file, a built-in maze or a maze code. */
export async function loadMaze(name: string, options: OpenOptions): Promise<Maze> {
  return (await loadMazeAndPicture(name, options)).maze;
}

/** As `loadMaze`, and for a drawing also returns its pixels and its tracing. */
export async function loadMazeAndPicture(name: string, options: OpenOptions): ReturnType<typeof openMazeFile> {
  const file = fileOf(name);
  // Near enough to a code that its own error says more than "no such file" would.
  if (!file && /^[a-z\d]{11,13}$/i.test(groupCode(name).replaceAll('-', ''))) {
    refuseUnless(false, options, ['invert', 'pixels'], 'is for a file, and not for a code');
    try {
      return { maze: withEnds(mazeFromCode(name), options) };
    } catch (error) {
      throw /\d/.test(name)
        ? error
        : new UsageError(`There is no file ${quote(name)}, and no built-in maze of that name. ${messageOf(error)}`);
    }
  }
  if (!file)
    throw new UsageError(
      `${quote(name)} is not a file, a maze code or a built-in maze (${[...builtInMazes().keys()].join(', ')}).`,
    );
  const bytes = await readInput(file);
  try {
    refuseUnless(isImage(bytes), options, ['pixels'], 'is for a picture');
    const opened = await openMazeFile(bytes, decodeImage, options);
    if (options.invert && !isImage(bytes)) {
      const usual = await openMazeFile(bytes, decodeImage, { ...options, invert: false }).catch(() => undefined);
      const differs = !usual || !isDeepStrictEqual(usual.maze.solid, opened.maze.solid);
      refuseUnless(differs, options, ['invert'], 'is for a picture or a grid of digits');
    }
    return opened;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const offer = error instanceof UnreadPicture ? ' If each pixel is meant as a square, give --pixels.' : '';
    throw new UsageError(`${file === '-' ? '' : `${plain(name)}: `}${error.message}${offer}`);
  }
}
