import type { Command } from 'commander';
import { quote, UsageError } from '../../base/errors.js';
import type { OpenOptions } from '../../maze/formats/index.js';
import { examples, readingFlags, refuseUnless } from '../flags.js';
import { fileOf, loadMazeAndPicture } from '../input.js';
import {
  formatFor,
  isSameFile,
  OUTPUT_FORMATS,
  refuseSheetFlags,
  renderMaze,
  solutionOf,
  writeOutput,
} from '../output.js';

interface Flags extends OpenOptions {
  format?: string;
  output?: string;
  page?: string;
  title?: string;
  solution?: boolean;
  redraw?: boolean;
}

async function run(name: string, flags: Flags): Promise<void> {
  const { output, solution = false } = flags;
  const input = fileOf(name);
  if (input && output && isSameFile(input, output))
    throw new UsageError(`${quote(output)} is the input itself, which is never overwritten. Choose another name.`);
  const format = formatFor(flags.format, output);
  if (!format)
    throw new UsageError(
      `Say what to convert to, with --format or the ending of -o FILE: ${OUTPUT_FORMATS.join(', ')}.`,
    );
  if (format !== 'pdf') refuseSheetFlags(flags);
  refuseUnless(format === 'png' && solution, flags, ['redraw'], 'needs --solution and a png');
  const { maze, tracing, pixels } = await loadMazeAndPicture(name, flags);
  if (format === 'png' && solution && tracing && pixels && !flags.redraw)
    return writeOutput(output, [await (await import('../pictures.js')).tracedPng(pixels, tracing, solutionOf(maze))]);
  if (format !== 'pdf') return writeOutput(output, [await renderMaze(maze, format, solution)]);
  const { sheetsFor, worksheetPdf } = await import('../worksheets.js');
  await writeOutput(output, [worksheetPdf([maze], sheetsFor(flags))]);
}

export function define(command: Command): void {
  command
    .description('write a maze in another format')
    .argument('<maze>', 'a file, a code, a built-in maze or -')
    .option('--format <FORMAT>', OUTPUT_FORMATS.join(', '))
    .option('-o, --output <FILE>', 'write to a file; its ending gives the format')
    .option('--page <SIZE>', 'a4 or letter, for pdf (default: a4)')
    .option('--title <TEXT>', 'the heading, for pdf')
    .option('--solution', 'mark the path; a png of a drawing has it over the original')
    .option('--redraw', 'draw that png afresh instead');
  examples(readingFlags(command).action(run), 'course-10x10 --solution -o course.svg');
}
