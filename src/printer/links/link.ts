import type { Profile } from '../profiles.js';

/** Bytes out, bytes in. No call blocks the process. */
export interface Link {
  /** Settles once the system has taken every byte. It may wait for ever: the caller keeps the time. */
  write(bytes: Uint8Array): Promise<void>;
  /** Lets what was written go out, then closes. */
  finish(): Promise<void>;
  /** Closes at once. */
  destroy(): void;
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
  /** It is no real printer, so it is never out of step and never runs out of paper. */
  faultless?: boolean;
  /** Nothing can come back, so nothing is asked. */
  oneWay?: boolean;
  /** The speed of a serial line. */
  baud?: number;
  /** Nothing stops the sender from overrunning the printer. */
  needsPacing?: boolean;
}

/** An entry in the table of links. */
export interface LinkKind {
  example: string;
  /** Null for a URI of another kind. */
  endpoint(uri: string, profile: Profile): Endpoint | null;
}
