import { setTimeout as sleep } from 'node:timers/promises';
import { Fault, messageOf } from '../base/errors.js';
import { logFailure } from '../base/ignored-errors.js';
import { phrase, withTechnical } from '../base/phrase.js';
import type { Dialect, Question } from './dialects/dialect.js';
import { escpos } from './dialects/escpos.js';
import type { Piece } from './job.js';
import type { Endpoint, Link } from './links/link.js';
import { pieceMs, slices, wireMs } from './pacing.js';
import type { Profile } from './profiles.js';
import { canPrint, type PrinterState } from './status.js';

/** The link has closed. */
export class LinkBroken extends Fault {
  constructor(cause: string) {
    super(
      withTechnical(
        phrase('The link to the printer broke. Check its power and its cable.'),
        `The link to the printer broke: ${cause}.`,
      ),
    );
  }
}

/** The link is open, but the printer accepts no bytes or does not answer. */
export class Stalled extends Fault {
  constructor(what: string) {
    const plain = phrase('The printer does not answer. Check its power, its paper, its cover and its cable.');
    super(withTechnical(plain, `The printer ${what}. Check its power, its paper, its cover and its cable.`));
  }
}

/** The printer has announced that it cannot print. It may take no bytes and answer nothing until it announces more. */
export class Stopped extends Error {
  constructor(readonly state: PrinterState) {
    super(`The printer has stopped: ${state}.`);
  }
}

const KEPT_MESSAGES = 128;

/** An open link to a printer. It writes commands, and parses and waits for the answers. */
export class Connection {
  /** The dialect that parses the answers. */
  dialect: Dialect = escpos;
  /** Confirmations that were requested and have not arrived. */
  owed = 0;
  /** The messages since the last question. */
  messages: Uint8Array[] = [];
  /** Bytes have arrived since the last question was answered or timed out. */
  spoke = false;
  /** Set once the link has closed. `orderly` means that the printer closed it normally. */
  broken: { cause: string; orderly: boolean } | undefined;
  /** Automatic status has been switched on, so the printer will also announce the end of a fault. */
  announces = false;
  link!: Link;
  private announced: PrinterState = 'ready';
  /** A write that the link has not finished. */
  private writing: Promise<void> | undefined;
  private inbox: Uint8Array = new Uint8Array(0);
  private previous: Uint8Array | undefined;
  private awaited: Question<unknown> | undefined;
  private wake: (() => void) | undefined;
  /** With pacing, the time at which the printer should have finished what it was sent. */
  private busyUntil = 0;

  private constructor(readonly baud: number | undefined) {}

  static async open(endpoint: Endpoint): Promise<Connection> {
    const connection = new Connection(endpoint.baud);
    connection.link = await endpoint.open({
      data: (bytes) => connection.hear(bytes),
      closed: (error) => connection.break(error),
    });
    return connection;
  }

  private hear(bytes: Uint8Array): void {
    this.inbox = Buffer.concat([this.inbox, bytes]);
    while (this.inbox.length > 0 && this.dialect.messageLength(this.inbox) <= this.inbox.length) {
      const message = this.inbox.subarray(0, this.dialect.messageLength(this.inbox));
      this.inbox = this.inbox.subarray(message.length);
      if (this.messages.push(message) > KEPT_MESSAGES) this.messages.shift();
      this.announced = this.dialect.announcedState?.(message) ?? this.announced;
      const asked = this.awaited?.meaning(this.messages) !== undefined;
      this.spoke = !asked;
      if (asked) this.awaited = undefined;
      this.owed = Math.max(0, this.owed - this.dialect.confirmationsIn(message, this.previous, asked));
      if (message.length > 1) this.previous = message;
    }
    this.wake?.();
  }

  private break(error?: unknown): void {
    this.broken ??= { cause: error ? messageOf(error) : 'the printer closed the connection', orderly: !error };
    this.wake?.();
  }

  private requireWorking(): void {
    if (this.broken) throw new LinkBroken(this.broken.cause);
    if (this.announces && !canPrint({ state: this.announced })) throw new Stopped(this.announced);
  }

  /** Waits until `happened` is true, checking whenever bytes arrive. Returns false on timeout. */
  async until(happened: () => boolean, ms: number): Promise<boolean> {
    const deadline = performance.now() + ms;
    while (!happened()) {
      this.requireWorking();
      if (performance.now() >= deadline) return false;
      await new Promise<void>((resolve) => {
        // After the timer, let pending input be read first: the process may have been too busy to receive it.
        const timer = setTimeout(() => setImmediate(resolve), deadline - performance.now());
        this.wake = (): void => {
          clearTimeout(timer);
          resolve();
        };
      });
    }
    return true;
  }

  /** Waits until the printer has said nothing for a time, or has said more than any answer holds. */
  async quietFor(ms: number): Promise<void> {
    for (let count = 0; count < KEPT_MESSAGES; count++) {
      const last = this.messages.at(-1);
      if (!(await this.until(() => this.messages.at(-1) !== last, ms))) return;
    }
  }

  /** Discards all received bytes, including a partial message. */
  forget(): void {
    this.inbox = new Uint8Array(0);
    this.messages = [];
    this.spoke = false;
  }

  async write(bytes: Uint8Array, ms: number): Promise<void> {
    this.requireWorking();
    let taken = false;
    // A printer that stopped may have taken only part of the last write.
    const writing = this.writing?.then(() => this.link.write(bytes)) ?? this.link.write(bytes);
    this.writing = writing;
    writing.then(
      () => {
        if (this.writing === writing) this.writing = undefined;
        taken = true;
        this.wake?.();
      },
      (error: unknown) => this.break(error),
    );
    if (await this.until(() => taken, ms)) return;
    // Part of a command may have been sent, so the link cannot be used again.
    this.break(new Error('it took no more'));
    throw new Stalled('stopped taking data');
  }

  /** Sends a piece. With pacing, that is no faster than the profile's times allow. */
  async send(piece: Piece, profile: Profile, ms: number): Promise<void> {
    if (!profile.pacing) return this.write(piece.bytes, ms);
    for (const slice of slices(piece)) {
      await this.caughtUp();
      await this.write(slice.bytes, ms);
      this.busyUntil = performance.now() + pieceMs(slice, profile, this.baud);
    }
  }

  async caughtUp(): Promise<void> {
    while (this.busyUntil > performance.now()) await sleep(Math.ceil(this.busyUntil - performance.now()));
  }

  /** Sends a question and returns the parsed answer, or undefined on timeout. */
  async ask<Meaning>(question: Question<Meaning>, ms: number): Promise<Meaning | undefined> {
    await this.caughtUp();
    this.messages = [];
    this.awaited = question;
    try {
      await this.write(question.bytes, ms + 1000);
      await this.until(() => !this.awaited, ms + wireMs(128, this.baud));
      return question.meaning(this.messages);
    } finally {
      this.awaited = undefined;
    }
  }

  /** Flushes the link, for at most `ms`, and closes it. */
  async finish(ms: number): Promise<void> {
    const timeout = new AbortController();
    if (!this.broken) {
      await this.caughtUp();
      await Promise.race([this.link.finish(), sleep(ms, undefined, { signal: timeout.signal })]).catch(
        logFailure('Finishing the link'),
      );
    }
    timeout.abort();
    await this.destroy();
  }

  async destroy(): Promise<void> {
    this.break(new Error('the link was closed'));
    await this.link.destroy();
  }
}
