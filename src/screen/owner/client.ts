import type { Login } from '../../api/owner.js';
import type { ErrorBody } from '../../api/public.js';
import { Fault, InputError } from '../../base/errors.js';
import { deviceTimeZone } from '../../base/local-time.js';
import { type Phrase, phrase } from '../../base/phrase.js';
import { IS_KIOSK } from '../address.js';

/** The box has refused a request. */
export class BoxError extends Fault {
  constructor(
    cause: Phrase,
    readonly reason: string,
  ) {
    super(cause);
  }
}

/** In memory only, so that nobody finds it in the browser later. */
let login: Login | undefined;
let watcher: ((login: Login | undefined) => void) | undefined;

function keep(next: Login | undefined): void {
  login = next;
  watcher?.(next);
}

export function currentLogin(): Login | undefined {
  return login;
}

export function watchLogin(changed: typeof watcher): void {
  watcher = changed;
}

/** Throws a BoxError for a refusal. */
export async function send(method: string, path: string, body?: unknown): Promise<Response> {
  const response = await fetch(`api/${path}`, {
    method,
    headers: { Authorization: `Bearer ${login?.token}` },
    // A request that a lost network has swallowed would otherwise hang for minutes.
    signal: method === 'GET' && path === 'owner/live' ? AbortSignal.timeout(10_000) : undefined,
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => {
    throw new InputError(phrase('The box is not answering. Try again in a moment.'));
  });
  if (response.ok) return response;
  const { reason, phrase: cause }: ErrorBody = await response.json();
  if (reason === 'login') keep(undefined);
  throw new BoxError(cause, reason);
}

export async function ask<Answer>(method: string, path: string, body?: unknown): Promise<Answer> {
  return (await send(method, path, body)).json();
}

export async function logIn(pin: string): Promise<void> {
  keep(await ask('POST', 'owner/login', { pin, kiosk: IS_KIOSK, timezone: deviceTimeZone() }));
}

/** Why the last login ended, if the login form is to say so. */
export let farewell: string | undefined;

export function logOut(why?: string): void {
  farewell = why;
  if (login) send('POST', 'owner/logout').catch(console.warn);
  keep(undefined);
}
