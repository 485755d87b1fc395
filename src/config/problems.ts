import type { Warnings } from '../api/owner.js';
import type { Key, Problem, Wording } from '../api/problem.js';
import { InputError, messageOf, quote, sentence } from '../base/errors.js';
import { counted } from '../base/plural.js';

// Problems in the words of the command line and the log, which call a setting by its key.

/** Such as `schedule[1].cron`. Places in a list count from 1. */
export function keyText(key: Key): string {
  return key
    .map((part) => (typeof part === 'number' ? `[${part + 1}]` : `.${part}`))
    .join('')
    .slice(1);
}

const wrong = (name: string, why: string): string => sentence(`${name || 'The setting'} is wrong: ${why}`);
const didYouMean = (suggestion: string | undefined): string => (suggestion ? ` Did you mean "${suggestion}"?` : '');
const amount = (limit: number, of: string): string =>
  of === 'string' || of === 'array' ? counted(limit, of === 'string' ? 'character' : 'item') : String(limit);

const NOT_ON_PAGE = {
  upload: 'a logo has to be uploaded',
  printer: 'choose a printer that was found, or give an address such as tcp://192.168.1.50:9100',
  wiring: 'which pins are wired is set in the configuration file',
};

const WORDING: Wording = {
  'unknown-key': (name, { suggestion }) => `${quote(name)} is not a setting.${didYouMean(suggestion)}`,
  'not-on-page': (name, { why }) =>
    why ? wrong(name, NOT_ON_PAGE[why]) : `${quote(name)} is not a setting of the owner's page.`,
  'set-by': (name, { origin }) => `${name} is set by ${origin}, so it cannot be changed here.`,
  'wrong-type': (name, { expected }) => wrong(name, `expected ${expected === 'int' ? 'a whole number' : expected}`),
  'too-small': (name, { limit, of }) => wrong(name, `expected at least ${amount(limit, of)}`),
  'too-big': (name, { limit, of }) => wrong(name, `expected at most ${amount(limit, of)}`),
  'not-a-choice': (name, { choices }) =>
    wrong(name, `expected one of ${choices.map((each) => JSON.stringify(each)).join('|')}`),
  'above-other': (name, { other }) => wrong(name, `it is larger than ${other.at(-1)}`),
  invalid: (name, { detail }) => (name ? wrong(name, detail) : sentence(detail)),
  'no-module': (name, { module, suggestion }) =>
    `${name ? `${name}: ` : ''}There is no module called ${quote(module)}.${didYouMean(suggestion)}`,
  'no-such-word': (name, { word, suggestion }) =>
    `${name} has ${quote(word)}, which no module prints.${didYouMean(suggestion)}`,
  'nothing-to-print': () => 'Every module has weight 0, so a press would have nothing to print.',
  'module-failed': (name, { module, detail }, [section]) =>
    sentence(`The module ${module} failed${section === 'modules' ? '' : ` for ${name}`}: ${detail}`),
  'module-warning': (name, { detail }) => (name ? `${name}: ${detail}` : detail),
  'no-font': (name, { characters, fonts }) => {
    const which = characters ? quote(characters.join(' ')) : 'some of its characters';
    return `${name ? `${name}: ` : ''}The box has no font for ${which}, which will print as boxes. Run "sudo apt install ${fonts}", and restart mazebox.`;
  },
  'day-and-weekday': (name) =>
    `${name} has a day of the month and a weekday, and prints only when both match. For either, as in crontab, write two schedules.`,
  'left-out': (name, { cause }) => `${name} is kept, but left out for now. ${problemText(cause)}`,
  'not-restored': (name, { module }) =>
    `${name} was not restored: ${module ? `this box has no module called ${quote(module)}` : 'it cannot be used on this box'}.`,
  'same-times': (name) => wrong(name, 'it begins and ends at the same time'),
  'printer-not-ready': (_, { detail }) => `That printer cannot print yet. ${detail}`,
};

export function problemText({ reason, key, values }: Problem): string {
  return WORDING[reason](keyText(key), values as never, key);
}

/** The problem of some characters that no font has. Those of a private text are not named. */
export function noFont(key: Key, missing: string[], isPrivate = false): Problem {
  const isEastAsian = (sign: string): boolean =>
    /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}\uff00-\uffef]/u.test(sign);
  const fonts = [...new Set(missing.map((sign) => (isEastAsian(sign) ? 'fonts-noto-cjk' : 'fonts-noto-core')))].join(
    ' ',
  );
  return { reason: 'no-font', key, values: { characters: isPrivate ? undefined : missing, fonts } };
}

export function asWarnings(problems: Problem[]): Warnings {
  return { warnings: problems.map(problemText), problems };
}

/** A setting or an option is wrong. */
export class SettingError extends InputError {
  constructor(readonly problem: Problem) {
    super(problemText(problem));
  }
}

/** Any error as a problem. One that is only a sentence is put down to `key`. */
export function problemOf(error: unknown, key: Key = []): Problem {
  return error instanceof SettingError
    ? error.problem
    : { reason: 'invalid', key, values: { detail: messageOf(error) } };
}
