import { format as joinPath, parse } from 'node:path';
import { type Command, Option } from 'commander';
import type { ConfigFlags } from '../../daemon/config/load.js';
import { InputError, known, quote } from '../../errors.js';
import { LABELS, levelOf, parseDifficulty } from '../../maze/difficulty/labels.js';
import { codeSeed, generate, mazeFromCode } from '../../maze/generate.js';
import { GENERATORS, type GeneratorName } from '../../maze/generators/index.js';
import { SHAPES, type Shape } from '../../maze/grids/index.js';
import type { Outline } from '../../maze/masks/outline.js';
import { SILHOUETTES, type Silhouette } from '../../maze/masks/silhouettes.js';
import type { Maze } from '../../maze/maze.js';
import { freshSeed } from '../../random.js';
import { examples, refuseWith, seed, wholeNumber } from '../flags.js';
import { MASK_HELP, ownOutline } from '../masks.js';
import { formatFor, OUTPUT_FORMATS, renderMaze, writeOutput } from '../output.js';

interface Flags extends ConfigFlags {
  seed?: number;
  difficulty?: number;
  rows?: number;
  cols?: number;
  algorithm?: GeneratorName;
  shape?: Shape;
  braid?: number;
  mask?: string;
  code?: string;
  length?: number;
  daily?: boolean;
  count: number;
  format?: string;
  output?: string;
  page: string;
  solution?: boolean;
}

const USUAL_SIDE = 20;

function share(text: string): number {
  if (text.trim() && Number(text) >= 0 && Number(text) <= 1) return Number(text);
  throw new InputError(`--braid needs a share of the dead ends from 0 to 1, not ${quote(text)}.`);
}

/** With only rows or only columns given, the other follows from the mask's proportions. */
function sizedMazes(flags: Flags, outline: Outline | undefined): (seed: number) => Maze {
  const { shape = 'square', algorithm = 'backtracker', braid } = flags;
  const mask = outline ? undefined : (flags.mask?.toLowerCase() as Silhouette | undefined);
  const [down, across] = SHAPES[shape].fit(1000, 1000 * ((outline ?? (mask && SILHOUETTES[mask]))?.aspect ?? 1));
  const ratio = flags.mask && shape !== 'circle' ? down / across : 1;
  const cols = flags.cols ?? (flags.rows ? Math.max(1, Math.round(flags.rows / ratio)) : USUAL_SIDE);
  const rows = flags.rows ?? Math.max(1, Math.round(cols * ratio));
  return (each) => generate({ shape, rows, cols, algorithm, braid, mask, seed: codeSeed(each) }, { outline });
}

async function mazesFor(flags: Flags): Promise<(seed: number) => Maze> {
  const { code, difficulty, shape, algorithm, mask, length, daily } = flags;
  refuseWith(flags, 'code', ['difficulty', 'rows', 'cols', 'algorithm', 'shape', 'braid', 'mask', 'length', 'daily']);
  for (const flag of ['difficulty', 'length', 'daily'] as const) refuseWith(flags, flag, ['rows', 'cols', 'braid']);
  if (code !== undefined) return () => mazeFromCode(code);
  const outline = await ownOutline(mask);
  if ([flags.rows, flags.cols, flags.braid].some((given) => given !== undefined)) return sizedMazes(flags, outline);
  const base = (await import('../../daemon/config/load.js')).loadConfig(flags);
  const config = (await import('../../daemon/config/page.js')).inForce(base);
  const mazeFor = (await import('../receipt-maze.js')).receiptMazes(
    config,
    { difficulty, shape, algorithm, length, daily, mask: outline ? undefined : mask },
    outline,
  );
  return (each) => {
    const maze = mazeFor(each);
    const wanted = difficulty === undefined || length ? maze.label : LABELS[levelOf(difficulty)];
    if (maze.label !== wanted)
      console.error(`No such maze on this paper is ${wanted}. This one measures ${maze.label}, and is labelled so.`);
    return maze;
  };
}

async function run(flags: Flags): Promise<void> {
  const { count, output, solution = false } = flags;
  const named = formatFor(flags.format, output);
  const mazeFor = await mazesFor(flags);
  const first = flags.seed ?? freshSeed();
  const mazeAt = (index: number): Maze => mazeFor(first + index);
  if (named === 'pdf') {
    const { PAGES, worksheets } = await import('../worksheets.js');
    const page = known(PAGES, flags.page, 'page size');
    return writeOutput(output, [
      worksheets(
        Array.from({ length: count }, (_, index) => mazeAt(index)),
        page,
      ),
    ]);
  }
  const render = (maze: Maze): Promise<string | Uint8Array> =>
    renderMaze(maze, named ?? (maze.grid.shape === 'square' ? 'posts' : 'json'), solution);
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
    throw new InputError(`Each ${named} needs a file of its own. Name one with -o, and they will be numbered.`);
  async function* parts(): AsyncGenerator<string | Uint8Array> {
    for (let index = 0; index < count; index++) {
      const maze = mazeAt(index);
      if (!named && maze.grid.shape === 'square')
        yield `${[maze.label, 'maze', maze.code].filter(Boolean).join(' ')}\n`;
      else if (index > 0 && named && named !== 'json') yield '\n';
      yield await render(maze);
    }
  }
  await writeOutput(output, parts());
}

export function define(command: Command): void {
  command
    .description('make mazes: by difficulty as on a receipt, by size, or from a code')
    .option('--seed <N>', 'the same seed gives the same maze', seed)
    .option('--difficulty <0..1|LABEL>', 'from 0 or "trivial" to 1 or "hurt me"', parseDifficulty)
    .option('--paper <58|80>', 'the paper that it is sized for')
    .option('--rows <N>', 'rows, or the rings of a circle', wholeNumber('--rows', 1))
    .option('--cols <N>', 'columns', wholeNumber('--cols', 1))
    .option('--algorithm <NAME>', Object.keys(GENERATORS).join(', '), (name) => known(GENERATORS, name, 'generator'))
    .option('--shape <SHAPE>', Object.keys(SHAPES).join(', '), (name) => known(SHAPES, name, 'shape'))
    .addOption(new Option('--braid [0..1]', 'the share of dead ends to open into loops').preset('0.5').argParser(share))
    .option('--mask <MASK>', MASK_HELP)
    .option('--code <CODE>', 'the maze with this code')
    .option('--length <MM>', 'the maze of a scroll', wholeNumber('--length', 50, 3000))
    .option('--daily', 'the maze of the day')
    .option('--count <N>', 'how many', wholeNumber('--count', 1, 100_000), 1)
    .option('--format <FORMAT>', OUTPUT_FORMATS.join(', '))
    .option('-o, --output <FILE>', 'write to a file; its ending gives the format')
    .option('--page <SIZE>', 'a4 or letter, for pdf', 'a4')
    .option('--solution', 'mark the path')
    .option('--config <FILE>', 'the configuration')
    .action(run);
  examples(command, '--rows 8 --cols 12 --algorithm wilson', '--difficulty "pretty easy" --count 30 -o class.pdf');
}
