import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../errors.js';
import type { Piece } from './job.js';
import type { Endpoint, Link } from './links/link.js';
import { pieceMs, slices, wireMs } from './pacing.js';
import type { Profile } from './profiles.js';
import {
  ASK_CONFIRMATION,
  ASK_PAPER,
  ASK_STATUS,
  isPaperByte,
  isStatusByte,
  type PrinterState,
  stateFromPaperByte,
  stateFromStatus,
} from './status.js';

/** The link is gone. */
export class LinkBroken extends Error {}
/** The link is there, and the printer takes or answers nothing. */
export class Stalled extends Error {}

/** One open link, with the questions that are waiting for an answer. */
export class Conversation {
  /** Confirmations asked for and not yet given. */
  owed = 0;
  /** The printer has given a confirmation at some time. */
  confirms = false;
  /** Set once the link is gone. `orderly` is for a printer that hung up itself. */
  broken: { cause: string; orderly: boolean } | undefined;
  lastPaperByte = 0;
  private link!: Link;
  private statusBytes: number[] = [];
  private wake: (() => void) | undefined;
  /** When a paced printer will have worked off what it has been sent. */
  private busyUntil = 0;
  private readonly paced: boolean;

  private constructor(
    private readonly endpoint: Endpoint,
    private readonly profile: Profile,
  ) {
    this.paced = profile.pacing === 'auto' ? endpoint.needsPacing === true : profile.pacing;
  }

  static async open(endpoint: Endpoint, profile: Profile): Promise<Conversation> {
    const talk = new Conversation(endpoint, profile);
    talk.link = await endpoint.open({ data: (bytes) => talk.hear(bytes), closed: (error) => talk.break(error) });
    return talk;
  }

  /** It has answered the last question about its state, however late. */
  get toldState(): boolean {
    return this.profile.status === 'esc-v' ? this.confirms : this.statusBytes.length === 3;
  }

  private hear(bytes: Uint8Array): void {
    for (const byte of bytes) {
      if (isStatusByte(byte)) this.statusBytes = [...this.statusBytes.slice(-2), byte];
      else if (isPaperByte(byte)) {
        this.lastPaperByte = byte;
        this.confirms = true;
        this.owed = Math.max(0, this.owed - 1);
      }
    }
    this.wake?.();
  }

  private break(error?: unknown): void {
    this.broken ??= { cause: error ? messageOf(error) : 'the printer closed the connection', orderly: !error };
    this.wake?.();
  }

  /** Waits for something that the printer brings about. False if the time runs out. */
  async until(happened: () => boolean, ms: number): Promise<boolean> {
    const deadline = performance.now() + ms;
    while (!happened()) {
      if (this.broken) throw new LinkBroken(this.broken.cause);
      if (performance.now() >= deadline) return false;
      await new Promise<void>((resolve) => {
        // After a timer, look at the link once more: the process may have been too busy to hear it.
        const timer = setTimeout(() => setImmediate(resolve), deadline - performance.now());
        this.wake = (): void => {
          clearTimeout(timer);
          resolve();
        };
      });
    }
    return true;
  }

  private async write(bytes: Uint8Array, ms: number): Promise<void> {
    if (this.broken) throw new LinkBroken(this.broken.cause);
    let taken = false;
    this.link.write(bytes).then(
      () => {
        taken = true;
        this.wake?.();
      },
      (error: unknown) => this.break(error),
    );
    if (!(await this.until(() => taken, ms))) throw new Stalled('the printer stopped taking data');
  }

  /** Sends a piece, no faster than a paced printer can use it. */
  async send(piece: Piece, ms: number): Promise<void> {
    if (!this.paced) return this.write(piece.bytes, ms);
    for (const slice of slices(piece)) {
      await this.caughtUp();
      await this.write(slice.bytes, ms);
      this.busyUntil = performance.now() + pieceMs(slice, this.profile, this.endpoint.baud);
    }
  }

  private async caughtUp(): Promise<void> {
    while (this.busyUntil > performance.now()) await sleep(Math.ceil(this.busyUntil - performance.now()));
  }

  async askConfirmation(ms: number): Promise<void> {
    this.owed++;
    await this.write(ASK_CONFIRMATION, ms);
  }

  /** The printer's state, or null if it does not say in time. */
  async askState(ms: number): Promise<PrinterState | null> {
    if (this.profile.status === 'esc-v') {
      await this.caughtUp();
      // Its answer looks like a confirmation, so it is counted as one.
      const asked = ++this.owed;
      await this.write(ASK_PAPER, ms + 1000);
      return (await this.until(() => this.owed < asked, ms)) ? stateFromPaperByte(this.lastPaperByte) : null;
    }
    this.statusBytes = [];
    await this.write(ASK_STATUS, ms + 1000);
    const answered = await this.until(() => this.statusBytes.length === 3, ms + wireMs(256, this.endpoint.baud));
    return answered ? stateFromStatus(this.statusBytes) : null;
  }

  async finish(ms: number): Promise<void> {
    const timeout = new AbortController();
    if (!this.broken) {
      await this.caughtUp();
      await Promise.race([this.link.finish(), sleep(ms, undefined, { signal: timeout.signal })]).catch(() => {});
    }
    timeout.abort();
    this.destroy();
  }

  destroy(): void {
    this.break(new Error('the link was closed'));
    this.link.destroy();
  }
}
