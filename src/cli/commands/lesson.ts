import { basename } from 'node:path';
import type { Command } from 'commander';
import { quote, UsageError } from '../../base/errors.js';
import { inEnglish } from '../../base/i18n.js';
import { freshSeed } from '../../base/random.js';
import type { OpenOptions } from '../../maze/formats/index.js';
import { checkLessonMaze, lessonMaze } from '../../maze/lesson/choose.js';
import { lessonPages } from '../../maze/lesson/sheet.js';
import { mazeSet } from '../../maze/worksheets/index.js';
import {
  COLUMN_FLAG,
  examples,
  languageFlag,
  READING_FLAGS,
  readingFlags,
  refuseUnless,
  refuseWith,
  seed,
  wholeNumber,
} from '../flags.js';
import { fileOf, loadMaze } from '../input.js';
import { isSameFile, writeOutput } from '../output.js';
import type { SheetFlags } from '../worksheets.js';

interface Flags extends OpenOptions, SheetFlags {
  output: string;
  seed?: number;
  count?: number;
  names?: string;
  column?: string;
}

const MAX_PUPILS = 500;

async function run(name: string | undefined, flags: Flags): Promise<void> {
  const { output, seed: first = freshSeed() } = flags;
  refuseWith(flags, 'names', ['count']);
  refuseUnless(flags.names, flags, ['column'], 'needs --names');
  refuseUnless(name, flags, READING_FLAGS, 'needs a maze');
  refuseUnless(!name, flags, ['seed'], 'chooses a maze, so it cannot go with one');
  if (!/\.pdf$|^-$/i.test(output)) throw new UsageError(`-o needs a name that ends in .pdf, not ${quote(output)}.`);
  const given = name === undefined ? undefined : await loadMaze(name, flags);
  const input = name && fileOf(name);
  if (input && isSameFile(input, output)) throw new UsageError(`${quote(output)} is the maze. Choose another name.`);
  for (const warning of given ? checkLessonMaze(given) : []) console.error(inEnglish(warning));
  const children =
    flags.names === undefined
      ? undefined
      : await (await import('../list-file.js')).readNamesFile(flags.names, flags.column);
  if (children?.some(({ level }) => level)) console.error('A lesson does not use the levels.');
  const count = children?.length ?? flags.count ?? 1;
  const { pagesToPdf, sheetsFor } = await import('../worksheets.js');
  const sheets = sheetsFor(
    flags,
    children?.map((child) => child.name),
  );
  const mazes = given ? Array(count).fill(given) : [...mazeSet(count, first, lessonMaze)];
  // With other ends it is another maze, so the sheet says how to open that one.
  const ends = (['start', 'end'] as const).flatMap((end) => (flags[end] ? `--${end} ${flags[end]}` : []));
  const source = [basename(name ?? ''), ...ends].join(' ');
  await writeOutput(output, [pagesToPdf(lessonPages(mazes, sheets, source), sheets)]);
}

export function define(command: Command): void {
  languageFlag(command)
    .description('make a sheet on depth-first and breadth-first search, and its key')
    .argument('[maze]', 'a file, a code or a built-in maze (default: a small one on which the two differ)')
    .requiredOption('-o, --output <FILE.pdf>', 'the sheets, and then the keys')
    .option('--seed <N>', 'the same seed gives the same mazes', seed)
    .option('--count <N>', 'a different maze for each of this many pupils', wholeNumber('--count', 1, MAX_PUPILS))
    .option('--names <FILE>', 'the same, for each name in a list or a CSV file')
    .option(...COLUMN_FLAG)
    .option('--page <SIZE>', 'a4 or letter (default: a4)')
    .option('--title <TEXT>', 'the heading')
    .option('--config <FILE>', 'the configuration');
  examples(readingFlags(command).action(run), '-o lesson.pdf', '--names class.csv --page letter -o lesson.pdf');
}
