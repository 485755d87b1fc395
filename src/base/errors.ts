/** An error in the user's input. Its message is a sentence meant for that user. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** An error in the machine's set-up, with a command that fixes it. */
export class SetupFault extends Error {
  constructor(
    message: string,
    readonly fix: string | undefined,
  ) {
    super(message);
  }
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
  throw new InputError(`There is no ${kind} called ${quote(name)}. Choose from: ${Object.keys(table).join(', ')}.`);
}
