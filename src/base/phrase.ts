// Errors, warnings and states are data until they are shown. `i18n.ts` puts them into words.

/** The key of a setting. The owner's page shows it as that setting's label. */
export interface SettingName {
  setting: readonly (string | number)[];
}

/** A list is shown with commas between its items. */
export type PhraseValue = string | number | Phrase | SettingName | undefined | readonly PhraseValue[];
export type PhraseValues = Readonly<Record<string, PhraseValue>>;

/** A message's id and its values. It crosses threads, the journal and HTTP unchanged. */
export interface Phrase {
  id: string;
  values?: PhraseValues;
  /** For a message with a `count`, the English of its plural. */
  plural?: string;
  /** What the log and the command line say in its place, with details that only they need. */
  technical?: string;
}

/** `id` must be a literal, so that "npm run messages" finds it. */
export function phrase(id: string, values?: PhraseValues): Phrase {
  return values ? { id, values } : { id };
}

export function pluralPhrase(count: number, one: string, other: string, values?: PhraseValues): Phrase {
  return { id: one, plural: other, values: { ...values, count } };
}

/** For a text that is not in our catalogue, such as an outside module's, or that `msg` has put there. */
export function asPhrase(text: string): Phrase {
  return { id: text };
}

export function withTechnical(plain: Phrase, technical: string): Phrase {
  return { ...plain, technical };
}

/** Joins sentences, and skips any that are missing. */
export function together(first: Phrase, ...others: (Phrase | false | undefined)[]): Phrase {
  return others.reduce<Phrase>((all, next) => (next ? { id: '{all} {next}', values: { all, next } } : all), first);
}

/** Whether data from a file or an outside module can be put into words. */
export function isPhrase(given: unknown): given is Phrase {
  const { id, plural = '', values = {} } = (given ?? {}) as Phrase;
  const isValue = (value: unknown): boolean => typeof value !== 'object' || isPhrase(value);
  return (
    typeof id === 'string' &&
    typeof plural === 'string' &&
    values !== null &&
    Object.values(values).flat().every(isValue)
  );
}
