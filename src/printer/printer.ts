import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import { detailOf, Fault, fixOf, phraseOf } from '../base/errors.js';
import { logFailure } from '../base/ignored-errors.js';
import { Lock } from '../base/lock.js';
import { type Phrase, phrase, together } from '../base/phrase.js';
import { chooseProfile, chooseRow, type Findings, type PrinterSettings } from './choose-profile.js';
import { Connection, LinkBroken, Stalled, Stopped } from './connection.js';
import { deliver } from './deliver.js';
import type { Question } from './dialects/dialect.js';
import { ANNOUNCE } from './dialects/escpos.js';
import { STATUS_PROTOCOLS } from './dialects/index.js';
import { type Job, resync } from './job.js';
import { endpointFor } from './links/index.js';
import type { Endpoint } from './links/link.js';
import { Probe } from './probe.js';
import type { Profile } from './profiles.js';
import { canPrint, type PrinterFacts, type PrinterState, type PrinterStatus, statusOf } from './status.js';

/** How long a printer that has answered before may take to answer when idle. */
const ANSWER_MS = 2000;
const TICK_MS = 500;
/** Ticks between status checks of a shared printer, and between questions to one that has never answered. */
const SHARED_TICKS = 4;
const SILENT_TICKS = { own: 2, shared: 10 };
/** At a wrong baud rate the questions print as stray letters, so after this many a serial printer is asked less often. */
const SERIAL_QUESTIONS = { eager: 20, laterTicks: 120 };

/** A receipt did not come out whole. */
export class PrintFault extends Fault {
  constructor(
    cause: Phrase,
    /** It is worth sending again. */
    readonly linkBroke: boolean,
  ) {
    super(cause);
  }
}

function cutShort(status: PrinterStatus): PrintFault {
  return new PrintFault(together(status.phrase, phrase('The receipt was cut short.')), false);
}

/** All that is known of a printer, for whoever writes a profile. */
export interface PrinterReport {
  found: Findings;
  transcript: string[];
  profile: Profile;
}

/**
 * - `closed`: the printer may be in the middle of a command, so zero bytes must be sent first.
 * - `probing`: it is between commands, and has yet to show that its buffer is empty.
 * - `ready`, `printing`.
 * - `faulted`: it cannot print, or has stopped answering. The way back is through `probing`.
 * - `ended`: the box is stopping.
 */
type Phase = 'closed' | 'probing' | 'ready' | 'printing' | 'faulted' | 'ended';

/** The printer's state machine: it connects, probes, prints and reconnects. Operations run one at a time. */
export class Printer extends EventEmitter<{ status: [PrinterStatus]; found: []; settings: [PrinterSettings] }> {
  status: PrinterStatus = { state: 'offline', ...detailOf(phrase('The printer has not been looked for yet.')) };
  /**
   * Only a confirmed job is known to have `ended`. Part of a `torn` one may still be in the printer, and is cut off
   * first.
   */
  private lastJob: 'ended' | 'sent' | 'torn' = 'ended';
  private phase: Phase = 'closed';
  private endpoint: Endpoint;
  private probe: Probe;
  private connection: Connection | undefined;
  private readonly lock = new Lock();
  private timer: NodeJS.Timeout | undefined;

  constructor(public settings: PrinterSettings) {
    super();
    this.endpoint = endpointFor(settings);
    this.probe = new Probe(settings);
  }

  /** The printer may be in the middle of an image, as after a crash. The next job then begins by finishing that. */
  assumeJobWasCut(): void {
    this.lastJob = 'torn';
  }

  /** The profile that some settings would give, with what is known of this printer. */
  profileWith(settings: PrinterSettings): Profile {
    return chooseProfile(settings, settings.uri === this.settings.uri ? this.probe.found : {});
  }

  get profile(): Profile {
    return this.profileWith(this.settings);
  }

  get facts(): PrinterFacts {
    const { model = null, protocol, confirms = false } = this.probe.found;
    const { name, basis } = chooseRow(this.settings, this.probe.found);
    const { dots, dialect, cutter } = this.profile;
    return {
      uri: this.settings.uri,
      model,
      answers: protocol !== undefined,
      confirms,
      profile: name,
      basis,
      dialect,
      dots,
      cutter,
    };
  }

  get report(): PrinterReport {
    return { found: this.probe.found, transcript: this.probe.transcript, profile: this.profile };
  }

  private enter(phase: Phase): void {
    if (this.phase !== 'ended') this.phase = phase;
  }

  private show(status: PrinterStatus): void {
    if (status.state === this.status.state && status.detail === this.status.detail) return;
    this.status = status;
    this.emit('status', status);
  }

  private async hangUp(): Promise<void> {
    const { connection } = this;
    this.connection = undefined;
    this.enter('closed');
    // What a link held when it broke is lost, though it had been sent.
    if (this.lastJob === 'sent' && connection?.broken?.orderly === false) this.lastJob = 'torn';
    await connection?.destroy();
  }

  private async connect(): Promise<Connection> {
    if (this.connection?.broken) await this.hangUp();
    this.connection ??= await Connection.open(this.endpoint).catch((error: unknown) => {
      // The next device to be plugged in may be a different printer.
      if (!this.endpoint.shared) this.probe = new Probe(this.settings);
      throw error;
    });
    const { connection, probe } = this;
    if (probe.found.protocol) connection.dialect = STATUS_PROTOCOLS[probe.found.protocol].dialect;
    if (this.phase !== 'closed') return connection;
    probe.seeUsbId(connection.link.usbId);
    if (!this.endpoint.isFile) await connection.send(resync(this.profile), this.profile, this.settings.timeoutMs);
    this.enter('probing');
    return connection;
  }

  private async ask(connection: Connection, question: Question<PrinterState>, ms: number): Promise<PrinterStatus> {
    const state = await connection.ask(question, ms);
    if (state) return statusOf(state);
    throw new Stalled(`has stopped answering${this.endpoint.shared ? ', or is busy with another computer' : ''}`);
  }

  /** Moves the state machine as far towards `ready` as it can. */
  private async advance(): Promise<void> {
    const connection = await this.connect();
    const { probe } = this;
    // One that was switched on late, or was busy, may have answered since.
    const woke = connection.spoke && !probe.found.confirms;
    if (probe.progress === 'new' || (woke && !probe.found.protocol)) {
      const first = probe.progress === 'new';
      if (connection.link.oneWay) probe.progress = 'greeted';
      else await probe.greet(connection, this.profile);
      if (first && !probe.found.protocol && !this.endpoint.isFile) await probe.flush(connection, this.profile);
    }
    const { protocol } = probe.found;
    const status = protocol
      ? await this.ask(connection, STATUS_PROTOCOLS[protocol].question, ANSWER_MS)
      : statusOf('ready');
    if (protocol && canPrint(status) && (this.phase !== 'ready' || woke)) {
      this.enter('probing');
      await probe.examine(connection, this.profile);
    }
    if (this.profile.announces && protocol === 'realtime' && !connection.announces) {
      connection.announces = true;
      await connection.write(ANNOUNCE, ANSWER_MS);
    }
    connection.spoke = false;
    this.enter(canPrint(status) ? 'ready' : 'faulted');
    this.show(status);
  }

  private async showFault(error: unknown): Promise<void> {
    if (error instanceof Stopped) {
      this.enter('faulted');
      return this.show(statusOf(error.state));
    }
    // A serial port stays open whatever the printer does, and opening it again would only send more zeros.
    if (error instanceof Stalled && this.connection?.baud && !this.connection.broken) this.enter('faulted');
    else await this.hangUp();
    this.show({ state: 'offline', ...detailOf(phraseOf(error)), fix: fixOf(error) });
  }

  private async refresh(): Promise<void> {
    if (this.phase === 'ended') return;
    const before = this.facts;
    const wasOpen = this.connection !== undefined;
    await this.advance()
      // A printer may hang up on an idle link just as it is asked, which is no fault.
      .catch((error: unknown) =>
        error instanceof LinkBroken && wasOpen && this.phase !== 'ended' ? this.advance() : Promise.reject(error),
      )
      .catch((error: unknown) => this.showFault(error));
    if (!isDeepStrictEqual(before, this.facts)) this.emit('found');
  }

  /** Connects if necessary, and asks for the status. */
  async check(): Promise<PrinterStatus> {
    await this.lock.run(() => this.refresh());
    return this.status;
  }

  /** Repeats the questions that the printer has never answered, without waiting. Returns whether any was sent. */
  private async askAgain(connection: Connection): Promise<boolean> {
    const { protocol, confirms } = this.probe.found;
    const unheard = protocol
      ? [connection.dialect.confirmation]
      : this.probe.protocols(this.profile).map((each) => STATUS_PROTOCOLS[each].question.bytes);
    if (confirms || connection.link.oneWay || unheard.length === 0) return false;
    this.probe.repeats++;
    await connection.caughtUp();
    await connection.write(Buffer.concat(unheard), ANSWER_MS).catch(logFailure('Asking a silent printer again'));
    return true;
  }

  private async tick(count: number): Promise<void> {
    const { shared } = this.endpoint;
    if (!shared || this.connection || count % SHARED_TICKS === 0 || count % SILENT_TICKS.shared === 0)
      await this.refresh();
    const { connection } = this;
    if (!connection || this.phase !== 'ready') return;
    const isWary = connection.baud && !this.probe.found.protocol && this.probe.repeats >= SERIAL_QUESTIONS.eager;
    const ticks = isWary ? SERIAL_QUESTIONS.laterTicks : SILENT_TICKS[shared ? 'shared' : 'own'];
    if (count % ticks === 0 && (await this.askAgain(connection))) return;
    if (!shared) return;
    // Many network printers serve one connection at a time. The probe's findings are kept, so the next press is quick.
    this.connection = undefined;
    if (!this.probe.found.protocol) this.enter('closed');
    void connection.finish(this.settings.timeoutMs);
  }

  /** Polls the printer, so that faults appear and clear by themselves. */
  async watch(count = 0): Promise<void> {
    await this.lock.run(() => this.tick(count));
    if (this.phase !== 'ended') this.timer = setTimeout(() => void this.watch(count + 1), TICK_MS);
  }

  private async send(connection: Connection, job: Job, onWhole: () => void): Promise<'printed' | 'sent'> {
    const { profile, lastJob } = this;
    const { protocol, confirms = false } = this.probe.found;
    const question = protocol && STATUS_PROTOCOLS[protocol].question;
    const checkOnPaper = async (asked: Question<PrinterState>, ms: number): Promise<void> => {
      this.show(await this.ask(connection, asked, ms));
      if (!canPrint(this.status)) throw cutShort(this.status);
    };
    const inStep = lastJob === 'ended' || this.endpoint.isFile ? [] : [resync(profile)];
    const cutOff = lastJob === 'torn' ? job.filter(({ frames }) => frames) : [];
    if (lastJob !== 'torn') await this.probe.testTurns(connection, profile);
    this.lastJob = 'torn';
    await deliver(
      [...inStep, ...cutOff, ...job],
      {
        connection,
        profile,
        question,
        confirms,
        answersInTurn: this.probe.found.answersInTurn === true,
        checkOnPaper,
        timeoutMs: this.settings.timeoutMs,
      },
      onWhole,
    );
    // A serial line delivers a zero when the printer loses power, which looks like a confirmation. So ask once more.
    if (confirms && question && !question.atOnce) await checkOnPaper(question, ANSWER_MS);
    else if (confirms && question && connection.baud) this.show(await this.ask(connection, question, ANSWER_MS));
    this.lastJob = confirms ? 'ended' : 'sent';
    return confirms ? 'printed' : 'sent';
  }

  /** Prints a job after a `check`. Returns `printed` only if the printer confirmed it. */
  print(job: Job): Promise<'printed' | 'sent'> {
    return this.lock.run(async () => {
      // An idle link may have been closed since the check.
      if (!this.connection) await this.refresh();
      if (!this.connection || this.phase !== 'ready') throw new PrintFault(this.status.phrase, true);
      this.enter('printing');
      let whole = false;
      try {
        const end = await this.send(this.connection, job, () => {
          whole = true;
        });
        this.enter(canPrint(this.status) ? 'ready' : 'faulted');
        return end;
      } catch (error) {
        if (!(error instanceof PrintFault)) await this.showFault(error);
        else this.enter('faulted');
        if (error instanceof Stopped) throw cutShort(this.status);
        throw error instanceof PrintFault
          ? error
          : new PrintFault(this.status.phrase, error instanceof LinkBroken && !whole);
      }
    });
  }

  /** Applies new settings, if they differ, once the current job is done. */
  use(settings: PrinterSettings): Promise<void> {
    return this.lock.run(async () => {
      if (isDeepStrictEqual(settings, this.settings)) return;
      await this.connection?.finish(this.settings.timeoutMs);
      this.connection = undefined;
      this.enter('closed');
      if (settings.uri !== this.settings.uri) this.lastJob = 'ended';
      this.settings = settings;
      this.endpoint = endpointFor(settings);
      this.probe = this.probe.for(settings);
      this.emit('settings', settings);
    });
  }

  /** Aborts the current receipt. */
  abort(): void {
    this.enter('ended');
    void this.connection?.destroy();
  }

  close(): Promise<void> {
    this.enter('ended');
    clearTimeout(this.timer);
    return this.lock.run(async () => {
      await this.connection?.finish(this.settings.timeoutMs);
      this.connection = undefined;
    });
  }
}
