import { plain } from '../base/errors.js';
import { chooseRow, type Findings, type PrinterSettings } from './choose-profile.js';
import { type Connection, Stalled } from './connection.js';
import type { Question } from './dialects/dialect.js';
import { ASK_TYPE, askText, ESC_V, isPlainAnswer, SET_HEAT } from './dialects/escpos.js';
import { STATUS_PROTOCOLS, type StatusProtocol } from './dialects/index.js';
import { ASK_VERSION } from './dialects/star-status.js';
import { zeros } from './job.js';
import { wireMs } from './pacing.js';
import { PROFILES, type Profile } from './profiles.js';

// Finds out what a printer is and which questions it answers. A printer drops a command that it does not know, and
// prints the arguments as text. So until it is known to support a command, only arguments that print nothing are sent.

/** The timeout for each status protocol that is tried. */
const PROBE_MS = 250;
/** How long a printer that reports its status gets to show that it also confirms jobs. */
const PROOF_MS = 1500;
/** Answers that belong together come this close. */
const GAP_MS = 40;
/** Answers to an earlier job come as its bands print. */
const STALE_GAP_MS = 500;
const KEPT_LINES = 40;
/** No printer feeds this many rows in less than `leastMs`. */
const TEST_FEED = { rows: 96, leastMs: 35, mostMs: 3000 };

function hex(bytes: Uint8Array): string {
  return Buffer.from(bytes)
    .toString('hex')
    .toUpperCase()
    .replace(/..(?!$)/g, '$& ');
}

/** Questions a printer, and keeps the findings. */
export class Probe {
  readonly found: Findings = {};
  /** Each question and its answer, for whoever writes a profile. */
  readonly transcript: string[] = [];
  /**
   * `new`: nothing asked yet. `greeted`: the status was asked for. `identified`: the one-time questions were asked too.
   */
  progress: 'new' | 'greeted' | 'identified' = 'new';
  /** How often the unanswered questions have been asked again. */
  repeats = 0;

  constructor(private settings: PrinterSettings) {}

  /** Returns a probe for new settings. The findings are kept unless the printer or the status protocol changed. */
  for(settings: PrinterSettings): Probe {
    const asking = ({ uri, profile, overrides }: PrinterSettings): string =>
      [uri, profile, overrides.dialect, overrides.status, overrides.baud].join();
    if (asking(settings) !== asking(this.settings)) return new Probe(settings);
    this.settings = settings;
    return this;
  }

  seeUsbId(usbId: string | undefined): void {
    const model = /(?:MDL|MODEL):\s*([^;]+)/i.exec(usbId ?? '')?.[1].trim();
    if (model) Object.assign(this.found, { usbId, model });
  }

  private note(connection: Connection, what: string, question: Uint8Array): void {
    const line = `${what}: ${hex(question)} -> ${hex(Buffer.concat(connection.messages)) || 'no answer'}`;
    if (this.transcript.length < KEPT_LINES && !this.transcript.includes(line)) this.transcript.push(line);
  }

  private async ask<Meaning>(
    connection: Connection,
    what: string,
    question: Question<Meaning>,
  ): Promise<Meaning | undefined> {
    connection.forget();
    const meaning = await connection.ask(question, PROBE_MS);
    this.note(connection, what, question.bytes);
    return meaning;
  }

  /** Sends some questions, and collects all their answers if any begins within `ms`. */
  private async gather(connection: Connection, what: string, bytes: Uint8Array, ms: number): Promise<Uint8Array[]> {
    connection.forget();
    await connection.write(bytes, this.settings.timeoutMs);
    if (await connection.until(() => connection.messages.length > 0, ms + wireMs(128, connection.baud)))
      await connection.quietFor(GAP_MS + wireMs(16, connection.baud));
    this.note(connection, what, bytes);
    return connection.messages;
  }

  /** The status protocols to try, the likeliest first. */
  protocols({ status, dialect }: Profile): StatusProtocol[] {
    const { overrides } = this.settings;
    if (status === 'none') return [];
    if (dialect !== 'escpos') return ['star'];
    if (overrides.status) return [status];
    if (status === 'esc-v') return ['esc-v', 'realtime'];
    const mayBeStar =
      !overrides.dialect && !this.found.usbId && chooseRow(this.settings, this.found).basis === 'assumed';
    return mayBeStar ? ['realtime', 'star', 'esc-v'] : ['realtime', 'esc-v'];
  }

  /** Finds a status protocol that the printer answers. */
  async greet(connection: Connection, profile: Profile): Promise<void> {
    if (connection.spoke) await connection.quietFor(GAP_MS);
    for (const protocol of this.protocols(profile)) {
      const { question, dialect } = STATUS_PROTOCOLS[protocol];
      connection.dialect = dialect;
      const answers = async (): Promise<boolean> =>
        (await this.ask(connection, `state (${protocol})`, question)) !== undefined;
      // A single plain byte proves nothing: a serial line delivers a zero when the power comes or goes.
      if (!(await answers()) || !(question.atOnce || (await answers()))) continue;
      this.found.protocol = protocol;
      break;
    }
    this.progress = 'greeted';
  }

  /** Requests a confirmation and drains any older ones, so that none is later mistaken for a receipt's. */
  private async isConfirmed(connection: Connection, ms: number): Promise<boolean> {
    const { confirmation } = connection.dialect;
    const gap = connection.owed > 0 ? STALE_GAP_MS : GAP_MS;
    connection.messages = [];
    connection.owed = 1;
    // The zeros complete a question that a full buffer cut short.
    await connection.write(Buffer.concat([zeros(4).bytes, confirmation]), this.settings.timeoutMs);
    const confirmed = await connection.until(() => connection.owed === 0, ms + wireMs(128, connection.baud));
    if (confirmed) await connection.quietFor(gap);
    this.note(connection, 'confirmation', confirmation);
    connection.owed = 0;
    return confirmed;
  }

  /**
   * Sends more zeros. Another program's band may be longer than ours, and a printer left inside one reads questions as
   * dots.
   */
  async flush(connection: Connection, profile: Profile): Promise<void> {
    const rows = Math.max(profile.band_rows, PROFILES[chooseRow(this.settings, this.found).name].band_rows);
    await connection.send(zeros((rows * profile.dots) / 8), profile, this.settings.timeoutMs);
    await connection.caughtUp();
  }

  private async identifyEscpos(connection: Connection): Promise<void> {
    const { found, settings } = this;
    const { confirmation } = connection.dialect;
    // The printer is sure to answer the last question, so there is no wait for answers that never come.
    const count = async (what: string, bytes: ArrayLike<number>): Promise<Uint8Array[]> => {
      const all = Buffer.concat([Uint8Array.from(bytes), found.confirms ? confirmation : new Uint8Array()]);
      return (await this.gather(connection, what, all, PROBE_MS))
        .filter(isPlainAnswer)
        .slice(0, found.confirms ? -1 : undefined);
    };
    if (PROFILES[chooseRow(settings, found).name].heat.length > 0) {
      // Firmware that has the command takes a question for its three arguments, and any other answers it. A real-time
      // question would be answered either way.
      const question = found.confirms ? confirmation : found.protocol === 'esc-v' && ESC_V.bytes;
      if (question) found.heats = (await count('heat', [...SET_HEAT, ...question])).length === 0;
      return;
    }
    const types = await count('model and type', ASK_TYPE);
    if (types.length === 2) found.cutter = (types[1][0] & 0x02) !== 0;
    const model = types.length > 0 ? await this.ask(connection, 'model', askText('model')) : undefined;
    if (!model?.trim()) return;
    found.model ??= plain(model).trim();
    for (const what of ['maker', 'firmware'] as const) await this.ask(connection, what, askText(what));
  }

  private async identifyStar(connection: Connection): Promise<void> {
    if (this.found.model || this.settings.profile || this.settings.overrides.dialect) return;
    const said = Buffer.concat(await this.gather(connection, 'version', ASK_VERSION, PROBE_MS)).toString('latin1');
    this.found.model = /#\*,([ -~]+?)\s*Ver/i.exec(said)?.[1];
  }

  /** Finds out whether `1B 76` can set the pace. It feeds some paper, so it runs only before the first receipt. */
  async testTurns(connection: Connection, profile: Profile): Promise<void> {
    const { found } = this;
    if (found.protocol !== 'esc-v' || found.confirms || !profile.pacing || found.answersInTurn !== undefined) return;
    const msFor = async (rows: number): Promise<number> => {
      const bytes = Buffer.concat([Uint8Array.of(0x1b, 0x4a, rows), ESC_V.bytes]);
      const start = performance.now();
      const answer = await connection.ask({ ...ESC_V, bytes }, TEST_FEED.mostMs);
      this.note(connection, `state after a feed of ${rows}`, bytes);
      return answer ? performance.now() - start : Number.NaN;
    };
    await connection.caughtUp();
    const idle = Math.min(await msFor(0), await msFor(0));
    found.answersInTurn = (await msFor(TEST_FEED.rows)) - idle > TEST_FEED.leastMs;
  }

  /** For a printer that says it can print: waits for its buffer to empty, and asks the remaining questions. */
  async examine(connection: Connection, profile: Profile): Promise<void> {
    const { found } = this;
    if (found.confirms) {
      if (await this.isConfirmed(connection, this.settings.timeoutMs + PROOF_MS)) return;
      throw new Stalled('has stopped confirming');
    }
    let confirmed = await this.isConfirmed(connection, PROOF_MS);
    if (!confirmed && this.progress !== 'identified') {
      await this.flush(connection, profile);
      confirmed = await this.isConfirmed(connection, PROBE_MS);
    }
    found.confirms = confirmed && (await this.isConfirmed(connection, PROOF_MS));
    if (this.progress !== 'identified' || found.confirms)
      await (found.protocol === 'star' ? this.identifyStar(connection) : this.identifyEscpos(connection));
    this.progress = 'identified';
  }
}
