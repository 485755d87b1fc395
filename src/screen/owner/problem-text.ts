import type { Field, OwnerPage } from '../../api/owner.js';
import type { Key, Problem, Wording } from '../../api/problem.js';
import { messageOf, quote, sentence } from '../../base/errors.js';
import { msg, t, tn } from '../../base/i18n.js';
import { translatedOr } from '../language.js';

// Problems in the owner's words, which call a setting by its label on the page.

const LABELS: Record<string, string> = {
  language: msg('Language'),
  timezone: msg('Time zone'),
  'receipt.heading': msg('Heading'),
  'receipt.footer': msg('Footer'),
  'receipt.logo': msg('Logo'),
  'receipt.logo_width': msg("The logo's width"),
  'receipt.site': msg('A web site for phones'),
  'receipt.words': msg('Words'),
  'presses.only': msg('Who is it for?'),
  'presses.per_hour': msg('Receipts an hour'),
  'presses.quiet_hours': msg('Quiet hours'),
  'presses.welcome_hold': msg('Print the PIN at power-on'),
  printer: msg('The printer'),
  'server.phones': msg('What phones may do'),
  screen: msg('The screen'),
  schedule: msg('Times'),
  prizes: msg('Prizes'),
  copies: msg('Copies'),
  skip: msg('Begin at number'),
  buttons: msg('Further buttons'),
  dial: msg('The dial'),
};
const LIST_ENTRIES: Record<string, (index: number) => string> = {
  prizes: (index) => t('Prize {number}', { number: index + 1 }),
  schedule: (index) => t('Time {number}', { number: index + 1 }),
  buttons: (index) => t('Button {number}', { number: index + 2 }),
  dial: (index) => t('Dial position {number}', { number: index + 1 }),
};
const KINDS: Record<string, string> = {
  int: msg('{name} needs a whole number, such as 12.'),
  number: msg('{name} needs a number, such as 12.'),
  string: msg('{name} needs some text.'),
};
const NOT_ON_PAGE = {
  upload: msg('Choose a picture for the logo.'),
  printer: msg('Choose a printer from the list, or give an address such as 192.168.1.50.'),
  wiring: msg('Those buttons are not wired on this box.'),
};

/** An error that the box has described as data. */
export class BoxError extends Error {
  constructor(
    message: string,
    readonly reason: string,
    readonly problem: Problem | undefined,
  ) {
    super(message);
  }
}

function fieldLabel(fields: readonly Field[], [name, ...rest]: Key): string | undefined {
  const field = fields.find(({ key }) => key === name);
  if (field?.kind === 'group') return fieldLabel(field.fields, rest) ?? t(field.title);
  if (field?.kind === 'list' && rest.length > 0)
    return [`${t(field.title)} ${Number(rest[0]) + 1}`, fieldLabel(field.fields, rest.slice(1))]
      .filter(Boolean)
      .join(': ');
  if (name === 'weight') return t('Share');
  if (name === 'every') return t('Presses');
  return field && typeof rest[0] === 'number' ? `${t(field.title)} ${rest[0] + 1}` : field && t(field.title);
}

export function labelOf(key: Key, { modules }: OwnerPage): string {
  const place = key.findIndex((part) => typeof part === 'number');
  const allFields = modules.flatMap(({ fields }) => fields);
  let parts: (string | undefined)[];
  if (key[0] === 'modules') {
    const module = modules.find(({ id }) => id === key[1]);
    parts = [t(module?.title ?? String(key[1] ?? '')), fieldLabel(module?.fields ?? [], key.slice(2))];
  } else if (place > 0 && LIST_ENTRIES[key[0]])
    parts = [LIST_ENTRIES[key[0]](Number(key[place])), fieldLabel(allFields, key.slice(place + 1))];
  else parts = [t(LABELS[key.slice(0, 2).join('.')] ?? LABELS[key[0]] ?? '') || fieldLabel(allFields, key)];
  return parts.filter(Boolean).join(': ');
}

function wordingFor(page: OwnerPage): Wording {
  const about = (name: string, text: string): string => sentence(name ? `${name}: ${text}` : text);
  const named = (name: string): string => name || t('That');
  const amount = (limit: number, of: string): string =>
    of === 'string' ? tn(limit, '{count} letter', '{count} letters') : String(limit);
  return {
    'unknown-key': (name) => about(name, t('this box has no such setting')),
    'not-on-page': (name, { why }) => (why ? t(NOT_ON_PAGE[why]) : about(name, t('that cannot be set from this page'))),
    'set-by': (name, { origin }) => about(name, t('it is set by {origin}, so it cannot be changed here', { origin })),
    'wrong-type': (name, { expected }) =>
      t(KINDS[expected] ?? msg('{name} needs another kind of value.'), { name: named(name) }),
    'too-small': (name, { limit, of }) =>
      of === 'number' || of === 'int'
        ? t('{name} needs to be at least {limit}.', { name: named(name), limit })
        : t('{name} needs at least {limit}.', { name: named(name), limit: amount(limit, of) }),
    'too-big': (name, { limit, of }) => about(name, t('the most is {limit}', { limit: amount(limit, of) })),
    'not-a-choice': (name, { choices }) =>
      t('{name} needs one of these: {choices}.', { name: named(name), choices: choices.join(', ') }),
    'above-other': (name, { other }) =>
      t('{name} cannot be more than {other}.', { name, other: labelOf(other, page).split(': ').at(-1) }),
    invalid: (name, { detail }) => about(name, t(detail)),
    'no-module': (_, { module }) => t('The box has no {module} to print.', { module: quote(module) }),
    'no-such-word': (name, { word }) => about(name, t('nothing prints {word}', { word: quote(word) })),
    'nothing-to-print': () => t('Every share is 0, so a press would have nothing to print.'),
    'module-failed': (name, { detail }) => sentence(t('{name} cannot print: {detail}', { name, detail: t(detail) })),
    'module-warning': (name, { detail }) => about(name, t(detail)),
    'no-font'(name, { characters, fonts }): string {
      const says = characters
        ? t('The box has no font for {characters}, which will print as boxes.', {
            characters: quote(characters.join(' ')),
          })
        : t('The box has no font for some of its letters, which will print as boxes.');
      return `${about(name, says)} ${t('Ask whoever set it up to install {fonts}.', { fonts })}`;
    },
    'day-and-weekday': (name) => t('{name} prints only on a day that has both its date and its weekday.', { name }),
    'left-out': (name, { cause }, [section]) =>
      `${t('{name} is kept, but not in use.', { name: section === 'schedule' ? t('One of your times') : name || t('A setting') })} ${problemText(cause, page)}`,
    'not-restored'(name, { module }, [section]): string {
      if (module)
        return t('{name} was not restored: this box has no {module} to print.', { name, module: quote(module) });
      if (section === 'printer')
        return t("The backup's printer is not attached, so the box keeps the one that it has.");
      return t('{name} was not restored: it cannot be used on this box.', { name });
    },
    'same-times': (name) => t('{name} cannot begin and end at the same time.', { name }),
    'printer-not-ready': (_, { detail }) =>
      `${t('But that printer cannot print yet.')} ${translatedOr(detail, t('Check its power, its cable and its address.'))}`,
  };
}

export function problemText({ reason, key, values }: Problem, page: OwnerPage): string {
  return wordingFor(page)[reason](labelOf(key, page), values as never, key);
}

export function errorText(error: unknown, page: OwnerPage | undefined): string {
  return error instanceof BoxError && error.problem && page ? problemText(error.problem, page) : messageOf(error);
}
