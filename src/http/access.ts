import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import { LOCAL_NAME } from '../network/local-name.js';

export class HttpError extends Error {
  constructor(
    readonly status: number,
    readonly reason: string,
    message: string,
  ) {
    super(message);
  }
}

/** What other devices may do without the token. Each takes in those before it. */
export type Phones = 'none' | 'owner' | 'screen' | 'print';

export interface Access {
  /** The address that is listened on. */
  host: string;
  phones(): Phones;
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

export function isLocal({ socket }: IncomingMessage): boolean {
  return isLoopback(socket.remoteAddress?.replace('::ffff:', '') ?? '');
}

/** Another site can point a name of its own at the box. It cannot do that with an address. */
function isOwnName(name: string, { host, names }: Access): boolean {
  if (isLoopback(name) || names.some((each) => each.toLowerCase() === name)) return true;
  return (
    !isLoopback(host) &&
    (isIP(name) > 0 ||
      [host, hostname(), `${hostname()}.local`, LOCAL_NAME].some((each) => each.toLowerCase() === name))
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

/** Throws for what its sender may not do. The owner's routes and the page's own files ask for no token. */
export function requireLeave(request: IncomingMessage, { token, phones }: Access, isOwners: boolean): void {
  if (token && isSame(bearerOf(request), token)) return;
  const level = isLocal(request) ? undefined : phones();
  if (level === 'none') throw new HttpError(403, 'closed', 'The box is not open to other devices.');
  if (isOwners) return;
  if (level === 'owner') throw new HttpError(403, 'owner-only', "Other devices may open only the owner's page.");
  if (request.method === 'GET' || request.method === 'HEAD' || level === 'print') return;
  if (token) throw new HttpError(401, 'token', 'Printing needs the box\'s token, as "Authorization: Bearer TOKEN".');
  if (level) throw new HttpError(403, 'no-printing', 'The owner has not allowed printing from other devices.');
}

export function requireCommand({ headers }: IncomingMessage, { commandKey }: Access): void {
  if (!isSame(String(headers['mazebox-command']), commandKey))
    throw new HttpError(403, 'not-a-command', "This address is for mazebox's own commands. Use /api/press.");
}
