import { once } from 'node:events';
import { closeSync, fsyncSync, openSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { extname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { codeOf, messageOf, quote, UsageError } from '../base/errors.js';
import { cleanUpOnExit } from '../base/on-exit.js';
import { FORMATS, type FormatName, movesEnds, WRITTEN, writeMaze } from '../maze/formats/index.js';
import type { Maze } from '../maze/maze.js';
import { solve } from '../maze/solvers/index.js';
import { refuseUnless } from './flags.js';
import { write } from './stdout.js';

export type OutputFormat = FormatName | 'png' | 'pdf';
export const OUTPUT_FORMATS: readonly OutputFormat[] = [...WRITTEN, 'png', 'pdf'];

const BY_EXTENSION: Record<string, OutputFormat> = {
  map: 'map',
  dat: 'wall-list',
  txt: 'grid',
  json: 'json',
  jsonl: 'json',
  maz: 'maz',
  svg: 'svg',
  png: 'png',
  pdf: 'pdf',
};
const OTHER_NAMES: Record<string, OutputFormat> = {
  ...BY_EXTENSION,
  course: 'map',
  'course-map': 'map',
  text: 'grid',
  walls: 'wall-list',
};

/** The format that was named, or else the one that the file's ending stands for. */
export function formatFor(name: string | undefined, file: string | undefined): OutputFormat | undefined {
  const wanted = (name ?? extname(file ?? '').slice(1)).toLowerCase();
  const format =
    OUTPUT_FORMATS.find((each) => each === wanted) ??
    (Object.hasOwn(OTHER_NAMES, wanted) ? OTHER_NAMES[wanted] : undefined);
  if (format || (name === undefined && (file === undefined || file === '-'))) return format;
  const what =
    name === undefined
      ? `The ending of ${quote(file ?? '')} names no format. Add --format with`
      : `${quote(name)} is not a format that mazebox writes. Choose`;
  throw new UsageError(`${what} one of: ${OUTPUT_FORMATS.join(', ')}.`);
}

export function refuseSheetFlags(flags: Partial<Record<'title' | 'perPage' | 'names' | 'page', string>>): void {
  refuseUnless(
    false,
    flags,
    ['title', 'perPage', 'names', 'page'],
    'is for worksheets. Name a PDF with -o, such as -o class.pdf',
  );
}

export function solutionOf(maze: Maze): number[] {
  const { path } = solve(maze);
  if (!path) throw new Error('There is no path from the start to the end, so there is no solution to show.');
  return path;
}

export async function renderMaze(
  maze: Maze,
  format: Exclude<OutputFormat, 'pdf'>,
  withSolution: boolean,
): Promise<string | Uint8Array> {
  const path = withSolution ? solutionOf(maze) : undefined;
  if (format === 'png' && maze.rule)
    console.error('A PNG only shows the rule. Opened again, it is a plain maze. JSON and SVG keep the rule.');
  if (format === 'png') return (await import('./pictures.js')).mazePng(maze, path);
  const text = writeMaze(maze, format, path);
  if (movesEnds(maze, format))
    console.error(`${FORMATS[format].title} has ends of its own, so this maze's are not kept.`);
  return text;
}

export function isSameFile(input: string, output: string): boolean {
  const [first, second] = [input === '-' ? '/dev/stdin' : input, output].map((path) =>
    statSync(path, { throwIfNoEntry: false }),
  );
  return first?.isFile() === true && first.ino === second?.ino && first.dev === second.dev;
}

type Content = string | Uint8Array;

/** Writes to a file whole or not at all, or else to standard output. */
export async function writeOutput(
  file: string | undefined,
  parts: Iterable<Content> | AsyncIterable<Content>,
): Promise<void> {
  if (file === undefined || file === '-') {
    for await (const part of parts) {
      if (typeof part !== 'string' && process.stdout.isTTY)
        throw new UsageError('This format is not text. Name a file with -o.');
      if (!write(part)) await once(process.stdout, 'drain');
    }
    return;
  }
  let draft: string | undefined;
  let forget: (() => void) | undefined;
  try {
    const existing = statSync(file, { throwIfNoEntry: false });
    const target = existing?.isFile() ? realpathSync(file) : file;
    // A device or a pipe is written to, never replaced.
    if (!existing || existing.isFile()) draft = `${target}.${process.pid}.part`;
    if (draft) forget = cleanUpOnExit(rmSync.bind(null, draft, { force: true }));
    const fd = openSync(draft ?? target, 'w', existing?.mode);
    try {
      for await (const part of parts) {
        writeFileSync(fd, part);
        // Signal handlers run only between turns of the event loop.
        await setImmediate();
      }
      if (draft) fsyncSync(fd);
    } finally {
      closeSync(fd);
    }
    if (draft) renameSync(draft, target);
  } catch (error) {
    if (draft && codeOf(error) !== 'ENOTDIR') rmSync(draft, { force: true });
    if (!codeOf(error)) throw error;
    const cause = codeOf(error) === 'ENOENT' ? 'its folder does not exist' : messageOf(error).replace(/, \w+ '.*/, '');
    throw new (['ENOENT', 'EISDIR', 'ENOTDIR'].includes(codeOf(error) ?? '') ? UsageError : Error)(
      `${quote(file)} cannot be written: ${cause}.`,
    );
  } finally {
    forget?.();
  }
}
