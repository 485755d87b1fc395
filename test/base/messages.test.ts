import { readFileSync } from 'node:fs';
import { po } from 'gettext-parser';
import { describe, expect, test } from 'vitest';
import { findMessages } from '../../scripts/messages.js';
import { LANGUAGES, languageOf, translator } from '../../src/base/i18n.js';
import { messagesOf } from '../../src/base/messages.js';
import { LABELS } from '../../src/index.js';

const found = await findMessages();
const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

describe.each(Object.keys(LANGUAGES).slice(1))('locales/%s.po', (language) => {
  const { '': _, ...entries } = po.parse(readFileSync(`locales/${language}.po`, 'utf8')).translations[''];

  test('has every message, and no other', () => {
    expect([...found.keys()].filter((id) => !entries[id]?.msgstr.every(Boolean))).toEqual([]);
    expect(Object.keys(entries).filter((id) => !found.has(id))).toEqual([]);
  });

  test('keeps the placeholders, and has both forms of a count', () => {
    for (const { msgid, msgstr } of Object.values(entries)) {
      expect(msgstr, msgid).toHaveLength(found.get(msgid)?.plural ? 2 : 1);
      for (const text of msgstr) expect(placeholders(text), msgid).toEqual(placeholders(msgid));
    }
  });

  test('has twelve labels of its own, an answer for each riddle, and every letter on the keyboard', () => {
    const { t } = translator(language, messagesOf(language));
    expect(new Set([...LABELS, ...LABELS.map((label) => t(label))]).size).toBe(24);
    for (const riddle of [...found.keys()].filter((id) => id.includes('? | '))) expect(t(riddle)).toMatch(/\? \| \S/);
    const rows = ['qwertyuiop', "asdfghjkl'", 'zxcvbnm!'].map((row) => t(row));
    expect(rows.map((row) => row.length)).toEqual([10, 10, 8]);
    expect(new Set(rows.join('').match(/[a-z]/g)).size).toBe(26);
  });
});

test.each([
  ['en', 0, '0 turns'],
  ['fr', 0, '0 virage'],
  ['de', 0, '0 Drehungen'],
  ['es', 1, '1 giro'],
])('in %s a count of %i reads "%s"', (language, count, text) => {
  expect(translator(language, messagesOf(language)).tn(count, '{count} turn', '{count} turns')).toBe(text);
});

test("a value is not read for placeholders, and a text is not taken for one of Object's own names", () => {
  const { t } = translator('de', messagesOf('de'));
  expect(t('On {network}', { network: '{network} $&' })).toBe('In {network} $&');
  expect(t('constructor')).toBe('constructor');
});

test("the first of a browser's languages that has a translation is chosen", () => {
  expect([['nl', 'de-AT', 'fr'], ['ja'], ['es-419']].map(languageOf)).toEqual(['de', 'en', 'es']);
});
