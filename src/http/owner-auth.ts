import { randomBytes } from 'node:crypto';
import type { Login } from '../api/owner.js';
import { InputError } from '../base/errors.js';
import { logFailure } from '../base/ignored-errors.js';
import { phrase } from '../base/phrase.js';
import { newPin, PIN_FORM, type PinRecord, pinFile, readPin } from '../store/pin.js';
import { isSameSecret } from './access.js';
import { HttpError } from './route.js';

/** Where a PIN was typed. They are counted apart, so that a guesser in one place does not keep the owner out of the other. */
export type PinOrigin = keyof PinRecord['tries'];

const FREE_TRIES = 5;
/** The wait doubles from the first to the longest. At the display it stays short, as children play with the keypad. */
const WAIT_SECONDS = { first: 30, longest: { here: 30, elsewhere: 600 } };
const FORGET_MS = 3_600_000;
const IDLE_SECONDS = { kiosk: 120, other: 900 };
const LONGEST_LOGIN_MS = 8 * 3_600_000;
const MAX_LOGINS = 16;

interface Session {
  idleMs: number;
  began: number;
  used: number;
}

/** Who may use the owner's routes. Logins are kept in memory only. */
export class OwnerAuth {
  private record: PinRecord | undefined;
  private readonly sessions = new Map<string, Session>();

  constructor(private readonly state: string) {}

  /** `mazebox pin --reset` may have changed the file, and that ends every login and every wait. */
  private current(): PinRecord {
    const stored = readPin(this.state);
    if (this.record?.pin !== stored.pin) {
      this.record = stored;
      this.sessions.clear();
    }
    return this.record;
  }

  private count(record: PinRecord, origin: PinOrigin, wrong: number): void {
    record.tries[origin] = wrong > 0 ? { wrong, last: Date.now() } : undefined;
    try {
      pinFile(this.state).write(record);
    } catch (error) {
      // On a full disk they are still counted in memory.
      logFailure('Storing the count of wrong PINs', 'warn')(error);
    }
  }

  /** Throws unless this is the PIN. */
  check(pin: unknown, origin: PinOrigin): void {
    const record = this.current();
    const { wrong: before = 0, last = 0 } = record.tries[origin] ?? {};
    // The clock was set back, so the wait counts from now.
    if (last > Date.now()) this.count(record, origin, before);
    const since = Math.max(0, Date.now() - last);
    const wrong = since < FORGET_MS ? before : 0;
    const wait = Math.min(WAIT_SECONDS.longest[origin], WAIT_SECONDS.first * 2 ** (wrong - FREE_TRIES));
    const left = wrong < FREE_TRIES ? 0 : Math.ceil(wait - since / 1000);
    if (left > 0) {
      const cause =
        left > 90
          ? phrase('Too many wrong PINs. Try again in {count} minutes.', { count: Math.ceil(left / 60) })
          : phrase('Too many wrong PINs. Try again in {count} seconds.', { count: Math.max(2, left) });
      throw new HttpError(429, 'too-many-tries', cause);
    }
    const isRight =
      ['string', 'number'].includes(typeof pin) && isSameSecret(String(pin).replace(/\s/g, ''), record.pin);
    if (!isRight || before > 0) this.count(record, origin, isRight ? 0 : wrong + 1);
    if (!isRight) throw new HttpError(401, 'pin', phrase('That is not the PIN.'));
  }

  logIn(pin: unknown, origin: PinOrigin, kiosk: boolean): Login {
    this.check(pin, origin);
    const token = randomBytes(24).toString('base64url');
    const seconds = IDLE_SECONDS[kiosk ? 'kiosk' : 'other'];
    this.sessions.set(token, { idleMs: seconds * 1000, began: performance.now(), used: performance.now() });
    for (const oldest of [...this.sessions.keys()].slice(0, -MAX_LOGINS)) this.sessions.delete(oldest);
    return { token, idle_seconds: seconds };
  }

  /** Throws unless the token is that of a login that has not ended. */
  requireLogin(token: string): void {
    if (this.sessions.has(token)) this.current();
    const session = this.sessions.get(token);
    const now = performance.now();
    if (!session || now - session.used > session.idleMs || now - session.began > LONGEST_LOGIN_MS)
      throw new HttpError(401, 'login', phrase("This needs the owner's login. Log in with the PIN."));
    session.used = now;
  }

  logOut(token: string): void {
    this.sessions.delete(token);
  }

  /** It needs the old PIN, since a page may have been left open. Every other login ends. */
  changePin(token: string, old: unknown, pin: unknown, origin: PinOrigin): void {
    if (typeof pin !== 'string' || !PIN_FORM.test(pin)) throw new InputError(phrase('A PIN has 6 to 12 digits.'));
    this.check(old, origin);
    this.record = newPin(this.state, pin);
    for (const other of this.sessions.keys()) if (other !== token) this.sessions.delete(other);
  }
}
