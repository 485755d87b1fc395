import { type Phrase, type PhraseValue, type PhraseValues, pluralPhrase, type SettingName } from './phrase.js';

// The English text of a message is its id. `locales/*.po` have the translations, and "npm run messages" keeps them in step.

export const LANGUAGES = { en: 'English', es: 'Español', fr: 'Français', de: 'Deutsch' };
export type Language = keyof typeof LANGUAGES;

/** A language's file once it is built. A message with a count has a form for one, and one for other numbers. */
export type Messages = Readonly<Record<string, string | string[]>>;

export interface Translator {
  language: Language;
  /** Translates a message, and fills in its `{placeholders}`. One with no translation stays as it is. */
  t(message: string | Phrase, values?: PhraseValues): string;
  /** The same for a message with a `{count}`. */
  tn(count: number, one: string, other: string, values?: PhraseValues): string;
}

/** Marks a text as a message where it is defined, for code that translates it later. */
export function msg<Id extends string>(id: Id): Id {
  return id;
}

/** The first of some language tags, such as de-AT, that has a translation. */
export function languageOf(tags: readonly string[]): Language {
  return (tags.map((tag) => tag.slice(0, 2).toLowerCase()).find((code) => code in LANGUAGES) as Language) ?? 'en';
}

interface Wording {
  /** Names a setting. By default that is its key. */
  nameOf?(key: SettingName['setting']): string;
  isTechnical?: boolean;
}

/** Replaces each `{name}` that has a value. */
export function fillIn<Value>(
  text: string,
  values: Record<string, Value>,
  show: (value: Value) => string = String,
): string {
  return text.replace(/\{(\w+)\}/g, (placeholder, name) =>
    Object.hasOwn(values, name) ? show(values[name]) : placeholder,
  );
}

export function translator(language: Language, messages: Messages, { nameOf, isTechnical }: Wording = {}): Translator {
  const show = (value: PhraseValue): string => {
    if (Array.isArray(value)) return value.map(show).join(', ');
    if (typeof value !== 'object') return String(value ?? '');
    return 'setting' in value ? (nameOf?.(value.setting) ?? value.setting.join('.')) : render(value as Phrase);
  };
  const render = ({ id, values = {}, plural, technical }: Phrase): string => {
    if (isTechnical && technical) return technical;
    const forms = [Object.hasOwn(messages, id) ? messages[id] : [id, plural ?? id]].flat();
    const isOne = !plural || new Intl.PluralRules(language).select(Number(values.count)) === 'one';
    return fillIn(forms[isOne ? 0 : 1], values, show);
  };
  return {
    language,
    t: (message, values) => render(typeof message === 'string' ? { id: message, values } : message),
    tn: (count, one, other, values) => render(pluralPhrase(count, one, other, values)),
  };
}

export const ENGLISH: Translator = translator('en', {});

/** Words a phrase for the log and the command line. */
export const inEnglish: (message: Phrase) => string = translator('en', {}, { isTechnical: true }).t;

/** Only the screen changes this. In Node it stays English, as the command line and the logs do. */
let current = ENGLISH;

export function setTranslator(next: Translator): void {
  current = next;
}

export function currentLanguage(): Language {
  return current.language;
}

/** For Intl. English dates and lists are British. */
export function locale(): string {
  return current.language === 'en' ? 'en-GB' : current.language;
}

export const t: Translator['t'] = (...message) => current.t(...message);
export const tn: Translator['tn'] = (...message) => current.tn(...message);

/** A number with so many decimals, as the language writes it. Every figure that is shown is rounded here, so all agree. */
export function decimal(value: number, digits: number): string {
  return value.toLocaleString(locale(), {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    useGrouping: false,
  });
}

/** A day, given as YYYY-MM-DD, as a language writes it. English keeps that form, as its countries disagree. */
export function dateIn(language: Language, day: string): string {
  return language === 'en' ? day : new Date(day).toLocaleDateString(language, { timeZone: 'UTC' });
}
