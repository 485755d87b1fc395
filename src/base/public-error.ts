import { InputError as OwnInputError } from './errors.js';
import type { Phrase } from './phrase.js';

export type InputError = OwnInputError;

/** The same class as our own code throws. Its type also takes a sentence, as outside modules have no catalogue of messages. */
export const InputError = OwnInputError as { new (message: string | Phrase): InputError; prototype: InputError };
