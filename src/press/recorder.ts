import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import type { Events, PressRequest, ReceiptRecord, Refused } from '../api/public.js';
import { InputError, quote } from '../base/errors.js';
import type { Log } from '../base/log.js';
import { totalOf } from '../printer/job.js';
import { dotsPerMm } from '../printer/profiles.js';
import type { Rendered } from '../render/messages.js';
import { hasEnded, Journal } from '../store/journal.js';
import { Album } from '../store/receipt-files.js';
import { Roll } from '../store/roll.js';
import { hasOptions, type Request } from './request.js';

/** A longer answer is kept beside the picture, and not in the journal. */
const MAX_ANSWER_LENGTH = 2000;

/** A press that gets no receipt. */
export class Refusal extends Error {
  constructor(
    readonly reason: Refused['reason'],
    message: string,
  ) {
    super(message);
  }
}

/** The paper that a receipt takes, in millimetres. */
export function lengthOf({ job, profile }: Rendered): number {
  return Math.round(totalOf(job, ({ printed, fed }) => printed + fed) / dotsPerMm(profile));
}

function notKept(id: string): InputError {
  return new InputError(`There is no receipt ${quote(id)}, or it is no longer kept.`);
}

/** The record step: the journal, the pictures, the roll, the log and the events. */
export class Records {
  readonly events = new EventEmitter<{ [Name in keyof Events]: [Events[Name]] }>();
  readonly journal: Journal;
  readonly album: Album;
  readonly roll: Roll;

  /** With no folder they are kept in memory only. */
  constructor(
    folder: string | undefined,
    private readonly log: Log,
    timeZone: string | undefined,
  ) {
    this.journal = new Journal(folder && join(folder, 'journal.jsonl'), log, timeZone);
    this.roll = new Roll(folder, this.journal, log);
    this.album = new Album(folder && join(folder, 'receipts'));
  }

  put(record: ReceiptRecord): ReceiptRecord {
    const { id, module, label, code, source, pin, state, reason } = record;
    const isNew = !this.journal.get(id);
    this.journal.put(record);
    if (isNew) this.events.emit('press', { source, pin, accepted: true, id });
    this.events.emit('receipt', record);
    const what = [module ?? 'receipt', label, code].filter(Boolean).join(' ');
    // A command says why itself.
    const level = reason && source !== 'command' ? 'warn' : 'info';
    if (hasEnded(record)) this.log[level]({ receipt: record }, `${what}: ${state}.${reason ? ` ${reason}` : ''}`);
    return record;
  }

  refuse({ source, pin }: Pick<Request, 'source' | 'pin'>, reason: Refused['reason'], message: string): Refusal {
    this.journal.put({ refused: reason, at: new Date().toISOString(), source });
    this.log.info({ source, reason }, `A press was refused. ${message}`);
    this.events.emit('press', { source, pin, accepted: false, reason, message });
    return new Refusal(reason, message);
  }

  /** Keeps a receipt's files, and gives what its record says of it. */
  keep(id: string, receipt: Rendered, request: Request): Partial<ReceiptRecord> {
    const { job, png, mazeText, profile: _profile, seed, answer, ...notes } = receipt;
    const [bytes, mm] = [totalOf(job, (piece) => piece.bytes.length), lengthOf(receipt)];
    if (request.notice) return { module: receipt.module, bytes, mm };
    if (receipt.private)
      return { module: receipt.module, bytes, width: receipt.width, height: receipt.height, mm, private: true };
    const answerText = JSON.stringify(answer ?? {});
    const isLong = answerText.length > MAX_ANSWER_LENGTH;
    this.album.add(`${id}.png`, png);
    if (mazeText) this.album.add(`${id}.maze`, Buffer.from(mazeText));
    if (isLong) this.album.add(`${id}.answer`, Buffer.from(answerText));
    if (request.module === receipt.module && hasOptions(request))
      this.album.add(`${id}.options`, Buffer.from(JSON.stringify(request.options)));
    const { module, width, height, maze, facts, label, code, warnings } = notes;
    return { module, bytes, width, height, mm, maze, facts, label, code, seed, answer: isLong || answer, warnings };
  }

  /** The last receipt that came out and has an answer key. A button's own come before those of another button. */
  lastWithAnswer(pin: number | undefined): ReceiptRecord | undefined {
    const puzzles = this.journal
      .list()
      .filter(({ answer, maze, state }) => (answer || maze) && (state === 'printed' || state === 'sent'));
    return puzzles.find((record) => record.pin === pin) ?? puzzles[0];
  }

  /** The press that prints a receipt again. */
  async pressOf(id: string): Promise<PressRequest> {
    const { module, seed, maze, private: isPrivate } = this.journal.get(id) ?? {};
    if (!module) throw notKept(id);
    if (isPrivate) throw new InputError('That receipt was private, so it was not kept. Send it again.');
    // A receipt from before seeds were kept.
    if (seed === undefined && maze?.code) return { code: maze.code, solution: maze.solution };
    const options = await this.album.get(`${id}.options`);
    return { module, seed, options: options && JSON.parse(Buffer.from(options).toString()) };
  }

  /** The press that prints a receipt's answer key. */
  async answerOf(id: string): Promise<PressRequest> {
    const { module, seed, answer, maze } = this.journal.get(id) ?? {};
    const file = async (ending: string): Promise<string> => {
      const bytes = await this.album.get(`${id}.${ending}`);
      if (bytes) return Buffer.from(bytes).toString();
      throw new InputError('The answer key of that receipt is no longer kept.');
    };
    if (!module) throw notKept(id);
    if (answer) return { module, seed, options: answer === true ? JSON.parse(await file('answer')) : answer };
    // A receipt from before answers were kept, or from a module that gives only a maze.
    if (maze) return { solution: true, ...(maze.code ? { code: maze.code } : { maze: await file('maze') }) };
    throw new InputError('That receipt has no answer key.');
  }
}
