import type { Phrase } from '../base/phrase.js';

/** Where a setting is in the configuration. A number is a place in a list, from 0. */
export type Key = readonly (string | number)[];

/** A schema's, a module's or a printer's own sentence, in English and as a phrase. */
interface Detail {
  detail: string;
  phrase: Phrase;
}

/** The values that go with each reason. */
export interface ProblemValues {
  'unknown-key': { suggestion?: string };
  /** The key exists, but only the configuration file may set it, or give it this value. */
  'not-on-page': { why?: 'upload' | 'printer' | 'wiring' };
  /** A variable or a flag sets it. */
  'set-by': { origin: string };
  'wrong-type': { expected: string };
  'too-small': { limit: number; of: string };
  'too-big': { limit: number; of: string };
  'not-a-choice': { choices: (string | number)[] };
  'above-other': { other: Key };
  invalid: Detail;
  'no-module': { module: string; suggestion?: string };
  'no-such-word': { word: string; suggestion?: string };
  'nothing-to-print': Record<string, never>;
  'module-failed': { module: string } & Detail;
  'module-warning': Detail;
  /** `characters` is left out if the text is private. `fonts` are the Debian packages that have them. */
  'no-font': { characters?: string[]; fonts: string };
  'day-and-weekday': Record<string, never>;
  /** A stored setting is not in force. */
  'left-out': { cause: Problem };
  /** The box lacks the `module`. With none named, it lacks the printer or the wiring, or the value is of no use. */
  'not-restored': { module?: string };
  'same-times': Record<string, never>;
  /** The printer that was just chosen cannot print. */
  'printer-not-ready': Detail;
}

/** An error or a warning about settings, as data for programs. */
export type Problem = {
  [Reason in keyof ProblemValues]: { reason: Reason; key: Key; values: ProblemValues[Reason] };
}[keyof ProblemValues];

export type WordedProblem = Problem & { phrase: Phrase };
