import type { ModuleListing, PressRequest } from '../api/public.js';
import { UsageError } from '../base/errors.js';
import { freshSeed } from '../base/random.js';
import { DEFAULT_MODULE } from '../config/receipt-spec.js';
import type { Config } from '../config/schema.js';
import { compactText, type OpenOptions } from '../maze/formats/index.js';
import { withStoredChanges } from '../store/page-changes.js';
import type { CommandBox } from './command-box.js';
import { refuseWith } from './flags.js';
import { loadMaze } from './input.js';
import { namesFile, ownPicturesOf } from './masks.js';

const CHOOSING = [
  'difficulty',
  'shape',
  'algorithm',
  'mask',
  'silhouette',
  'reveal',
  'goal',
  'length',
  'daily',
  'crayon',
  'rule',
] as const;
/** Each of these is short for `--option`, in any module that has the option. */
const SHORT_FORMS = [...CHOOSING, 'code', 'theme', 'title', 'solution', 'miniKey'] as const;
/** More squares than any paper has room for. */
const MAX_PRINTED_CELLS = 3_000_000;

type Options = Record<string, unknown>;

export interface RequestFlags extends OpenOptions, Partial<Record<(typeof SHORT_FORMS)[number], unknown>> {
  option?: Options;
  file?: string;
  draft?: boolean;
}

/** The option that a flag stands for: `mini_key` for `--mini-key`, which commander calls `miniKey`. */
function optionOf(flag: string): string {
  return flag.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

/** Whether a module has an option. One whose schema lists no options is assumed to. */
function takes({ id, schema }: ModuleListing, flag: string): boolean {
  if (flag === 'file') return id === DEFAULT_MODULE;
  const isOpen = schema.additionalProperties !== undefined && schema.additionalProperties !== false;
  return isOpen || !schema.properties || optionOf(flag) in (schema.properties as object);
}

/**
 * Reads the files that the maze's flags name, as the daemon opens no file for a client, and applies the square default.
 */
async function mazeOptions(
  options: Options,
  flags: RequestFlags,
  config: Config,
  box: CommandBox,
): Promise<(seed?: number) => Options> {
  refuseWith(flags, 'code', [...CHOOSING, 'file']);
  refuseWith(flags, 'file', CHOOSING);
  refuseWith(flags, 'crayon', ['shape', 'mask', 'silhouette', 'reveal', 'goal', 'length', 'rule']);
  if (flags.file !== undefined) {
    const maze = await loadMaze(flags.file, flags);
    if (maze.grid.size > MAX_PRINTED_CELLS)
      throw new UsageError(
        `The maze has ${maze.grid.rows} rows and ${maze.grid.cols} columns, too many for any paper.`,
      );
    return () => ({ ...options, ...(maze.code ? { code: maze.code } : { maze: compactText(maze) }) });
  }
  const configured = box.modules.find(({ id }) => id === DEFAULT_MODULE)?.configured ?? [];
  const hasShape = [...configured, ...Object.keys(options)].some((key) => key === 'shape' || key === 'shapes');
  const asked: Options = hasShape ? options : { shape: 'square', ...options };
  if (!namesFile(asked)) return () => asked;
  const { receiptMazes } = await import('./receipt-maze.js');
  const mazeFor = receiptMazes(withStoredChanges(config), asked, await ownPicturesOf(asked), box.printer.dots);
  const { mask: _mask, reveal: _reveal, ...rest } = asked;
  return (seed = freshSeed()) => ({ ...rest, daily: false, maze: compactText(mazeFor(seed)) });
}

/** The request that `print`'s flags make, for each seed. */
export async function requestsFor(
  named: string | undefined,
  flags: RequestFlags,
  config: Config,
  box: CommandBox,
): Promise<(seed?: number) => PressRequest> {
  const short = SHORT_FORMS.filter((flag) => flag in flags);
  const options = { ...flags.option, ...Object.fromEntries(short.map((flag) => [optionOf(flag), flags[flag]])) };
  const module = named ?? (Object.keys(options).length > 0 || 'file' in flags ? DEFAULT_MODULE : undefined);
  const listing = box.modules.find(({ id }) => id === module);
  for (const flag of [...short, ...('file' in flags ? ['file'] : [])]) {
    const takers = box.modules.filter((each) => takes(each, flag)).map(({ id }) => id);
    if (listing && !takes(listing, flag))
      throw new UsageError(
        `--${optionOf(flag).replaceAll('_', '-')} is for the ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(takers)} module, not ${module}.`,
      );
  }
  const optionsFor =
    module === DEFAULT_MODULE ? await mazeOptions(options, flags, config, box) : (): Options => options;
  return (seed) => ({ module, seed, draft: flags.draft, options: optionsFor(seed) });
}
