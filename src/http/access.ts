import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import { phrase } from '../base/phrase.js';
import { isLoopback, type Phones } from '../config/phones.js';
import { LOCAL_NAME } from '../network/local-name.js';
import { type Caller, HttpError } from './route.js';

export interface AccessPolicy {
  /** The address that is listened on. */
  host: string;
  phones(): Phones;
  /** Needed for anything that prints or changes. */
  token(): string | undefined;
  /** Other names that the box goes by. */
  names: readonly string[];
  /** What marks a request as that of a command on this machine. */
  commandKey: string;
  auth: { requireLogin(token: string): void };
  isOnOpenWifi(ownAddress: string): Promise<'yes' | 'no' | 'unknown'>;
}

export function isLocal({ socket }: IncomingMessage): boolean {
  return isLoopback(socket.remoteAddress?.replace('::ffff:', '') ?? '');
}

/** Guards against DNS rebinding: another site can point a name of its own at the box, but not an IP address. */
function isOwnName(name: string, { host, names }: AccessPolicy): boolean {
  if (isLoopback(name) || names.some((each) => each.toLowerCase() === name)) return true;
  return (
    !isLoopback(host) &&
    (isIP(name) > 0 ||
      [host, hostname(), `${hostname()}.local`, LOCAL_NAME].some((each) => each.toLowerCase() === name))
  );
}

/** A constant-time comparison. */
export function isSameSecret(a: string, b: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(a), digest(b));
}

export function bearerOf({ headers }: IncomingMessage): string {
  return headers.authorization?.replace(/^Bearer /i, '') ?? '';
}

/** Throws for a request from another site's page. */
export function requireOwnSite({ headers }: IncomingMessage, access: AccessPolicy): void {
  const host = headers.host?.toLowerCase() ?? '';
  if (!isOwnName(host.replace(/:\d+$/, '').replace(/^\[(.*)\]$/, '$1'), access)) {
    throw new HttpError(
      403,
      'foreign-host',
      phrase('The box does not go by this name. To allow it, add it to server.names.'),
    );
  }
  if (headers.origin !== undefined && headers.origin.toLowerCase().replace(/^https?:\/\//, '') !== host) {
    throw new HttpError(403, 'foreign-origin', phrase("Another site's page may not use the box."));
  }
}

function requireDeviceAllowed(request: IncomingMessage, policy: AccessPolicy, caller: Caller): void {
  const token = policy.token();
  if (token && isSameSecret(bearerOf(request), token)) return;
  const level = isLocal(request) ? undefined : policy.phones();
  if (level === 'none') throw new HttpError(403, 'closed', phrase('The box is not open to other devices.'));
  if (caller === 'anyone' || caller === 'login' || caller === 'owner') return;
  if (level === 'owner')
    throw new HttpError(403, 'owner-only', phrase("Other devices may open only the owner's page."));
  if (caller === 'viewer' || level === 'print') return;
  if (token)
    throw new HttpError(401, 'token', phrase('Printing needs the box\'s token, as "Authorization: Bearer TOKEN".'));
  if (level) throw new HttpError(403, 'no-printing', phrase('The owner has not allowed printing from other devices.'));
}

/** Throws unless the request's sender is the kind of caller that its route asks for. Nothing of the body is read first. */
export async function authorize(request: IncomingMessage, policy: AccessPolicy, caller: Caller): Promise<void> {
  requireDeviceAllowed(request, policy, caller);
  const needsSecrecy = (caller === 'login' || caller === 'owner') && !isLocal(request);
  const isOpen = needsSecrecy ? await policy.isOnOpenWifi(String(request.socket.localAddress)) : 'no';
  if (isOpen === 'unknown')
    throw new HttpError(
      403,
      'open-network',
      phrase(
        "The box cannot tell whether this Wi-Fi has a password, so it does not take the PIN over it. Use the box's display or a cable, or unplug the box and plug it in again.",
      ),
    );
  if (isOpen === 'yes')
    throw new HttpError(
      403,
      'open-network',
      phrase(
        "This Wi-Fi has no password, so anyone could read the PIN on it. Use the box's display. Or hold its button while you plug it in, and it opens a hotspot for your phone.",
      ),
    );
  if (caller === 'owner') policy.auth.requireLogin(bearerOf(request));
  if (caller === 'command' && !isSameSecret(String(request.headers['mazebox-command']), policy.commandKey))
    throw new HttpError(403, 'not-a-command', phrase("This address is for mazebox's own commands. Use /api/press."));
}
