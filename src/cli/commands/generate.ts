import { format as joinPath, parse } from 'node:path';
import { type Command, Option } from 'commander';
import { known, quote, UsageError } from '../../base/errors.js';
import { freshSeed } from '../../base/random.js';
import { PICTURES } from '../../maze/art/pictures.js';
import { parseDifficulty, splitRange } from '../../maze/difficulty/labels.js';
import { GENERATORS } from '../../maze/generators/index.js';
import { SHAPES } from '../../maze/grids/index.js';
import type { Maze } from '../../maze/maze.js';
import { mazeSet, roomOnPage } from '../../maze/worksheets/index.js';
import { COLUMN_FLAG, examples, languageFlag, refuseUnless, refuseWith, seed, wholeNumber } from '../flags.js';
import { MASK_HELP, REVEAL_HELP, RULE_FLAG, SILHOUETTE_HELP, spellGoal, THEME_HELP } from '../masks.js';
import { formatFor, OUTPUT_FORMATS, type OutputFormat, refuseSheetFlags, renderMaze, writeOutput } from '../output.js';
import { type MazeFlags, requestedMazes } from '../requested-mazes.js';
import type { SheetFlags } from '../worksheets.js';

interface Flags extends MazeFlags, SheetFlags {
  seed?: number;
  format?: string;
  output?: string;
  solution?: boolean;
  names?: string;
  column?: string;
}

function difficulties(text: string): [number, number] {
  const [from, to = from] = splitRange(text).map(parseDifficulty);
  if (from > to) throw new UsageError(`--difficulty ${quote(text)} falls. Give the easier end first.`);
  return [from, to];
}

function share(text: string): number {
  if (text.trim() && Number(text) >= 0 && Number(text) <= 1) return Number(text);
  throw new UsageError(`--braid needs a share of the dead ends from 0 to 1, not ${quote(text)}.`);
}

async function writeWorksheets(flags: Flags, first: number): Promise<void> {
  const { sheetsFor, worksheetPdf } = await import('../worksheets.js');
  const children =
    flags.names === undefined
      ? undefined
      : await (await import('../list-file.js')).readNamesFile(flags.names, flags.column);
  if (children && flags.count > 1)
    throw new UsageError('--names gives a maze for each name, so it cannot go with --count.');
  const levels = children?.map(({ level }) => level && parseDifficulty(level));
  const sheets = {
    ...sheetsFor(
      flags,
      children?.map(({ name }) => name),
    ),
    hidesLabels: levels?.some((level) => level !== undefined),
  };
  const count = children?.length ?? flags.count;
  const mazes = mazeSet(
    count,
    first,
    await requestedMazes({ ...flags, count, levels }, roomOnPage(sheets, flags.shape)),
  );
  await writeOutput(flags.output, [worksheetPdf([...mazes], sheets)]);
}

async function run(flags: Flags): Promise<void> {
  const { count, output, solution = false, seed: first = freshSeed() } = flags;
  const named = formatFor(flags.format, output);
  refuseUnless(flags.names, flags, ['column'], 'needs --names');
  refuseUnless(flags.shape !== 'circle', flags, ['cols'], 'is not for a circle, whose --rows are its rings');
  refuseUnless(named !== 'pdf' || flags.length, flags, ['paper'], 'is the width of a receipt. A PDF has --page');
  refuseUnless(named !== 'pdf', flags, ['solution'], 'is not for a PDF, which ends with its answer keys');
  refuseWith(flags, 'code', ['seed', 'paper']);
  refuseWith(flags, 'daily', ['seed']);
  refuseWith(flags, 'paper', ['rows', 'cols', 'braid']);
  if (named === 'pdf') return writeWorksheets(flags, first);
  refuseSheetFlags(flags);
  const isFixed = flags.code || (!flags.rule && (flags.rows || flags.cols || flags.braid !== undefined));
  refuseUnless(!isFixed, flags, ['language'], 'is for a PDF, or for the riddle of a new letter maze');
  const mazeFor = await requestedMazes(flags);
  const mazeAt = (index: number): Maze => mazeFor(first + index, index);
  const isText = (maze: Maze): boolean => maze.grid.shape === 'square' && !maze.rule;
  const formatOf = (maze: Maze): Exclude<OutputFormat, 'pdf'> => named ?? (isText(maze) ? 'posts' : 'json');
  const render = (maze: Maze): Promise<string | Uint8Array> => renderMaze(maze, formatOf(maze), solution);
  const showsTheme = !flags.code || ['json', 'svg'].includes(formatOf(mazeAt(0)));
  refuseUnless(showsTheme, flags, ['theme'], 'changes the maze of a code only in a PDF, an SVG or JSON');
  if (count > 1 && named !== 'json' && output !== undefined && output !== '-') {
    const { dir, name, ext } = parse(output);
    for (let index = 0; index < count; index++) {
      await writeOutput(
        joinPath({ dir, ext, name: `${name}-${String(index + 1).padStart(String(count).length, '0')}` }),
        [await render(mazeAt(index))],
      );
    }
    return;
  }
  if (count > 1 && (named === 'png' || named === 'svg'))
    throw new UsageError(`Each ${named} needs a file of its own. Name one with -o, and they will be numbered.`);
  async function* parts(): AsyncGenerator<string | Uint8Array> {
    for (let index = 0; index < count; index++) {
      const maze = mazeAt(index);
      if (!named && isText(maze)) yield `${[maze.label, 'maze', maze.code].filter(Boolean).join(' ')}\n`;
      else if (index > 0 && named && named !== 'json') yield '\n';
      yield await render(maze);
    }
  }
  await writeOutput(output, parts());
}

export function define(command: Command): void {
  languageFlag(command)
    .description('make mazes: by difficulty as on a receipt, by size, or from a code')
    .option('--seed <N>', 'the same seed gives the same maze', seed)
    .option(
      '--difficulty <0..1|LABEL>',
      'from 0 or "trivial" to 1 or "hurt me"; FROM..TO rises through the set',
      difficulties,
    )
    .option('--paper <58|80>', 'the paper that it is sized for')
    .option('--rows <N>', 'rows, or the rings of a circle', wholeNumber('--rows', 1))
    .option('--cols <N>', 'columns', wholeNumber('--cols', 1))
    .option('--algorithm <NAME>', Object.keys(GENERATORS).join(', '), (name) => known(GENERATORS, name, 'generator'))
    .option('--shape <SHAPE>', Object.keys(SHAPES).join(', '), (name) => known(SHAPES, name, 'shape'))
    .addOption(new Option('--braid [0..1]', 'the share of dead ends to open into loops').preset('0.5').argParser(share))
    .option('--mask <MASK>', MASK_HELP)
    .option('--silhouette <NAME>', SILHOUETTE_HELP, (name) => known(PICTURES, name, 'silhouette'))
    .option('--reveal <NAME|WORD|PICTURE>', REVEAL_HELP)
    .option('--goal <centre|edge>', 'where the maze ends', spellGoal)
    .option(...RULE_FLAG)
    .option('--theme <NAME>', THEME_HELP)
    .option('--code <CODE>', 'the maze with this code')
    .option('--length <MM>', 'the maze of a scroll', wholeNumber('--length', 50, 3000))
    .option('--daily', 'the maze of the day')
    .option('--crayon', 'round, fat paths for a child under five')
    .option('--count <N>', 'how many', wholeNumber('--count', 1, 100_000), 1)
    .option('--format <FORMAT>', OUTPUT_FORMATS.join(', '))
    .option('-o, --output <FILE>', 'write to a file; its ending gives the format')
    .option('--page <SIZE>', 'a4 or letter, for pdf (default: a4)')
    .option('--per-page <1|2|4|6>', 'mazes on a page, for pdf')
    .option('--title <TEXT>', 'the heading, for pdf')
    .option('--names <FILE>', 'a maze for each name in a list or a CSV file, for pdf')
    .option(...COLUMN_FLAG)
    .option('--solution', 'mark the path')
    .option('--config <FILE>', 'the configuration')
    .action(run);
  examples(
    command,
    '--rows 8 --cols 12 --algorithm wilson',
    '--difficulty "pretty easy" --count 30 -o class.pdf',
    '--difficulty trivial..expert --count 12 --per-page 4 --title Friday -o set.pdf',
  );
}
