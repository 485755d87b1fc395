import type { Field, OwnerPage } from '../../api/owner.js';
import type { Key } from '../../api/problem.js';
import { sentence } from '../../base/errors.js';
import { msg, t } from '../../base/i18n.js';
import type { Phrase } from '../../base/phrase.js';
import { withSettingNames } from '../language.js';

// What the owner's page calls each setting.

const LABELS: Record<string, string> = {
  language: msg('Language'),
  timezone: msg('Time zone'),
  'receipt.heading': msg('Heading'),
  'receipt.footer': msg('Footer'),
  'receipt.logo': msg('Logo'),
  'receipt.logo_width': msg("The logo's width"),
  'receipt.site': msg('A web site for phones'),
  'receipt.words': msg('Words'),
  'receipt.locale': msg('Capitals'),
  'presses.only': msg('Who is it for?'),
  'presses.per_hour': msg('Receipts an hour'),
  'presses.quiet_hours': msg('Quiet hours'),
  'presses.welcome_hold': msg('Print the PIN at power-on'),
  printer: msg('The printer'),
  'printer.heat': msg('Darkness'),
  'printer.feed_mm': msg('Millimetres to feed at the end'),
  button: msg('The lamp'),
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

function fieldLabel(fields: readonly Field[], [name, ...rest]: Key): string | undefined {
  const field = fields.find(({ key }) => key === name);
  if (field?.kind === 'group') return fieldLabel(field.fields, rest) ?? t(field.title);
  if (field?.kind === 'list' && rest.length > 0)
    return [`${t(field.title)} ${Number(rest[0]) + 1}`, fieldLabel(field.fields, rest.slice(1))]
      .filter(Boolean)
      .join(': ');
  if (name === 'weight') return t('How often');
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

/** Returns a phrase as a sentence in which each setting has its label. */
export function inOwnersWords(message: Phrase, page: OwnerPage | undefined): string {
  return sentence(withSettingNames((key) => (page && labelOf(key, page)) || t('A setting')).t(message));
}
