import type { Field, OwnerPage } from '../../api/owner.js';
import type { Key, Problem, Wording } from '../../api/problem.js';
import { messageOf, quote, sentence } from '../../base/errors.js';

// Problems in the owner's words, which call a setting by its label on the page.

const LABELS: Record<string, string> = {
  timezone: 'Time zone',
  'receipt.heading': 'Heading',
  'receipt.footer': 'Footer',
  'receipt.logo': 'Logo',
  'receipt.logo_width': "The logo's width",
  'receipt.site': 'A web site for phones',
  'receipt.words': 'Words',
  'presses.per_hour': 'Receipts an hour',
  'presses.quiet_hours': 'Quiet hours',
  'presses.welcome_hold': 'Print the PIN at power-on',
  printer: 'The printer',
  'server.phones': 'What phones may do',
  screen: 'The screen',
  schedule: 'Times',
  prizes: 'Prizes',
  copies: 'Copies',
  skip: 'Begin at number',
  buttons: 'Further buttons',
  dial: 'The dial',
};
const LIST_ENTRIES: Record<string, (index: number) => string> = {
  prizes: (index) => `Prize ${index + 1}`,
  schedule: (index) => `Time ${index + 1}`,
  buttons: (index) => `Button ${index + 2}`,
  dial: (index) => `Dial position ${index + 1}`,
};
const KINDS: Record<string, string> = {
  int: 'a whole number, such as 12',
  number: 'a number, such as 12',
  string: 'some text',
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
  if (field?.kind === 'group') return fieldLabel(field.fields, rest) ?? field.title;
  if (field?.kind === 'list' && rest.length > 0)
    return [`${field.title} ${Number(rest[0]) + 1}`, fieldLabel(field.fields, rest.slice(1))]
      .filter(Boolean)
      .join(': ');
  if (name === 'weight') return 'Share';
  if (name === 'every') return 'Presses';
  return field && typeof rest[0] === 'number' ? `${field.title} ${rest[0] + 1}` : field?.title;
}

export function labelOf(key: Key, { modules }: OwnerPage): string {
  const place = key.findIndex((part) => typeof part === 'number');
  const allFields = modules.flatMap(({ fields }) => fields);
  let parts: (string | undefined)[];
  if (key[0] === 'modules') {
    const module = modules.find(({ id }) => id === key[1]);
    parts = [module?.title ?? String(key[1] ?? ''), fieldLabel(module?.fields ?? [], key.slice(2))];
  } else if (place > 0 && LIST_ENTRIES[key[0]])
    parts = [LIST_ENTRIES[key[0]](Number(key[place])), fieldLabel(allFields, key.slice(place + 1))];
  else parts = [LABELS[key.slice(0, 2).join('.')] ?? LABELS[key[0]] ?? fieldLabel(allFields, key)];
  return parts.filter(Boolean).join(': ');
}

function wordingFor(page: OwnerPage): Wording {
  const about = (name: string, text: string): string => sentence(name ? `${name}: ${text}` : text);
  const needs = (name: string, what: string): string => `${name || 'That'} needs ${what}.`;
  const amount = (limit: number, of: string): string =>
    of === 'string' ? `${limit} letter${limit === 1 ? '' : 's'}` : String(limit);
  const NOT_ON_PAGE = {
    upload: 'Choose a picture for the logo.',
    printer: 'Choose a printer from the list, or give an address such as 192.168.1.50.',
    wiring: 'Those buttons are not wired on this box.',
  };
  return {
    'unknown-key': (name) => about(name, 'this box has no such setting'),
    'not-on-page': (name, { why }) => (why ? NOT_ON_PAGE[why] : about(name, 'that cannot be set from this page')),
    'set-by': (name, { origin }) => about(name, `it is set by ${origin}, so it cannot be changed here`),
    'wrong-type': (name, { expected }) => needs(name, KINDS[expected] ?? 'another kind of value'),
    'too-small': (name, { limit, of }) =>
      needs(name, `${of === 'number' || of === 'int' ? 'to be ' : ''}at least ${amount(limit, of)}`),
    'too-big': (name, { limit, of }) => about(name, `the most is ${amount(limit, of)}`),
    'not-a-choice': (name, { choices }) => needs(name, `one of these: ${choices.join(', ')}`),
    'above-other': (name, { other }) => `${name} cannot be more than ${labelOf(other, page).split(': ').at(-1)}.`,
    invalid: (name, { detail }) => about(name, detail),
    'no-module': (_, { module }) => `The box has no ${quote(module)} to print.`,
    'no-such-word': (name, { word }) => about(name, `nothing prints ${quote(word)}`),
    'nothing-to-print': () => 'Every share is 0, so a press would have nothing to print.',
    'module-failed': (name, { detail }) => sentence(`${name} cannot print: ${detail}`),
    'module-warning': (name, { detail }) => about(name, detail),
    'no-font': (name, { characters }) =>
      about(
        name,
        `The box has no font for ${characters ? quote(characters.join(' ')) : 'some of its letters'}, which will print as boxes`,
      ),
    'day-and-weekday': (name) => `${name} prints only on a day that has both its date and its weekday.`,
    'left-out': (name, { cause }, [section]) =>
      `${section === 'schedule' ? 'One of your times' : name || 'A setting'} is kept, but not in use. ${problemText(cause, page)}`,
    'not-restored'(name, { module }, [section]): string {
      if (module) return `${name} was not restored: this box has no ${quote(module)} to print.`;
      if (section === 'printer') return "The backup's printer is not attached, so the box keeps the one that it has.";
      return `${name} was not restored: it cannot be used on this box.`;
    },
    'same-times': (name) => `${name} cannot begin and end at the same time.`,
    'printer-not-ready': (_, { detail }) => `But that printer cannot print yet. ${detail}`,
  };
}

export function problemText({ reason, key, values }: Problem, page: OwnerPage): string {
  return wordingFor(page)[reason](labelOf(key, page), values as never, key);
}

export function errorText(error: unknown, page: OwnerPage | undefined): string {
  return error instanceof BoxError && error.problem && page ? problemText(error.problem, page) : messageOf(error);
}
