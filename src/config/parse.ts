import type { z } from 'zod';
import type { Key, Problem } from '../api/problem.js';
import { detailOf } from '../base/errors.js';
import { msg } from '../base/i18n.js';
import { asPhrase, type Phrase, phrase } from '../base/phrase.js';
import { SettingError } from './problems.js';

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

/** The known word that is most like a mistyped one. */
export function nearest(word: string, known: readonly string[]): string | undefined {
  const distance = (other: string): number => editDistance(word.slice(0, 40).toLowerCase(), other.toLowerCase());
  return known.toSorted((a, b) => distance(a) - distance(b))[0];
}

/** Stands for the message of an issue whose schema has none of its own. */
const UNWORDED = msg('its form is not right');

function problemFrom(issue: z.core.$ZodIssue, key: Key): Problem {
  // A refinement may name the option that this one must not exceed.
  if (issue.code === 'custom' && issue.params?.above)
    return { reason: 'above-other', key, values: { other: key.with(-1, String(issue.params.above)) } };
  const invalid = (cause: Phrase): Problem => ({ reason: 'invalid', key, values: detailOf(cause) });
  // A refinement may give a phrase. Any other message of a schema is a message's id.
  if (issue.code === 'custom' && issue.params?.phrase) return invalid(issue.params.phrase);
  if (issue.message !== UNWORDED) return invalid(asPhrase(issue.message));
  switch (issue.code) {
    case 'invalid_type':
      return { reason: 'wrong-type', key, values: { expected: issue.expected } };
    case 'too_small':
      return issue.inclusive === false
        ? invalid(phrase('it must be above {limit}', { limit: Number(issue.minimum) }))
        : { reason: 'too-small', key, values: { limit: Number(issue.minimum), of: issue.origin } };
    case 'too_big':
      return { reason: 'too-big', key, values: { limit: Number(issue.maximum), of: issue.origin } };
    case 'invalid_value':
      return { reason: 'not-a-choice', key, values: { choices: issue.values as (string | number)[] } };
    case 'not_multiple_of':
      return invalid(phrase('it must be a multiple of {number}', { number: issue.divisor }));
    default:
      return invalid(asPhrase(UNWORDED));
  }
}

/**
 * Parses settings, or throws a SettingError whose key begins with `prefix`. `alsoKnown` are keys that the caller has
 * taken out already, which may still be what a mistyped one meant.
 */
export function parseSettings<Settings>(
  schema: z.ZodType<Settings>,
  input: unknown,
  prefix: Key,
  alsoKnown: readonly string[] = [],
): Settings {
  let suggestion: string | undefined;
  const result = schema.safeParse(input, {
    error(issue): string {
      // Only here does zod pass the schema that rejected the key.
      if (issue.code === 'unrecognized_keys') {
        const known = Object.keys((issue.inst as Partial<z.ZodObject> | undefined)?.shape ?? {});
        suggestion ??= nearest(issue.keys[0], issue.path?.length ? known : [...known, ...alsoKnown]);
      }
      return UNWORDED;
    },
  });
  if (result.success) return result.data;
  const issue = result.error.issues.find(({ code }) => code === 'unrecognized_keys') ?? result.error.issues[0];
  const key = [...prefix, ...(issue.path as Key)];
  throw new SettingError(
    issue.code === 'unrecognized_keys'
      ? { reason: 'unknown-key', key: [...key, issue.keys[0]], values: { suggestion } }
      : problemFrom(issue, key),
  );
}
