import { plain } from '../base/errors.js';
import { chooseRow, type Findings, type PrinterSettings } from './choose-profile.js';
import { type Conversation, Stalled } from './conversation.js';
import type { Question } from './dialects/dialect.js';
import { ASK_TYPE, askText, ESC_V, isPlainAnswer, SET_HEAT } from './dialects/escpos.js';
import { VOICES, type Voice } from './dialects/index.js';
import { ASK_VERSION } from './dialects/star-status.js';
import { zeros } from './job.js';
import { wireMs } from './pacing.js';
import { PROFILES, type Profile } from './profiles.js';

// Finds out what a printer is and what it answers. A printer drops a command that it does not know, and reads the
// arguments as data. So until it has shown that it knows more, it is asked only with arguments that print nothing.

/** What silence costs, for each way of asking. */
const PROBE_MS = 250;
/** How long a printer that tells its state gets to show that it also confirms. */
const PROOF_MS = 1500;
/** Answers that belong together come this close. */
const GAP_MS = 40;
/** Answers to an earlier job come as its bands print. */
const STALE_GAP_MS = 500;
const KEPT_LINES = 40;

function hex(bytes: Uint8Array): string {
  return Buffer.from(bytes)
    .toString('hex')
    .toUpperCase()
    .replace(/..(?!$)/g, '$& ');
}

/** Asks a printer about itself, and keeps what was said. */
export class Probe {
  readonly found: Findings = {};
  /** Each question and its answer, for whoever writes a profile. */
  readonly transcript: string[] = [];
  /** How far it has got: nothing asked, the state asked for, or all that is asked only once. */
  progress: 'new' | 'greeted' | 'identified' = 'new';

  constructor(private settings: PrinterSettings) {}

  /** A probe for other settings. What is known stays, unless it is another printer or is to be asked in another way. */
  for(settings: PrinterSettings): Probe {
    const asking = ({ uri, profile, overrides }: PrinterSettings): string =>
      [uri, profile, overrides.dialect, overrides.status].join();
    if (asking(settings) !== asking(this.settings)) return new Probe(settings);
    this.settings = settings;
    return this;
  }

  seeUsbId(usbId: string | undefined): void {
    const model = /(?:MDL|MODEL):\s*([^;]+)/i.exec(usbId ?? '')?.[1].trim();
    if (model) Object.assign(this.found, { usbId, model });
  }

  private note(talk: Conversation, what: string, question: Uint8Array): void {
    const line = `${what}: ${hex(question)} -> ${hex(Buffer.concat(talk.messages)) || 'no answer'}`;
    if (this.transcript.length < KEPT_LINES && !this.transcript.includes(line)) this.transcript.push(line);
  }

  private async ask<Meaning>(
    talk: Conversation,
    what: string,
    question: Question<Meaning>,
  ): Promise<Meaning | undefined> {
    talk.forget();
    const meaning = await talk.ask(question, PROBE_MS);
    this.note(talk, what, question.bytes);
    return meaning;
  }

  /** Everything that some questions bring, if they bring anything within `ms`. */
  private async gather(talk: Conversation, what: string, bytes: Uint8Array, ms: number): Promise<Uint8Array[]> {
    talk.forget();
    await talk.write(bytes, this.settings.timeoutMs);
    if (await talk.until(() => talk.messages.length > 0, ms + wireMs(128, talk.baud)))
      await talk.quietFor(GAP_MS + wireMs(16, talk.baud));
    this.note(talk, what, bytes);
    return talk.messages;
  }

  /** The ways of asking that are worth a try, the likeliest first. */
  voices({ status, dialect }: Profile): Voice[] {
    const { overrides } = this.settings;
    if (status === 'none') return [];
    if (dialect !== 'escpos') return ['star'];
    if (overrides.status) return [status];
    if (status === 'esc-v') return ['esc-v', 'realtime'];
    const mayBeStar =
      !overrides.dialect && !this.found.usbId && chooseRow(this.settings, this.found).basis === 'assumed';
    return mayBeStar ? ['realtime', 'star', 'esc-v'] : ['realtime', 'esc-v'];
  }

  /** Finds a question about its state that the printer answers. */
  async greet(talk: Conversation, profile: Profile): Promise<void> {
    if (talk.spoke) await talk.quietFor(GAP_MS);
    for (const voice of this.voices(profile)) {
      const { question, dialect } = VOICES[voice];
      talk.dialect = dialect;
      const answers = async (): Promise<boolean> => (await this.ask(talk, `state (${voice})`, question)) !== undefined;
      // One plain byte proves nothing: a serial line gives a zero when the power comes or goes.
      if (!(await answers()) || !(question.atOnce || (await answers()))) continue;
      this.found.voice = voice;
      break;
    }
    this.progress = 'greeted';
  }

  /** Asks for a confirmation and waits out any others, so that none is left to be taken for a receipt's. */
  private async isConfirmed(talk: Conversation, ms: number): Promise<boolean> {
    const { confirmation } = talk.dialect;
    const gap = talk.owed > 0 ? STALE_GAP_MS : GAP_MS;
    talk.messages = [];
    talk.owed = 1;
    // The zeros complete a question that a full buffer cut short.
    await talk.write(Buffer.concat([zeros(4).bytes, confirmation]), this.settings.timeoutMs);
    const confirmed = await talk.until(() => talk.owed === 0, ms + wireMs(128, talk.baud));
    if (confirmed) await talk.quietFor(gap);
    this.note(talk, 'confirmation', confirmation);
    talk.owed = 0;
    return confirmed;
  }

  /** Another program's band may be longer than ours, and a printer that was cut off in one takes questions for dots. */
  async flush(talk: Conversation, profile: Profile): Promise<void> {
    const rows = Math.max(profile.band_rows, PROFILES[chooseRow(this.settings, this.found).name].band_rows);
    await talk.send(zeros((rows * profile.dots) / 8), profile, this.settings.timeoutMs);
    await talk.caughtUp();
  }

  private async identifyEscpos(talk: Conversation): Promise<void> {
    const { found, settings } = this;
    const { confirmation } = talk.dialect;
    // The printer is sure to answer the last question, so there is no wait for answers that never come.
    const count = async (what: string, bytes: ArrayLike<number>): Promise<Uint8Array[]> => {
      const all = Buffer.concat([Uint8Array.from(bytes), found.confirms ? confirmation : new Uint8Array()]);
      return (await this.gather(talk, what, all, PROBE_MS))
        .filter(isPlainAnswer)
        .slice(0, found.confirms ? -1 : undefined);
    };
    if (PROFILES[chooseRow(settings, found).name].heat.length > 0) {
      // Firmware that has the command takes a question for its three arguments, and any other answers it. A real-time
      // question would be answered either way.
      const question = found.confirms ? confirmation : found.voice === 'esc-v' && ESC_V.bytes;
      if (question) found.heats = (await count('heat', [...SET_HEAT, ...question])).length === 0;
      return;
    }
    const types = await count('model and type', ASK_TYPE);
    if (types.length === 2) found.cutter = (types[1][0] & 0x02) !== 0;
    const model = types.length > 0 ? await this.ask(talk, 'model', askText('model')) : undefined;
    if (!model?.trim()) return;
    found.model ??= plain(model).trim();
    for (const what of ['maker', 'firmware'] as const) await this.ask(talk, what, askText(what));
  }

  private async identifyStar(talk: Conversation): Promise<void> {
    if (this.found.model || this.settings.profile || this.settings.overrides.dialect) return;
    const said = Buffer.concat(await this.gather(talk, 'version', ASK_VERSION, PROBE_MS)).toString('latin1');
    this.found.model = /#\*,([ -~]+?)\s*Ver/i.exec(said)?.[1];
  }

  /** For a printer that says it can print: waits for it to work off what it holds, and learns the rest. */
  async examine(talk: Conversation, profile: Profile): Promise<void> {
    const { found } = this;
    if (found.confirms) {
      if (await this.isConfirmed(talk, this.settings.timeoutMs + PROOF_MS)) return;
      throw new Stalled('has stopped confirming');
    }
    let confirmed = await this.isConfirmed(talk, PROOF_MS);
    if (!confirmed && this.progress !== 'identified') {
      await this.flush(talk, profile);
      confirmed = await this.isConfirmed(talk, PROBE_MS);
    }
    found.confirms = confirmed && (await this.isConfirmed(talk, PROOF_MS));
    if (this.progress !== 'identified' || found.confirms)
      await (found.voice === 'star' ? this.identifyStar(talk) : this.identifyEscpos(talk));
    this.progress = 'identified';
  }
}
