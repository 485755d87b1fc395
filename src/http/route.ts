import type { IncomingMessage, ServerResponse } from 'node:http';
import type { ReceiptRecord } from '../api/public.js';
import { Fault } from '../base/errors.js';
import type { Phrase } from '../base/phrase.js';
import type { PressFunction } from '../press/press.js';
import type { Press } from '../press/request.js';

/**
 * Who may call a route. `server.phones` says how far down this list another device gets without the token.
 * - `anyone`: whoever may reach the owner's page.
 * - `login`: the same, but not over an open Wi-Fi network.
 * - `owner`: the same, with a login.
 * - `viewer`: whoever may see the screen.
 * - `presser`: whoever may print.
 * - `command`: the same, and only mazebox's own commands on this machine.
 */
export type Caller = 'anyone' | 'login' | 'owner' | 'viewer' | 'presser' | 'command';

export interface Call {
  request: IncomingMessage;
  response: ServerResponse;
  params: Record<string, string>;
  query: URLSearchParams;
}

/** What `handle` returns is sent as JSON, unless it has sent a response itself. */
export type Route = [method: 'GET' | 'POST' | 'PATCH', path: string, caller: Caller, handle: (call: Call) => unknown];

export class HttpError extends Fault {
  constructor(
    readonly status: number,
    readonly reason: string,
    cause: Phrase,
  ) {
    super(cause);
  }
}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response
    .writeHead(status, { 'Content-Type': 'application/json; charset=utf-8', 'Cache-Control': 'no-store' })
    .end(JSON.stringify(body));
}

/** Presses, and returns the record as soon as the receipt is made. The status is then 202. */
export async function acceptPress(
  response: ServerResponse,
  press: PressFunction,
  request: Press,
): Promise<ReceiptRecord> {
  const record = await new Promise<ReceiptRecord>((made, refused) => press(request, made).then(made, refused));
  if (record.state === 'failed') throw new HttpError(500, 'not-made', record.phrase as Phrase);
  response.statusCode = 202;
  return record;
}
