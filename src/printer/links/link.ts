import type { Profile, ProfileName } from '../profiles.js';

/** Bytes out, bytes in. No call blocks the process. */
export interface Link {
  /** Settles once the system has taken every byte. It may wait for ever: the caller keeps the time. */
  write(bytes: Uint8Array): Promise<void>;
  /** Lets what was written go out, then closes. */
  finish(): Promise<void>;
  /** Closes at once, and settles when the link could be opened again. */
  destroy(): void | Promise<void>;
  /** Nothing can come back, so nothing is asked. */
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
  /** Throws a sentence that names the cause and the way out. */
  open(listener: Listener): Promise<Link>;
  /** It gets receipts and nothing else, having no printer to bring in step. */
  isFile?: boolean;
  /** Other computers may want it, so it is let go when idle. */
  shared?: boolean;
  /** The speed of a serial line. */
  baud?: number;
}

/** An entry in the table of links. */
export interface LinkKind {
  example: string;
  /** Null for a URI of another kind. */
  endpoint(uri: string, profile: Profile, name: ProfileName): Endpoint | null;
}
