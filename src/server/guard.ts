import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';

export class HttpError extends Error {
  constructor(
    readonly status: number,
    readonly reason: string,
    message: string,
  ) {
    super(message);
  }
}

export interface Access {
  host: string;
  /** Needed for anything that prints or changes. */
  token?: string;
  /** Other names that the box goes by. */
  names: readonly string[];
  /** What marks a request as that of a command on this machine. */
  commandKey: string;
}

export function isLoopback(host: string): boolean {
  return host === 'localhost' || host === '::1' || /^127(\.\d{1,3}){3}$/.test(host);
}

/** Another site can point a name of its own at the box. It cannot do that with an address. */
function isOwnName(name: string, { host, names }: Access): boolean {
  if (isLoopback(name) || names.some((each) => each.toLowerCase() === name)) return true;
  return (
    !isLoopback(host) &&
    (isIP(name) > 0 || [host, hostname(), `${hostname()}.local`].some((each) => each.toLowerCase() === name))
  );
}

export function isSame(a: string, b: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(a), digest(b));
}

export function bearerOf({ headers }: IncomingMessage): string {
  return headers.authorization?.replace(/^Bearer /i, '') ?? '';
}

/** Throws for a request from another site's page. */
export function admit({ headers }: IncomingMessage, access: Access): void {
  const host = headers.host?.toLowerCase() ?? '';
  if (!isOwnName(host.replace(/:\d+$/, '').replace(/^\[(.*)\]$/, '$1'), access)) {
    throw new HttpError(403, 'foreign-host', 'The box does not go by this name. To allow it, add it to server.names.');
  }
  if (headers.origin !== undefined && headers.origin.toLowerCase().replace(/^https?:\/\//, '') !== host) {
    throw new HttpError(403, 'foreign-origin', "Another site's page may not use the box.");
  }
}

/** Throws for a change without the token. */
export function requireToken(request: IncomingMessage, { token }: Access): void {
  if (request.method === 'GET' || request.method === 'HEAD' || !token) return;
  if (!isSame(bearerOf(request), token)) {
    throw new HttpError(401, 'token', 'Printing needs the box\'s token, as "Authorization: Bearer TOKEN".');
  }
}

export function requireCommand({ headers }: IncomingMessage, { commandKey }: Access): void {
  if (!isSame(String(headers['mazebox-command']), commandKey))
    throw new HttpError(403, 'not-a-command', "This address is for mazebox's own commands. Use /api/press.");
}
