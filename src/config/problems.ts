import type { Warnings } from '../api/owner.js';
import type { Key, Problem, ProblemValues, WordedProblem } from '../api/problem.js';
import { detailOf, InputError, phraseOf, quote, sentence } from '../base/errors.js';
import type { SettingName } from '../base/phrase.js';
import { type Phrase, phrase, pluralPhrase, together, withTechnical } from '../base/phrase.js';
import { counted } from '../base/plural.js';

/** Such as `schedule[1].cron`. Places in a list count from 1. */
export function keyText(key: Key): string {
  return key
    .map((part) => (typeof part === 'number' ? `[${part + 1}]` : `.${part}`))
    .join('')
    .slice(1);
}

type Values<Reason extends Problem['reason']> = ProblemValues[Reason];

/** How to word a problem: for a terminal, which knows a setting by its key, and for the owner, who knows it by its label. */
type Wording = {
  [Reason in Problem['reason']]: [
    terminal: (name: string, values: Values<Reason>, key: Key) => string,
    owner: (name: SettingName, values: Values<Reason>, key: Key) => Phrase,
  ];
};

const wrong = (name: string, why: string): string => sentence(`${name || 'The setting'} is wrong: ${why}`);
const didYouMean = (suggestion: string | undefined): string => (suggestion ? ` Did you mean "${suggestion}"?` : '');
const amount = (limit: number, of: string): string =>
  of === 'string' || of === 'array' ? counted(limit, of === 'string' ? 'character' : 'item') : String(limit);
const about = (name: SettingName, text: Phrase): Phrase =>
  name.setting.length > 0 ? phrase('{name}: {text}', { name, text }) : text;
const ownersAmount = (limit: number, of: string): Phrase | number =>
  of === 'string' ? pluralPhrase(limit, '{count} letter', '{count} letters') : limit;

const NOT_ON_PAGE = {
  upload: ['a logo has to be uploaded', phrase('Choose a picture for the logo.')],
  printer: [
    'choose a printer that was found, or give an address such as tcp://192.168.1.50:9100',
    phrase('Choose a printer from the list, or give an address such as 192.168.1.50.'),
  ],
  wiring: [
    'that pin is taken, or is not one that the page may use',
    phrase('The box cannot use one of these pins. Choose another.'),
  ],
} as const;

const NEEDS: Record<string, (name: SettingName) => Phrase> = {
  int: (name) => phrase('{name} needs a whole number, such as 12.', { name }),
  number: (name) => phrase('{name} needs a number, such as 12.', { name }),
  string: (name) => phrase('{name} needs some text.', { name }),
};

const WORDING: Wording = {
  'unknown-key': [
    (name, { suggestion }) => `${quote(name)} is not a setting.${didYouMean(suggestion)}`,
    (name) => about(name, phrase('this box has no such setting')),
  ],
  'not-on-page': [
    (name, { why }) =>
      why ? wrong(name, NOT_ON_PAGE[why][0]) : `${quote(name)} is not a setting of the owner's page.`,
    (name, { why }) => (why ? NOT_ON_PAGE[why][1] : about(name, phrase('that cannot be set from this page'))),
  ],
  'set-by': [
    (name, { origin }) => `${name} is set by ${origin}, so it cannot be changed here.`,
    (name, { origin }) => about(name, phrase('Locked by {origin}. Ask whoever set up the box.', { origin })),
  ],
  'wrong-type': [
    (name, { expected }) => wrong(name, `expected ${expected === 'int' ? 'a whole number' : expected}`),
    (name, { expected }) => NEEDS[expected]?.(name) ?? phrase('{name} needs another kind of value.', { name }),
  ],
  'too-small': [
    (name, { limit, of }) => wrong(name, `expected at least ${amount(limit, of)}`),
    (name, { limit, of }) =>
      of === 'number' || of === 'int'
        ? phrase('{name} needs to be at least {limit}.', { name, limit })
        : phrase('{name} needs at least {limit}.', { name, limit: ownersAmount(limit, of) }),
  ],
  'too-big': [
    (name, { limit, of }) => wrong(name, `expected at most ${amount(limit, of)}`),
    (name, { limit, of }) => about(name, phrase('the most is {limit}', { limit: ownersAmount(limit, of) })),
  ],
  'not-a-choice': [
    (name, { choices }) => wrong(name, `expected one of ${choices.map((each) => JSON.stringify(each)).join('|')}`),
    (name, { choices }) => phrase('{name} needs one of these: {choices}.', { name, choices }),
  ],
  'above-other': [
    (name, { other }) => wrong(name, `it is larger than ${other.at(-1)}`),
    (name, { other }) => phrase('{name} cannot be more than {other}.', { name, other: { setting: other.slice(-1) } }),
  ],
  invalid: [
    (name, { detail }) => (name ? wrong(name, detail) : sentence(detail)),
    (name, values) => about(name, values.phrase),
  ],
  'no-module': [
    (name, { module, suggestion }) =>
      `${name ? `${name}: ` : ''}There is no module called ${quote(module)}.${didYouMean(suggestion)}`,
    (_, { module }) => phrase('The box has no {module} to print.', { module: quote(module) }),
  ],
  'no-such-word': [
    (name, { word, suggestion }) => `${name} has ${quote(word)}, which no module prints.${didYouMean(suggestion)}`,
    (name, { word }) => about(name, phrase('nothing prints {word}', { word: quote(word) })),
  ],
  'nothing-to-print': [
    () => 'Every module has weight 0, so a press would have nothing to print.',
    () => phrase('Everything is set to 0, so a press would have nothing to print.'),
  ],
  'module-failed': [
    (name, { module, detail }, [section]) =>
      sentence(`The module ${module} failed${section === 'modules' ? '' : ` for ${name}`}: ${detail}`),
    (name, values) => phrase('{name} cannot print: {detail}', { name, detail: values.phrase }),
  ],
  'module-warning': [
    (name, { detail }) => (name ? `${name}: ${detail}` : detail),
    (name, values) => about(name, values.phrase),
  ],
  'no-font': [
    (name, { characters, fonts }) => {
      const which = characters ? quote(characters.join(' ')) : 'some of its characters';
      return `${name ? `${name}: ` : ''}The box has no font for ${which}, which will print as boxes. Run "sudo apt install ${fonts}", and restart mazebox.`;
    },
    (name, { characters }) => {
      const says = characters
        ? phrase('The box has no font for {characters}, which will print as boxes.', {
            characters: quote(characters.join(' ')),
          })
        : phrase('The box has no font for some of its letters, which will print as boxes.');
      return together(about(name, says), phrase('Write it with other letters.'));
    },
  ],
  'day-and-weekday': [
    (name) =>
      `${name} has a day of the month and a weekday, and prints only when both match. For either, as in crontab, write two schedules.`,
    (name) => phrase('{name} prints only on a day that has both its date and its weekday.', { name }),
  ],
  'left-out': [
    (name, { cause }) => `${name} is kept, but left out for now. ${problemText(cause)}`,
    (name, { cause }, [section]) =>
      together(
        phrase('{name} is kept, but not in use.', {
          name: section === 'schedule' ? phrase('One of your times') : name,
        }),
        problemPhrase(cause),
      ),
  ],
  'not-restored': [
    (name, { module }) =>
      `${name} was not restored: ${module ? `this box has no module called ${quote(module)}` : 'it cannot be used on this box'}.`,
    (name, { module }, [section]) => {
      if (module)
        return phrase('{name} was not restored: this box has no {module} to print.', { name, module: quote(module) });
      if (section === 'printer')
        return phrase("The backup's printer is not attached, so the box keeps the one that it has.");
      return phrase('{name} was not restored: it cannot be used on this box.', { name });
    },
  ],
  'same-times': [
    (name) => wrong(name, 'it begins and ends at the same time'),
    (name) => phrase('{name} cannot begin and end at the same time.', { name }),
  ],
  'printer-not-ready': [
    (_, { detail }) => `That printer cannot print yet. ${detail}`,
    (_, values) => together(phrase('But that printer cannot print yet.'), values.phrase),
  ],
};

export function problemText({ reason, key, values }: Problem): string {
  return WORDING[reason][0](keyText(key), values as never, key);
}

function problemPhrase(problem: Problem): Phrase {
  const { reason, key, values } = problem;
  return withTechnical(WORDING[reason][1]({ setting: key }, values as never, key), problemText(problem));
}

export function worded(problem: Problem): WordedProblem {
  return { ...problem, phrase: problemPhrase(problem) };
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
  return { warnings: problems.map(problemText), problems: problems.map(worded) };
}

/** A setting or an option is wrong. */
export class SettingError extends InputError {
  constructor(readonly problem: Problem) {
    super(problemPhrase(problem));
  }
}

/** Any error as a problem. One that is only a sentence is put down to `key`. */
export function problemOf(error: unknown, key: Key = []): Problem {
  return error instanceof SettingError ? error.problem : { reason: 'invalid', key, values: detailOf(phraseOf(error)) };
}
