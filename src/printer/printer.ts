import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import { fixOf, messageOf } from '../errors.js';
import { Lock } from '../lock.js';
import { Conversation, LinkBroken, Stalled } from './conversation.js';
import { type Job, resync } from './job.js';
import { endpointFor } from './links/index.js';
import type { Endpoint } from './links/link.js';
import { pieceMs } from './pacing.js';
import type { Profile } from './profiles.js';
import { canPrint, type PrinterStatus, stateFromPaperByte, statusOf } from './status.js';

/** All that silence costs, once for each connection. */
const PROBE_MS = 300;
/** How long a printer that has answered before may take to answer when idle. */
const ANSWER_MS = 2000;
/** How long a printer that gives its status gets to show that it also confirms. */
const PROOF_MS = 5000;
/** Time for late answers, or for a broken link to show. */
const SETTLE_MS = 60;
const POLL_MS = 500;
const ROWS_BETWEEN_QUESTIONS = 128;

/** A receipt did not come out whole. */
export class PrintFault extends Error {
  constructor(
    message: string,
    readonly linkBroke: boolean,
  ) {
    super(message);
  }
}

export interface PrinterSettings {
  uri: string;
  profile: Profile;
  /** How long the printer may stand still, beyond the time that its paper takes. */
  timeoutMs: number;
}

/** A printer, through all its comings and goings. It does one thing at a time. */
export class Printer extends EventEmitter<{ status: [PrinterStatus] }> {
  status: PrinterStatus = { state: 'offline', detail: 'The printer has not been looked for yet.' };
  /** Part of a receipt may be hanging in the printer. It is cut off before the next. */
  torn = false;
  /** It has told its state since it was last found missing. Silence from it is then a fault. */
  answers = false;
  private endpoint: Endpoint;
  private talk: Conversation | undefined;
  private readonly lock = new Lock();
  private timer: NodeJS.Timeout | undefined;
  private closed = false;
  /** An earlier run may have been cut off in the middle of a band. */
  private outOfStep = true;
  /** When the printer was last seen to become able to print. */
  private ableSince = 0;

  constructor(public settings: PrinterSettings) {
    super();
    this.endpoint = endpointFor(settings.uri, settings.profile);
  }

  get profile(): Profile {
    return this.settings.profile;
  }

  /** Takes other settings, if they are other, once the job in hand is done. */
  use(settings: PrinterSettings): Promise<void> {
    return this.lock.run(async () => {
      if (isDeepStrictEqual(settings, this.settings)) return;
      await this.talk?.finish(this.settings.timeoutMs);
      if (settings.uri !== this.settings.uri) Object.assign(this, { torn: false, outOfStep: true });
      Object.assign(this, {
        settings,
        endpoint: endpointFor(settings.uri, settings.profile),
        talk: undefined,
        answers: false,
      });
    });
  }

  get confirms(): boolean {
    return this.talk?.confirms ?? false;
  }

  private report(status: PrinterStatus): void {
    if (status.state === this.status.state && status.detail === this.status.detail) return;
    if (!canPrint(this.status)) this.ableSince = performance.now();
    this.status = status;
    this.emit('status', status);
  }

  private hangUp(): void {
    this.talk?.destroy();
    this.talk = undefined;
  }

  /** Opens the link, brings the printer in step, and learns what it answers. */
  private async greet(): Promise<void> {
    const { profile, timeoutMs } = this.settings;
    const talk = await Conversation.open(this.endpoint, profile).catch((error: unknown) => {
      // Whatever is plugged in next may be another printer.
      this.answers = false;
      throw error;
    });
    this.talk = talk;
    if (this.outOfStep && !this.endpoint.faultless) await talk.send(resync(profile), timeoutMs);
    let state = null;
    if (profile.status !== 'none' && !this.endpoint.oneWay) {
      if (profile.status === 'realtime') await talk.askConfirmation(timeoutMs);
      state = await talk.askState(this.answers ? ANSWER_MS : PROBE_MS);
      if (!state && this.answers) throw new Stalled('the printer has stopped answering');
    }
    this.answers = state !== null;
    this.outOfStep = false;
    this.ableSince = performance.now();
    if (state && !this.endpoint.faultless) await talk.until(() => false, SETTLE_MS);
    this.report(statusOf(state ?? 'ready'));
  }

  /** Asks a printer that tells its state, and reports it. */
  private async ask(talk: Conversation, ms: number): Promise<void> {
    const state = await talk.askState(ms);
    if (!state) throw new Stalled('the printer has stopped answering');
    this.report(statusOf(state));
  }

  private async refresh(): Promise<void> {
    if (this.closed) return;
    try {
      if (this.talk?.broken) throw new LinkBroken();
      // A printer that was still waking up may have answered the probe since.
      if (this.talk?.toldState) this.answers = true;
      if (this.talk && this.answers) await this.ask(this.talk, ANSWER_MS);
    } catch {
      // Network printers hang up on an idle link, so try again before calling it a fault.
      this.hangUp();
    }
    try {
      if (!this.talk) await this.greet();
    } catch (error) {
      this.goOffline(error);
    }
  }

  private goOffline(error: unknown): void {
    this.hangUp();
    let detail = messageOf(error);
    if (error instanceof LinkBroken) detail = `The link to the printer broke: ${detail}.`;
    if (error instanceof Stalled) detail = `T${detail.slice(1)}. Check its paper, its cover and its cable.`;
    this.report({ state: 'offline', detail, fix: fixOf(error) });
  }

  /** Finds the printer if need be, and asks how it is. */
  check(): Promise<PrinterStatus> {
    return this.lock.run(() => this.refresh()).then(() => this.status);
  }

  /** Keeps checking, so that faults show and clear by themselves. */
  async watch(): Promise<void> {
    await this.check();
    if (!this.closed) this.timer = setTimeout(() => void this.watch(), POLL_MS);
  }

  /** Waits out confirmations still owed, so that none can be taken for this receipt's. */
  private async settle(talk: Conversation): Promise<void> {
    if (talk.owed === 0 || !(this.answers || talk.confirms)) return;
    const ms = talk.confirms ? this.settings.timeoutMs + PROOF_MS : this.ableSince + PROOF_MS - performance.now();
    if (await talk.until(() => talk.owed === 0, ms)) await talk.until(() => false, SETTLE_MS);
    else talk.confirms = false;
  }

  private async checkOnPaper(talk: Conversation, ms: number): Promise<void> {
    await this.ask(talk, ms);
    if (!canPrint(this.status)) throw new PrintFault(`${this.status.detail} The receipt was cut short.`, false);
  }

  private async deliver(talk: Conversation, job: Job): Promise<'printed' | 'sent'> {
    const { profile, timeoutMs } = this.settings;
    const realtime = this.answers && profile.status === 'realtime' && !this.endpoint.faultless;
    await this.settle(talk);
    const pieces = this.torn ? [...job.filter(({ ends }) => ends), ...job] : job;
    this.torn = true;

    // Nothing is overdue until the paper sent so far has had its time.
    let due = performance.now();
    const patience = (): number => Math.max(0, due - performance.now()) + timeoutMs;
    let unasked = 0;
    for (const piece of pieces) {
      if (realtime && unasked >= ROWS_BETWEEN_QUESTIONS && piece.printed > 0) {
        await this.checkOnPaper(talk, patience());
        unasked = 0;
      }
      due = Math.max(due, performance.now()) + pieceMs(piece, profile, this.endpoint.baud);
      await talk.send(piece, patience());
      unasked += piece.printed;
    }

    // An answer that is still owed could be taken for this receipt's.
    if (!talk.confirms || talk.owed > 0) {
      if (realtime) await this.checkOnPaper(talk, patience());
      else if (!this.endpoint.oneWay) await talk.until(() => talk.broken?.orderly === true, SETTLE_MS);
      return 'sent';
    }
    await talk.askConfirmation(patience());
    const deadline = performance.now() + patience();
    while (!(await talk.until(() => talk.owed === 0, Math.min(POLL_MS / 2, deadline - performance.now())))) {
      if (performance.now() >= deadline) throw new Stalled('the printer did not confirm the receipt');
      if (realtime) await this.checkOnPaper(talk, deadline - performance.now());
    }
    if (!realtime && stateFromPaperByte(talk.lastPaperByte) === 'paper-out') {
      this.report(statusOf('paper-out'));
      throw new PrintFault(`${this.status.detail} The receipt was cut short.`, false);
    }
    return 'printed';
  }

  /** Prints a job after a `check`. `printed` needs the printer's own word. */
  print(job: Job): Promise<'printed' | 'sent'> {
    return this.lock.run(async () => {
      if (!this.talk) throw new PrintFault(this.status.detail, true);
      try {
        const end = await this.deliver(this.talk, job);
        this.torn = false;
        return end;
      } catch (error) {
        if (error instanceof PrintFault) throw error;
        this.outOfStep = true;
        this.goOffline(error);
        throw new PrintFault(this.status.detail, error instanceof LinkBroken);
      }
    });
  }

  /** Breaks off the receipt in hand. */
  abort(): void {
    this.closed = true;
    this.talk?.destroy();
  }

  close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.timer);
    return this.lock.run(async () => {
      await this.talk?.finish(this.settings.timeoutMs);
      this.talk = undefined;
    });
  }
}
