import { randomInt } from 'node:crypto';
import { z } from 'zod';
import { phrase } from '../base/phrase.js';
import { untilPolite } from '../base/rude-words.js';
import { DamagedFile, jsonFormat, StateFile } from './state-file.js';

export const PIN_FORM = /^\d{6,12}$/;

const tries = z.object({ wrong: z.int().min(0), last: z.number() }).optional();
const schema = z.object({
  pin: z.string().regex(PIN_FORM),
  /** Wrong PINs in a row, and the time of the last, from the box itself and from other devices. */
  tries: z.object({ here: tries, elsewhere: tries }).default({}),
});
export type PinRecord = z.infer<typeof schema>;

export function pinFile(state: string): StateFile<PinRecord> {
  return new StateFile(state, { ...jsonFormat('pin', 1, schema), mode: 0o600 });
}

export function newPin(state: string, pin = untilPolite(() => String(randomInt(100_000, 1_000_000)))): PinRecord {
  const record = { pin, tries: {} };
  pinFile(state).write(record);
  return record;
}

/** A box gets its PIN when that is first wanted. A lost one is never replaced unasked, as the owner would not know. */
export function readPin(state: string): PinRecord {
  try {
    return pinFile(state).read() ?? newPin(state);
  } catch (error) {
    if (!(error instanceof DamagedFile)) throw error;
    throw new DamagedFile(
      phrase(
        'The file with the PIN is damaged. A file called reset-pin on the card, or "sudo mazebox pin --reset", makes a new PIN.',
      ),
    );
  }
}
