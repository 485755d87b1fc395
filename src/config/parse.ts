import type { z } from 'zod';
import { InputError, quote } from '../base/errors.js';

/** A setting is wrong. */
export class SettingError extends InputError {
  constructor(
    readonly key: string,
    message: string,
  ) {
    super(message);
  }
}

/** The fewest single-letter edits from one word to another. */
function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, i) => i);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + Number(a[i] !== b[j])));
    row = next;
  }
  return row[b.length];
}

export function suggest(word: string, known: readonly string[]): string {
  const typed = word.slice(0, 40).toLowerCase();
  const [nearest] = known.toSorted(
    (a, b) => editDistance(typed, a.toLowerCase()) - editDistance(typed, b.toLowerCase()),
  );
  return nearest ? ` Did you mean "${nearest}"?` : '';
}

/** `alsoKnown` are keys at the top that something else has taken out already. */
function keysOf(issue: { inst?: unknown; path?: PropertyKey[] }, alsoKnown: readonly string[]): string[] {
  const shape = (issue.inst as Partial<z.ZodObject> | undefined)?.shape ?? {};
  return [...Object.keys(shape), ...(issue.path?.length ? [] : alsoKnown)];
}

/** Parses settings. An error names the key, with `prefix` before it, and suggests the nearest to one that is unknown. */
export function parseSettings<Settings>(
  schema: z.ZodType<Settings>,
  input: unknown,
  prefix: readonly string[],
  alsoKnown: readonly string[] = [],
): Settings {
  const result = schema.safeParse(input, {
    error: (issue) =>
      issue.code === 'unrecognized_keys' ? suggest(issue.keys[0], keysOf(issue, alsoKnown)) || ' ' : undefined,
  });
  if (result.success) return result.data;
  const issue = result.error.issues.find(({ code }) => code === 'unrecognized_keys') ?? result.error.issues[0];
  const key = (...more: string[]): string =>
    [...prefix, ...issue.path, ...more]
      .map((part) => (typeof part === 'number' ? `[${part + 1}]` : `.${String(part)}`))
      .join('')
      .slice(1);
  if (issue.code === 'unrecognized_keys')
    throw new SettingError(
      key(issue.keys[0]),
      `${quote(key(issue.keys[0]))} is not a setting.${issue.message.trimEnd()}`,
    );
  throw new SettingError(
    key(),
    `${key() || 'The setting'} is wrong: ${issue.message.replace(/^(Invalid (input|option)|Too \w+): /, '')}.`,
  );
}
