import { randomBytes } from 'node:crypto';
import { InputError, messageOf } from '../errors.js';
import { totalOf } from '../printer/job.js';
import type { Printer } from '../printer/printer.js';
import { dotsPerMm } from '../printer/profiles.js';
import { canPrint } from '../printer/status.js';
import type { PressRequest, ReceiptRecord, Refused, Source, Status } from '../server/api.js';
import { type Announcer, Refusal } from '../server/box.js';
import { Allowance, costOf } from './allowance.js';
import type { Config } from './config/schema.js';
import { hasEnded } from './journal.js';
import { isQuiet } from './local-time.js';
import type { Log } from './log.js';
import { isPlain, type Maker } from './receipts/maker.js';
import type { Made } from './receipts/messages.js';
import type { Records } from './records.js';
import { Spooler, type Ticket } from './spooler.js';

export interface Surroundings extends Records {
  events: Announcer;
  log: Log;
}

/** Accepts or refuses each press, and keeps the record of what became of it. */
export class Presses {
  readonly spooler: Spooler;
  private readonly allowance: Allowance;

  /** `oneOff` is for a command that prints by itself: it has no limits, and does not wait for a printer. */
  constructor(
    private readonly config: Config,
    private readonly maker: Maker,
    private readonly printer: Printer,
    private readonly around: Surroundings,
    private readonly oneOff = false,
  ) {
    const earlier = around.journal.list();
    this.allowance = new Allowance(oneOff ? 0 : config.presses.per_hour, earlier);
    this.spooler = new Spooler(
      printer,
      { expireMs: config.presses.expire_seconds * 1000, impatient: oneOff },
      (ticket, change) => this.note(ticket, change),
    );
    printer.torn = earlier.find(({ attempts }) => attempts)?.state === 'failed';
  }

  private get isQuiet(): boolean {
    return !this.oneOff && isQuiet(this.config.presses.quiet_hours, new Date(), this.config.timezone);
  }

  status(): Status['presses'] {
    const { line } = this.spooler;
    const printing = line.filter(({ record }) => record.state === 'printing').length;
    const { perHour, left } = this.allowance;
    return { printing, waiting: line.length - printing, perHour, left: perHour ? left : null, quiet: this.isQuiet };
  }

  private note(ticket: Ticket, change: Partial<ReceiptRecord>): void {
    const { journal, events, log } = this.around;
    const isNew = !journal.get(ticket.record.id);
    const record = { ...ticket.record, ...change };
    const { id, module, source, state, reason, maze } = record;
    ticket.record = record;
    journal.put(record);
    if (isNew) events.emit('press', { source, accepted: true, id });
    events.emit('receipt', record);
    if (!change.state || !hasEnded(record)) return;
    if (!record.attempts) this.allowance.refund(id);
    const what = [module ?? 'receipt', maze?.label, maze?.code].filter(Boolean).join(' ');
    log[reason && !this.oneOff ? 'warn' : 'info'](
      { receipt: record },
      `${what}: ${state}.${reason ? ` ${reason}` : ''}`,
    );
  }

  refuse(source: Source, reason: Refused['reason'], message: string): Refusal {
    const { journal, events, log } = this.around;
    journal.put({ refused: reason, at: new Date().toISOString(), source });
    log.info({ source, reason }, `A press was refused. ${message}`);
    events.emit('press', { source, accepted: false, reason, message });
    return new Refusal(reason, message);
  }

  private factsOf({ module, job, width, height, maze, facts }: Made): Partial<ReceiptRecord> {
    const mm = Math.round(totalOf(job, ({ printed, fed }) => printed + fed) / dotsPerMm(this.printer.settings.profile));
    return { module, bytes: totalOf(job, ({ bytes }) => bytes.length), width, height, mm, maze, facts };
  }

  /** Makes a ticket's receipt. A bad request leaves no record, so one with options is recorded only once it is made. */
  private async make(ticket: Ticket, request: PressRequest): Promise<Made> {
    const { id, source } = ticket.record;
    try {
      if (isPlain(request)) this.note(ticket, {});
      const made = await this.maker.make(request);
      const facts = this.factsOf(made);
      if (!hasEnded(ticket.record)) {
        const cost = costOf(facts);
        this.allowance.refund(id);
        const { left } = this.allowance;
        if (cost > left && !isPlain(request))
          throw this.refuse(source, 'hourly-limit', `This counts as ${cost} receipts, and ${left} are left this hour.`);
        this.allowance.spend(id, cost);
      }
      this.around.album.add(`${id}.png`, made.png);
      if (made.mazeText) this.around.album.add(`${id}.maze`, Buffer.from(made.mazeText));
      this.note(ticket, facts);
      return made;
    } catch (error) {
      if (error instanceof InputError || error instanceof Refusal) this.spooler.drop(ticket);
      else this.spooler.end(ticket, 'failed', messageOf(error));
      this.allowance.refund(id);
      throw error;
    }
  }

  /** Gives the receipt once it is made. Throws a Refusal, or an InputError for a bad request. */
  async press(request: PressRequest, source: Source, slot?: string): Promise<ReceiptRecord> {
    if (this.isQuiet)
      throw this.refuse(source, 'quiet-hours', `The printer is resting (${this.config.presses.quiet_hours}).`);
    if (this.spooler.isFull) {
      const why = canPrint(this.printer.status) ? 'is busy' : 'needs seeing to';
      throw this.refuse(source, 'busy', `The printer ${why}. One receipt is waiting already.`);
    }
    if (this.allowance.left < 1)
      throw this.refuse(source, 'hourly-limit', 'That is all the receipts for this hour. Try again later.');

    const id = Date.now().toString(36) + randomBytes(3).toString('hex');
    const ticket: Ticket = {
      record: { id, module: null, state: 'waiting', at: new Date().toISOString(), source, slot },
      made: Promise.resolve(null),
    };
    this.allowance.spend(id, 1);
    this.spooler.add(ticket);
    const made = this.make(ticket, request);
    ticket.made = made.catch(() => null);
    await made.catch((error: unknown) => {
      if (!hasEnded(ticket.record)) throw error;
    });
    return ticket.record;
  }

  /** Prints the answer key of the last maze that came out. */
  async pressForSolution(source: Source): Promise<ReceiptRecord> {
    const { journal, album } = this.around;
    const last = journal.list().find(({ maze, state }) => maze && (state === 'printed' || state === 'sent'));
    const file = last && !last.maze?.code ? await album.get(`${last.id}.maze`) : undefined;
    const maze = file ? { maze: Buffer.from(file).toString() } : last?.maze?.code && { code: last.maze.code };
    if (!maze) throw this.refuse(source, 'no-maze-yet', 'There is no maze to solve yet.');
    return this.press({ module: 'maze', solution: true, ...maze }, source);
  }
}
