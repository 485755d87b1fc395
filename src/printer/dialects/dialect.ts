import type { Dots } from '../../paper/dots.js';
import type { Piece } from '../job.js';
import type { Profile } from '../profiles.js';
import type { PrinterState } from '../status.js';

export interface Question<Meaning> {
  bytes: Uint8Array;
  /** Parses the messages received since the question. Returns undefined until there are enough. */
  meaning(messages: readonly Uint8Array[]): Meaning | undefined;
}

export interface StateQuestion extends Question<PrinterState> {
  /** It is answered on arrival, ahead of whatever waits to be printed. */
  atOnce: boolean;
  /** A shorter question, for when the buffer is nearly full. */
  brief?: Question<PrinterState>;
}

/** A printer language, as pure functions. */
export interface Dialect {
  opening(profile: Profile): Uint8Array;
  /** Rows `top` to `bottom`, none of them blank. */
  rows(dots: Dots, top: number, bottom: number, profile: Profile): Piece[];
  feed(rows: number, profile: Profile): Piece[];
  /** What follows the last feed: the cut, if there is a cutter, and the end of the job. */
  closing(profile: Profile): Uint8Array;
  /** Whether the printer can make each dot of a draft two by two. */
  enlarges(profile: Profile): boolean;

  /** The length of the message that these bytes begin. It may be more than has come so far. */
  messageLength(bytes: Uint8Array): number;
  /** The state in a message, if it is an automatic status. */
  announcedState?(message: Uint8Array): PrinterState | undefined;
  /** Answered only once everything before it has been printed. */
  confirmation: Uint8Array;
  /** How many confirmations a message gives. `asked` says that it is the answer to another question. */
  confirmationsIn(message: Uint8Array, previous: Uint8Array | undefined, asked: boolean): number;
}
