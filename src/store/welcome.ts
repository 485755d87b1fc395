import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { Stored } from './state-file.js';

const schema = z.object({
  printed: z.boolean(),
  /** The owner has logged in, or had the box before. */
  known: z.boolean(),
});
export type Welcomed = z.infer<typeof schema>;

/** For a box that was in use before. The installers write this too, for one that has printed nothing. */
export const LONG_AGO: Welcomed = { printed: true, known: true };

export function welcomeFile(state: string): Stored<Welcomed> {
  return new Stored(state, 'welcome', schema);
}

/** In any doubt the PIN is not printed. A new box is noted as new at once, before it can have a journal. */
export function readWelcomed(state: string): Welcomed {
  const file = welcomeFile(state);
  try {
    const stored = file.read();
    if (stored) return stored === 'damaged' ? LONG_AGO : stored;
    const isOld = ['journal.jsonl', 'settings.json'].some((name) => existsSync(join(state, name)));
    const welcomed = isOld ? LONG_AGO : { printed: false, known: false };
    file.write(welcomed);
    return welcomed;
  } catch {
    return LONG_AGO;
  }
}
