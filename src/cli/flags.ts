import type { Command } from 'commander';
import { quote, UsageError } from '../base/errors.js';
import type { Place } from '../maze/grids/grid.js';

export function wholeNumber(
  flag: string,
  least: number,
  most: number = Number.MAX_SAFE_INTEGER,
): (text: string) => number {
  return (text) => {
    const value = /^[-+]?\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    const range = least < 0 ? '' : most < Number.MAX_SAFE_INTEGER ? ` from ${least} to ${most}` : ` from ${least}`;
    throw new UsageError(`${flag} needs a whole number${range}, not ${quote(text)}.`);
  };
}

export const seed: (text: string) => number = wholeNumber('--seed', Number.MIN_SAFE_INTEGER);

function place(flag: string): (text: string) => Place {
  return (text) => {
    const [, row, col] = /^\s*(-?\d+)\s*,\s*(-?\d+)\s*$/.exec(text) ?? [];
    if (!row)
      throw new UsageError(`${flag} needs ROW,COL counted from 1 at the top left, such as 1,4, not ${quote(text)}.`);
    return [Number(row), Number(col)];
  };
}

export const READING_FLAGS = ['start', 'end', 'invert', 'pixels'] as const;

/** The flags of every command that opens a maze. */
export function readingFlags(command: Command): Command {
  return command
    .option('--start <R,C>', 'the start, counted from 1 at the top left', place('--start'))
    .option('--end <R,C>', 'the end', place('--end'))
    .option('--invert', 'in a grid of digits or an image, 1 or dark is the floor')
    .option('--pixels', 'read a picture as a square for each pixel, whatever it shows');
}

export const COLUMN_FLAG = [
  '--column <HEADING|NUMBER|all>',
  "the list's column to take, from 1; all makes every cell an entry",
] as const;

/** The flags of every command that may use the printer. */
export function languageFlag(command: Command): Command {
  return command.option('--language <en|es|fr|de>', 'the language of what is printed and shown');
}

export function printerFlags(command: Command): Command {
  return languageFlag(command)
    .option('--config <FILE>', 'the configuration (default: ./mazebox.toml, else /etc/mazebox/config.toml)')
    .option('--printer <URI>', 'usb, a device, serial:DEVICE?baud=N, tcp://HOST:9100, mock:DIR or file:PATH')
    .option('--profile <NAME>', "the printer's model, such as csn-a2")
    .option('--paper <58|80>', "the paper's width in millimetres")
    .option('--state <DIR>', 'where the journal is kept');
}

export function examples(command: Command, ...lines: string[]): Command {
  return command.addHelpText(
    'after',
    `\nExample${lines.length > 1 ? 's' : ''}:\n${lines.map((line) => `  mazebox ${command.name()} ${line}`.trimEnd()).join('\n')}`,
  );
}

/** Refuses flags that cannot go with another. */
export function refuseWith<Flags extends object>(
  flags: Flags,
  flag: keyof Flags & string,
  others: readonly (keyof Flags & string)[],
): void {
  const clash = others.find((other) => flags[other] !== undefined);
  if (flags[flag] !== undefined && clash) throw new UsageError(`--${flag} and --${clash} cannot be used together.`);
}

/** Refuses flags that would be ignored unless something holds. `why` ends a sentence that begins with the flag. */
export function refuseUnless<Flags extends object>(
  holds: unknown,
  flags: Flags,
  names: readonly (keyof Flags & string)[],
  why: string,
): void {
  const ignored = holds ? undefined : names.find((name) => flags[name] !== undefined);
  if (ignored) throw new UsageError(`--${ignored.replace(/[A-Z]/g, '-$&').toLowerCase()} ${why}.`);
}
