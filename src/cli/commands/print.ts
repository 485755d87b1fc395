import type { Command } from 'commander';
import type { ConfigFlags } from '../../daemon/config/load.js';
import type { Config } from '../../daemon/config/schema.js';
import { InputError } from '../../errors.js';
import { decodeCode } from '../../maze/code.js';
import { parseDifficulty } from '../../maze/difficulty/labels.js';
import { compactText, type OpenOptions } from '../../maze/formats/index.js';
import { freshSeed } from '../../random.js';
import type { PressRequest, ReceiptRecord } from '../../server/api.js';
import { examples, printerFlags, readingFlags, refuseWith, seed, wholeNumber } from '../flags.js';
import { loadMaze } from '../input.js';
import { isPictureMask, MASK_HELP, ownOutline } from '../masks.js';
import { say } from '../say.js';

interface Flags extends ConfigFlags, OpenOptions {
  seed?: number;
  difficulty?: number;
  code?: string;
  file?: string;
  shape?: string;
  algorithm?: string;
  mask?: string;
  length?: number;
  daily?: boolean;
  solution?: boolean;
  draft?: boolean;
  count: number;
  json?: boolean;
}

const CHOOSING = ['difficulty', 'shape', 'algorithm', 'mask', 'length', 'daily'] as const;
/** More squares than any paper has room for. */
const MAX_PRINTED_CELLS = 3_000_000;

/** The request for each seed. */
async function requests(
  named: string | undefined,
  flags: Flags,
  config: Config,
): Promise<(seed: number | undefined) => PressRequest> {
  const { difficulty, code, file, algorithm, mask, length, daily, solution, draft } = flags;
  const mazeFlag = [...CHOOSING, 'code', 'file', 'solution'].find((flag) => flag in flags);
  if (mazeFlag && named && named !== 'maze')
    throw new InputError(`--${mazeFlag} is for the maze module, not ${named}.`);
  if (!mazeFlag && named !== 'maze') return (each) => ({ module: named, seed: each, draft });
  refuseWith(flags, 'code', [...CHOOSING, 'file']);
  refuseWith(flags, 'file', CHOOSING);
  const common = { module: 'maze', solution, draft };
  if (code !== undefined && decodeCode(code)) return () => ({ ...common, code });
  if (file !== undefined) {
    const maze = await loadMaze(file, flags);
    if (maze.grid.size > MAX_PRINTED_CELLS)
      throw new InputError(
        `The maze has ${maze.grid.rows} rows and ${maze.grid.cols} columns, too many for any paper.`,
      );
    return () => ({ ...common, ...(maze.code ? { code: maze.code } : { maze: compactText(maze) }) });
  }
  const options = { difficulty, shape: flags.shape ?? 'square', algorithm, length, daily };
  if (mask === undefined || !isPictureMask(mask)) return (each) => ({ ...common, ...options, mask, seed: each });
  // The daemon opens no file for a client, so the maze is made here.
  const mazeFor = (await import('../receipt-maze.js')).receiptMazes(config, options, await ownOutline(mask));
  return (each) => ({ ...common, maze: compactText(mazeFor(each ?? freshSeed())) });
}

function describe({ module, state, maze, facts, mm }: ReceiptRecord, uri: string): string {
  const what = [module, maze?.label, maze?.code, ...Object.values(facts ?? {}).map((fact) => JSON.stringify(fact))]
    .filter(Boolean)
    .join(' ');
  return `${state === 'printed' ? 'Printed' : 'Sent'} ${what} (${mm} mm) ${uri.startsWith('mock:') ? `on the mock printer, as a PNG in ${uri.slice('mock:'.length)}` : `to ${uri}`}`;
}

async function print(module: string | undefined, flags: Flags): Promise<void> {
  const config = (await import('../../daemon/config/load.js')).loadConfig(flags);
  const requestFor = await requests(module, flags, config);
  const desk = await (await import('../print-desk.js')).openDesk(config, flags.paper !== undefined);
  try {
    for (let i = 0; i < flags.count; i++) {
      const record = await desk.print(requestFor(flags.seed === undefined ? undefined : flags.seed + i));
      if (flags.json) say(JSON.stringify(record));
      if (record.reason) throw new Error(record.reason);
      if (!flags.json) say(describe(record, desk.uri));
    }
  } finally {
    await desk.close();
  }
}

export function define(command: Command): void {
  command
    .description('print a receipt')
    .argument('[module]', 'maze, eight-ball or one of your own (default: as the button)');
  printerFlags(command)
    .option('--seed <N>', 'the same seed gives the same receipt', seed)
    .option('--difficulty <0..1|LABEL>', 'from 0 or "trivial" to 1 or "hurt me"', parseDifficulty)
    .option('--code <CODE>', 'the maze with this code')
    .option('--file <MAZE>', 'a maze file, or a built-in maze')
    .option('--shape <SHAPE>', 'square, hex, triangle or circle')
    .option('--algorithm <NAME>', 'the generator')
    .option('--mask <MASK>', MASK_HELP)
    .option('--length <MM>', 'a scroll, up to 3000 mm', wholeNumber('--length', 50, 3000))
    .option('--daily', 'the maze of the day')
    .option('--solution', 'mark the path')
    .option('--draft', 'half resolution, for a slow link')
    .option('--no-draft', "full resolution, whatever the printer's profile says")
    .option('--count <N>', 'how many', wholeNumber('--count', 1, 10_000), 1)
    .option('--json', 'a JSON line for each receipt');
  examples(
    readingFlags(command).action(print),
    'maze --difficulty expert --printer mock:receipts',
    '--file small-maze --solution',
  );
}
