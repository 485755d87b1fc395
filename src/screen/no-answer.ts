import { Fault } from '../base/errors.js';
import { phrase } from '../base/phrase.js';

/** How long a request may take. One that a lost network has swallowed would otherwise hang for minutes. */
export const DEADLINE_MS = 30_000;

export class NoAnswer extends Fault {
  constructor() {
    super(phrase('The box did not answer. Try again in a moment.'));
  }
}

export function noAnswer(): never {
  throw new NoAnswer();
}
