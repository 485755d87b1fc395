import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { logFailure } from '../base/ignored-errors.js';
import { jsonFormat, StateFile } from './state-file.js';

const schema = z.object({
  printed: z.boolean(),
  /** The owner has logged in, or had the box before. */
  known: z.boolean(),
});
export type Welcomed = z.infer<typeof schema>;

/** For a box that was in use before. The installers write this too, for one that has printed nothing. */
export const ALREADY_WELCOMED: Welcomed = { printed: true, known: true };

export const NOT_WELCOMED: Welcomed = { printed: false, known: false };

export function welcomeFile(state: string): StateFile<Welcomed> {
  return new StateFile(state, { ...jsonFormat('welcome', 1, schema), resettable: true });
}

/** When in doubt, the PIN is not printed. A new box is recorded as new at once, before it can have a journal. */
export function readWelcomed(state: string): Welcomed {
  const file = welcomeFile(state);
  try {
    const stored = file.read();
    if (stored) return stored;
    const isOld = ['journal.jsonl', 'settings.json'].some((name) => existsSync(join(state, name)));
    const welcomed = isOld ? ALREADY_WELCOMED : NOT_WELCOMED;
    file.write(welcomed);
    return welcomed;
  } catch (error) {
    logFailure('Reading whether the welcome has printed', 'warn')(error);
    return ALREADY_WELCOMED;
  }
}
