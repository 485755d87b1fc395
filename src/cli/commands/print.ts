import type { Command } from 'commander';
import { quote, UsageError } from '../../base/errors.js';
import type { ConfigFlags } from '../../config/load.js';
import {
  COLUMN_FLAG,
  examples,
  printerFlags,
  READING_FLAGS,
  readingFlags,
  refuseUnless,
  refuseWith,
  seed,
  wholeNumber,
} from '../flags.js';
import { MASK_HELP, REVEAL_HELP, RULE_FLAG, SILHOUETTE_HELP, spellGoal, THEME_HELP } from '../masks.js';
import type { BatchFlags } from '../print-batch.js';
import type { RequestFlags } from '../print-request.js';

interface Flags extends ConfigFlags, RequestFlags, BatchFlags {
  names?: string;
  column?: string;
}

function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function addOption(pair: string, before: Record<string, unknown> = {}): Record<string, unknown> {
  const [, key, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
  if (!key) throw new UsageError(`--option needs KEY=VALUE, such as angle=30, not ${quote(pair)}.`);
  return { ...before, [key]: jsonOrText(value) };
}

async function print(module: string | undefined, flags: Flags): Promise<void> {
  refuseWith(flags, 'names', ['count', 'copies']);
  refuseWith(flags, 'copies', ['count']);
  refuseWith(flags, 'shaped', ['same', 'code', 'file', 'mask', 'silhouette', 'reveal', 'crayon', 'length', 'rule']);
  refuseWith(flags, 'crayon', ['difficulty']);
  refuseWith(flags, 'seed', ['code', 'file', 'daily']);
  refuseUnless(!flags.solution, flags, ['miniKey'], 'is for a puzzle, and not for its --solution');
  refuseUnless(flags.names, flags, ['same', 'shaped', 'column', 'keys'], 'needs --names');
  refuseUnless(flags.file, flags, READING_FLAGS, 'needs --file');
  if (flags.shaped && (module ?? 'maze') !== 'maze')
    throw new UsageError(`--shaped is for the maze module, not ${module}.`);
  const children =
    flags.names === undefined
      ? undefined
      : await (await import('../list-file.js')).readNamesFile(flags.names, flags.column);
  const config = (await import('../../config/load.js')).loadConfig(flags);
  const box = await (await import('../command-box.js')).openBox(config, flags);
  try {
    const requestFor = await (await import('../print-request.js')).requestsFor(module, flags, config, box);
    await (await import('../print-batch.js')).printAll(box, requestFor, children, flags);
  } finally {
    await box.close();
  }
}

export function define(command: Command): void {
  command
    .description('print a receipt')
    .argument(
      '[module]',
      'maze, eight-ball, sudoku, word-search, cards, note or one of your own (default: as the button)',
    );
  printerFlags(command)
    .option('--seed <N>', 'the same seed gives the same receipt', seed)
    .option('--option <KEY=VALUE>', "any of the module's options, as JSON or as text; repeatable", addOption)
    .option('--difficulty <0..1|LABEL>', 'for any puzzle, from 0 or "trivial" to 1 or "hurt me"', jsonOrText)
    .option('--code <CODE>', 'the maze with this code')
    .option('--file <MAZE>', 'a maze file, or a built-in maze')
    .option('--shape <SHAPE>', 'square, hex, triangle, circle or weave')
    .option('--algorithm <NAME>', 'the generator')
    .option('--mask <MASK>', MASK_HELP)
    .option('--silhouette <NAME>', SILHOUETTE_HELP)
    .option('--reveal <NAME|WORD|PICTURE>', REVEAL_HELP)
    .option('--goal <centre|edge>', 'where the maze ends', spellGoal)
    .option(...RULE_FLAG)
    .option('--theme <NAME>', THEME_HELP)
    .option('--title <TEXT>', 'a line above the maze')
    .option('--length <MM>', 'a scroll, up to 3000 mm', wholeNumber('--length', 50, 3000))
    .option('--daily', 'the maze of the day')
    .option('--crayon', 'round, fat paths for a child under five')
    .option('--mini-key', 'a small answer at the foot, upside down')
    .option('--solution', 'show the answer')
    .option('--draft', 'half resolution, for a slow link')
    .option('--no-draft', "full resolution, whatever the printer's profile says")
    .option('--count <N>', 'how many', wholeNumber('--count', 1, 10_000))
    .option('--copies <N>', 'this many of the same receipt', wholeNumber('--copies', 1, 10_000))
    .option('--names <FILE>', 'a receipt for each name in a list or a CSV file, with the name on top')
    .option(...COLUMN_FLAG)
    .option('--same', 'with --names: the same for everyone, as for a race')
    .option('--shaped', 'with --names: each maze in the shape of its name')
    .option('--keys', 'with --names: print the answer keys at the end (at a terminal, it asks)')
    .option('--no-keys', 'do not ask')
    .option('--json', 'a JSON line for each receipt');
  examples(
    readingFlags(command).action(print),
    'maze --difficulty expert --printer mock:receipts',
    '--file small-maze --solution',
    `eight-ball --option 'answers=["Yes", "No"]'`,
  );
}
