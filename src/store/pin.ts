import { randomInt } from 'node:crypto';
import { z } from 'zod';
import { Stored } from './state-file.js';

export const PIN_FORM = /^\d{6,12}$/;

const tries = z.object({ wrong: z.int().min(0), last: z.number() }).optional();
const schema = z.object({
  pin: z.string().regex(PIN_FORM),
  /** Wrong PINs in a row, and the time of the last, from the box itself and from other devices. */
  tries: z.object({ here: tries, elsewhere: tries }).default({}),
});
export type PinRecord = z.infer<typeof schema>;

export function pinFile(state: string): Stored<PinRecord> {
  return new Stored(state, 'pin', schema, 0o600);
}

export function newPin(state: string, pin = String(randomInt(100_000, 1_000_000))): PinRecord {
  const record = { pin, tries: {} };
  pinFile(state).write(record);
  return record;
}

/** A box gets its PIN when that is first wanted. */
export function readPin(state: string): PinRecord {
  const record = pinFile(state).read();
  return typeof record === 'object' ? record : newPin(state);
}
