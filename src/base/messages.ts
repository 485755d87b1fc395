import { readFileSync } from 'node:fs';
import { type Language, type Messages, type Translator, translator } from './i18n.js';
import { packagePath } from './paths.js';

const loaded = new Map<Language, Messages>([['en', {}]]);

/** A language's messages, read when they are first wanted. The screen fetches the same file. */
export function messagesOf(language: Language): Messages {
  const messages =
    loaded.get(language) ?? JSON.parse(readFileSync(packagePath(`dist/screen/locales/${language}.json`), 'utf8'));
  loaded.set(language, messages);
  return messages;
}

/** For what is printed: the owner's own words win over the language's. */
export function paperTranslator({
  language,
  receipt,
}: {
  language: Language;
  receipt: { words?: Messages };
}): Translator {
  return translator(language, { ...messagesOf(language), ...receipt.words });
}
