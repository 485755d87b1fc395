import { Fault } from '../../base/errors.js';
import { phrase, withTechnical } from '../../base/phrase.js';
import type { Profile, ProfileName } from '../profiles.js';

/** A non-blocking byte stream to a printer. */
export interface Link {
  /** Resolves once the system has taken every byte. It has no timeout of its own. */
  write(bytes: Uint8Array): Promise<void>;
  /** Lets what was written go out, then closes. */
  finish(): Promise<void>;
  /** Closes at once, and settles when the link could be opened again. */
  destroy(): void | Promise<void>;
  /** The link cannot be read, so no status is asked for. */
  readonly oneWay?: boolean;
  /** A USB printer's IEEE 1284 id. */
  usbId?: string;
}

export interface Listener {
  data(bytes: Uint8Array): void;
  /** `error` is missing when the other end closed in good order. */
  closed(error?: Error): void;
}

/** Where a printer is, whether or not it is there now. */
export interface Endpoint {
  /** Throws an error that names the cause and the fix. */
  open(listener: Listener): Promise<Link>;
  /** A file gets only receipts: no status questions, and no leading zeros. */
  isFile?: boolean;
  /** Other computers may use the printer too, so the link is closed when idle. */
  shared?: boolean;
  /** The speed of a serial line. */
  baud?: number;
}

/** An entry in the table of links. */
export interface LinkKind {
  example: string;
  /** Returns null for a URI of another kind. */
  endpoint(uri: string, profile: Profile, name: ProfileName): Endpoint | null;
}

export function cannotOpen(path: string, technical: string): Fault {
  return new Fault(withTechnical(phrase('{path} cannot be used as a printer.', { path }), technical));
}
