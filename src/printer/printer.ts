import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import { fixOf, messageOf } from '../base/errors.js';
import { Lock } from '../base/lock.js';
import { chooseProfile, chooseRow, type Findings, type PrinterSettings } from './choose-profile.js';
import { Conversation, LinkBroken, Stalled } from './conversation.js';
import { deliver } from './deliver.js';
import type { Question } from './dialects/dialect.js';
import { VOICES } from './dialects/index.js';
import { type Job, resync } from './job.js';
import { endpointFor } from './links/index.js';
import type { Endpoint } from './links/link.js';
import { Probe } from './probe.js';
import type { Profile } from './profiles.js';
import { canPrint, type PrinterFacts, type PrinterState, type PrinterStatus, statusOf } from './status.js';

/** How long a printer that has answered before may take to answer when idle. */
const ANSWER_MS = 2000;
const TICK_MS = 500;
/** Ticks between looks at a printer that others share, and between questions to one that has never answered them. */
const SHARED_TICKS = 4;
const SILENT_TICKS = { own: 2, shared: 10 };

/** A receipt did not come out whole. */
export class PrintFault extends Error {
  constructor(
    message: string,
    /** It is worth sending again. */
    readonly linkBroke: boolean,
  ) {
    super(message);
  }
}

/** All that is known of a printer, for whoever writes a profile. */
export interface PrinterReport {
  found: Findings;
  transcript: string[];
  profile: Profile;
}

/**
 * - `closed`: nothing is known of where the printer is in its input. Zeros come before all else.
 * - `probing`: it is in step, and has yet to show that it has worked off what it held.
 * - `ready`, `printing`.
 * - `faulted`: it cannot print, or has stopped answering. The way back is through `probing`.
 * - `ended`: the box is stopping.
 */
type Phase = 'closed' | 'probing' | 'ready' | 'printing' | 'faulted' | 'ended';

/** A printer, through all its comings and goings. It does one thing at a time. */
export class Printer extends EventEmitter<{ status: [PrinterStatus]; found: [] }> {
  status: PrinterStatus = { state: 'offline', detail: 'The printer has not been looked for yet.' };
  /** Only a confirmed job is known to have `ended`. Part of a `torn` one may hang in the printer, and is cut off first. */
  lastJob: 'ended' | 'sent' | 'torn' = 'ended';
  private phase: Phase = 'closed';
  private endpoint: Endpoint;
  private probe: Probe;
  private talk: Conversation | undefined;
  private readonly lock = new Lock();
  private timer: NodeJS.Timeout | undefined;

  constructor(public settings: PrinterSettings) {
    super();
    this.endpoint = endpointFor(settings);
    this.probe = new Probe(settings);
  }

  /** The profile that some settings would give, with what is known of this printer. */
  profileWith(settings: PrinterSettings): Profile {
    return chooseProfile(settings, settings.uri === this.settings.uri ? this.probe.found : {});
  }

  get profile(): Profile {
    return this.profileWith(this.settings);
  }

  get facts(): PrinterFacts {
    const { model = null, voice, confirms = false } = this.probe.found;
    const { name, basis } = chooseRow(this.settings, this.probe.found);
    const { dots, dialect, cutter } = this.profile;
    return {
      uri: this.settings.uri,
      model,
      answers: voice !== undefined,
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
    const { talk } = this;
    this.talk = undefined;
    this.enter('closed');
    // What a link held when it broke is lost, though it had been sent.
    if (this.lastJob === 'sent' && talk?.broken?.orderly === false) this.lastJob = 'torn';
    await talk?.destroy();
  }

  private async connect(): Promise<Conversation> {
    if (this.talk?.broken) await this.hangUp();
    this.talk ??= await Conversation.open(this.endpoint).catch((error: unknown) => {
      // Whatever is plugged in next may be another printer.
      if (!this.endpoint.shared) this.probe = new Probe(this.settings);
      throw error;
    });
    const { talk, probe } = this;
    if (probe.found.voice) talk.dialect = VOICES[probe.found.voice].dialect;
    if (this.phase !== 'closed') return talk;
    probe.seeUsbId(talk.link.usbId);
    if (!this.endpoint.isFile) await talk.send(resync(this.profile), this.profile, this.settings.timeoutMs);
    this.enter('probing');
    return talk;
  }

  private async ask(talk: Conversation, question: Question<PrinterState>, ms: number): Promise<PrinterStatus> {
    const state = await talk.ask(question, ms);
    if (state) return statusOf(state);
    throw new Stalled(`has stopped answering${this.endpoint.shared ? ', or is busy with another computer' : ''}`);
  }

  /** Takes the printer as far towards `ready` as it will go. */
  private async advance(): Promise<void> {
    const talk = await this.connect();
    const { probe } = this;
    // One that was switched on late, or was busy, may have answered since.
    const woke = talk.spoke && !probe.found.confirms;
    if (probe.progress === 'new' || (woke && !probe.found.voice)) {
      const first = probe.progress === 'new';
      if (talk.link.oneWay) probe.progress = 'greeted';
      else await probe.greet(talk, this.profile);
      if (first && !probe.found.voice && !this.endpoint.isFile) await probe.flush(talk, this.profile);
    }
    const { voice } = probe.found;
    const status = voice ? await this.ask(talk, VOICES[voice].question, ANSWER_MS) : statusOf('ready');
    if (voice && canPrint(status) && (this.phase !== 'ready' || woke)) {
      this.enter('probing');
      await probe.examine(talk, this.profile);
    }
    talk.spoke = false;
    this.enter(canPrint(status) ? 'ready' : 'faulted');
    this.show(status);
  }

  private async goOffline(error: unknown): Promise<void> {
    // A serial port stays open whatever the printer does, and opening it again would only send more zeros.
    if (error instanceof Stalled && this.talk?.baud && !this.talk.broken) this.enter('faulted');
    else await this.hangUp();
    this.show({ state: 'offline', detail: messageOf(error), fix: fixOf(error) });
  }

  private async refresh(): Promise<void> {
    if (this.phase === 'ended') return;
    const [before, wasOpen] = [this.facts, this.talk !== undefined];
    await this.advance()
      // A printer may hang up on an idle link just as it is asked, which is no fault.
      .catch((error: unknown) =>
        error instanceof LinkBroken && wasOpen && this.phase !== 'ended' ? this.advance() : Promise.reject(error),
      )
      .catch((error: unknown) => this.goOffline(error));
    if (!isDeepStrictEqual(before, this.facts)) this.emit('found');
  }

  /** Finds the printer if need be, and asks how it is. */
  async check(): Promise<PrinterStatus> {
    await this.lock.run(() => this.refresh());
    return this.status;
  }

  /** Asks what the printer has never answered, and does not wait. True if anything was asked. */
  private async askAgain(talk: Conversation): Promise<boolean> {
    const { voice, confirms } = this.probe.found;
    const unheard = voice
      ? [talk.dialect.confirmation]
      : this.probe.voices(this.profile).map((each) => VOICES[each].question.bytes);
    if (confirms || talk.link.oneWay || unheard.length === 0) return false;
    await talk.caughtUp();
    await talk.write(Buffer.concat(unheard), ANSWER_MS).catch(() => {});
    return true;
  }

  private async tick(count: number): Promise<void> {
    const { shared } = this.endpoint;
    if (!shared || this.talk || count % SHARED_TICKS === 0 || count % SILENT_TICKS.shared === 0) await this.refresh();
    const { talk } = this;
    if (!talk || this.phase !== 'ready') return;
    if (count % SILENT_TICKS[shared ? 'shared' : 'own'] === 0 && (await this.askAgain(talk))) return;
    if (!shared) return;
    // Many network printers serve one connection at a time. What is known of it is kept, so the next press is quick.
    this.talk = undefined;
    if (!this.probe.found.voice) this.enter('closed');
    void talk.finish(this.settings.timeoutMs);
  }

  /** Keeps looking, so that faults show and clear by themselves. */
  async watch(count = 0): Promise<void> {
    await this.lock.run(() => this.tick(count));
    if (this.phase !== 'ended') this.timer = setTimeout(() => void this.watch(count + 1), TICK_MS);
  }

  private async send(talk: Conversation, job: Job, onWhole: () => void): Promise<'printed' | 'sent'> {
    const { profile, lastJob } = this;
    const { voice, confirms = false } = this.probe.found;
    const question = voice && VOICES[voice].question;
    const checkOnPaper = async (asked: Question<PrinterState>, ms: number): Promise<void> => {
      this.show(await this.ask(talk, asked, ms));
      if (!canPrint(this.status)) throw new PrintFault(`${this.status.detail} The receipt was cut short.`, false);
    };
    const inStep = lastJob === 'ended' || this.endpoint.isFile ? [] : [resync(profile)];
    const cutOff = lastJob === 'torn' ? job.filter(({ frames }) => frames) : [];
    this.lastJob = 'torn';
    await deliver(
      [...inStep, ...cutOff, ...job],
      {
        talk,
        profile,
        question,
        confirms,
        checkOnPaper,
        timeoutMs: this.settings.timeoutMs,
      },
      onWhole,
    );
    // A serial line gives a zero when the printer loses power, which looks like a confirmation. A dead one says no more.
    if (confirms && question && !question.atOnce) await checkOnPaper(question, ANSWER_MS);
    else if (confirms && question && talk.baud) this.show(await this.ask(talk, question, ANSWER_MS));
    this.lastJob = confirms ? 'ended' : 'sent';
    return confirms ? 'printed' : 'sent';
  }

  /** Prints a job after a `check`. `printed` needs the printer's own word. */
  print(job: Job): Promise<'printed' | 'sent'> {
    return this.lock.run(async () => {
      // An idle link may have been let go since the check.
      if (!this.talk) await this.refresh();
      if (!this.talk || this.phase !== 'ready') throw new PrintFault(this.status.detail, true);
      this.enter('printing');
      let whole = false;
      try {
        const end = await this.send(this.talk, job, () => {
          whole = true;
        });
        this.enter(canPrint(this.status) ? 'ready' : 'faulted');
        return end;
      } catch (error) {
        if (!(error instanceof PrintFault)) await this.goOffline(error);
        else this.enter('faulted');
        throw error instanceof PrintFault
          ? error
          : new PrintFault(this.status.detail, error instanceof LinkBroken && !whole);
      }
    });
  }

  /** Takes other settings, if they are other, once the job in hand is done. */
  use(settings: PrinterSettings): Promise<void> {
    return this.lock.run(async () => {
      if (isDeepStrictEqual(settings, this.settings)) return;
      await this.talk?.finish(this.settings.timeoutMs);
      this.talk = undefined;
      this.enter('closed');
      if (settings.uri !== this.settings.uri) this.lastJob = 'ended';
      [this.settings, this.endpoint, this.probe] = [settings, endpointFor(settings), this.probe.for(settings)];
    });
  }

  /** Breaks off the receipt in hand. */
  abort(): void {
    this.enter('ended');
    void this.talk?.destroy();
  }

  close(): Promise<void> {
    this.enter('ended');
    clearTimeout(this.timer);
    return this.lock.run(async () => {
      await this.talk?.finish(this.settings.timeoutMs);
      this.talk = undefined;
    });
  }
}
