import type { Login } from '../../api/owner.js';
import type { ErrorBody } from '../../api/public.js';
import { Fault } from '../../base/errors.js';
import { deviceTimeZone } from '../../base/local-time.js';
import type { Phrase } from '../../base/phrase.js';
import { IS_KIOSK } from '../address.js';
import { DEADLINE_MS, NoAnswer, noAnswer } from '../no-answer.js';
import { notify } from '../state/changes.js';
import { dropDrafts } from '../state/drafts.js';
import { recallInTab, rememberInTab } from '../storage.js';

const LOGIN = { key: 'mazebox.login', version: 1 };
const QUICK_MS = 10_000;
const SLOW_MS = 150_000;
/** These send a large file, or wait for the printer. */
const SLOW_ROUTE = /^owner\/(restore|backup|logo|doctor|report|test-page|sample)/;
/** After this long, the same request is meant anew. */
const REPEAT_MS = 300_000;

/** The box has refused a request. */
export class BoxError extends Fault {
  constructor(
    cause: Phrase,
    readonly reason: string,
  ) {
    super(cause);
  }
}

/** It outlasts a reload, and goes with the tab. */
let login = recallInTab<Login>(LOGIN.key, LOGIN.version);
/** The last change, if it got no answer. */
let unanswered: { request: string; key: string; at: number } | undefined;

function keep(next: Login | undefined): void {
  login = next;
  rememberInTab(LOGIN.key, LOGIN.version, next);
  if (!next) dropDrafts('secret');
  notify();
}

export function currentLogin(): Login | undefined {
  return login;
}

/** Throws a BoxError for a refusal, and NoAnswer at the deadline. */
export async function send(method: string, path: string, body?: unknown, headers: object = {}): Promise<Response> {
  const sentWith = login;
  const response = await fetch(`api/${path}`, {
    method,
    headers: { Authorization: `Bearer ${sentWith?.token}`, ...headers },
    signal: AbortSignal.timeout(path === 'owner/live' ? QUICK_MS : SLOW_ROUTE.test(path) ? SLOW_MS : DEADLINE_MS),
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(noAnswer);
  if (response.ok) return response;
  const { reason, phrase: cause }: ErrorBody = await response.json().catch(noAnswer);
  if (reason === 'login' && login === sentWith) keep(undefined);
  throw new BoxError(cause, reason);
}

export async function ask<Answer>(method: string, path: string, body?: unknown, headers?: object): Promise<Answer> {
  return (await send(method, path, body, headers)).json().catch(noAnswer);
}

/** Asks the box to change or print something. If she repeats a request that got no answer, the box does it only once. */
export async function command<Answer>(path: string, body?: unknown, method = 'POST'): Promise<Answer> {
  const request = JSON.stringify([path, body]);
  const isRepeat = unanswered?.request === request && performance.now() - unanswered.at < REPEAT_MS;
  const key = (isRepeat && unanswered?.key) || Math.random().toString(36).slice(2);
  unanswered = undefined;
  try {
    return await ask(method, path, body, { 'Idempotency-Key': key });
  } catch (error) {
    if (error instanceof NoAnswer) unanswered = { request, key, at: performance.now() };
    throw error;
  }
}

export async function logIn(pin: string): Promise<void> {
  farewell = undefined;
  keep(await ask('POST', 'owner/login', { pin, kiosk: IS_KIOSK, timezone: deviceTimeZone() }));
}

/** Why the last login ended, if the login form is to say so. */
export let farewell: string | undefined;

export function logOut(why?: string): void {
  farewell = why;
  if (login) send('POST', 'owner/logout').catch(console.warn);
  keep(undefined);
}
