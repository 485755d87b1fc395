import { inEnglish } from './i18n.js';
import { asPhrase, type Phrase, phrase, withTechnical } from './phrase.js';

/** An error that a person may meet. Its `message` is its phrase in English. */
export class Fault extends Error {
  readonly phrase: Phrase;

  constructor(given: Phrase) {
    // An outside module gives a sentence.
    const cause = typeof given === 'string' ? asPhrase(given) : given;
    super(inEnglish(cause));
    this.phrase = cause;
  }
}

/** An error in the user's input. */
export class InputError extends Fault {
  override readonly name = 'InputError';
}

/** Bad input that only a terminal can give, such as a flag. The command line is in English, so it has no translation. */
export class UsageError extends InputError {
  constructor(sentence: string) {
    super(asPhrase(sentence));
  }
}

/** An error in the machine's set-up, with a command that fixes it. */
export class SetupFault extends Fault {
  constructor(
    cause: Phrase,
    readonly fix: string | undefined,
  ) {
    super(cause);
  }
}

const SYSTEM_ERRORS: [codes: RegExp, meaning: Phrase][] = [
  [/^(ENOENT|ENODEV|ENXIO|ENOTDIR)$/, phrase('it is not there')],
  [/^(EACCES|EPERM)$/, phrase('the box is not allowed to use it')],
  [/^(ENOSPC|EDQUOT)$/, phrase('the SD card is full')],
  [/^EROFS$/, phrase('the SD card is read-only')],
  [/^(EBUSY|EADDRINUSE)$/, phrase('another program is using it')],
  [/^(ECONN|EPIPE|EHOST|ENET|ETIMEDOUT|ENOTFOUND|EAI_|ABORT_ERR)/, phrase('the connection failed')],
  [/./, phrase('the system reports an error')],
];

/** Returns any error as a phrase. A system error gets plain words, and its code stays in the technical ones. */
export function phraseOf(error: unknown): Phrase {
  if (error instanceof Fault) return error.phrase;
  const code = codeOf(error) ?? '';
  const [, meaning] =
    (/^(E[A-Z]+(?!.*_)|EAI_|ABORT_)/.test(code) && SYSTEM_ERRORS.find(([codes]) => codes.test(code))) || [];
  return meaning ? withTechnical(meaning, messageOf(error)) : asPhrase(messageOf(error));
}

/** Returns a phrase with its English beside it, as the API has them. */
export function detailOf(cause: Phrase): { detail: string; phrase: Phrase } {
  return { detail: inEnglish(cause), phrase: cause };
}

export function fixOf(error: unknown): string | undefined {
  return error instanceof SetupFault ? error.fix : undefined;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Text that ends in one full stop, whether or not it had one. */
export function sentence(text: string): string {
  return /[.?!]$/.test(text) ? text : `${text}.`;
}

/** The system's code for a failure, such as ENOENT. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** Text with no control characters, which could forge a line or steer a terminal. */
export function plain(text: string): string {
  return text.replace(/[^ -~\u00a0-\uffff]/g, '?');
}

/** Someone's text, made short and safe to show inside a message. */
export function quote(text: string): string {
  const short =
    text.length > 60
      ? `${text.slice(0, new Intl.Segmenter().segment(text.slice(0, 200)).containing(57)?.index)}...`
      : text;
  return `"${plain(short)}"`;
}

/** Returns `name` if it is a key of the table, and otherwise throws an InputError that lists the keys. */
export function known<Name extends string>(table: Record<Name, unknown>, name: string, kind: string): Name {
  const lower = name.toLowerCase();
  if (Object.hasOwn(table, lower)) return lower as Name;
  const choices = Object.keys(table).join(', ');
  const cause = phrase('{name} is not one of: {choices}.', { name: quote(name), choices });
  throw new InputError(withTechnical(cause, `There is no ${kind} called ${quote(name)}. Choose from: ${choices}.`));
}
