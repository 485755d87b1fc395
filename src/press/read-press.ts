import { z } from 'zod';
import type { PressRequest, ReceiptRecord, Source } from '../api/public.js';
import { InputError, quote } from '../base/errors.js';
import { LANGUAGES, type Language } from '../base/i18n.js';
import { localTime } from '../base/local-time.js';
import { phrase } from '../base/phrase.js';
import { parseSettings } from '../config/parse.js';
import { readSpec } from '../config/receipt-spec.js';
import { printerOverrides } from '../config/schema.js';
import type { Block } from '../paper/module.js';
import { cameOut, hasEnded } from '../store/increments.js';
import type { Journal } from '../store/journal.js';
import { answerKeySpec, contentsToReprint, hasAnswerKey } from '../store/receipt-contents.js';
import type { ReceiptFiles } from '../store/receipt-files.js';
import { personalSchema } from './batch-plan.js';
import type { Press } from './request.js';

/** Text only, so that it names no file. The renderer checks the rest. */
const textBlock = z.looseObject({ type: z.enum(['heading', 'text', 'table', 'rule', 'space']) });
const commandSchema = z.object({
  request: z.looseObject({}),
  printer: printerOverrides.optional(),
  notice: z.array(textBlock).optional(),
  language: z.enum(Object.keys(LANGUAGES) as Language[]).optional(),
  personal: personalSchema.optional(),
});

type Unsourced = Omit<Press, 'source'>;

/** Turns a request into a press. A reprint or an answer key is made from what was kept of its receipt, or is refused. */
export class PressReader {
  constructor(
    private readonly journal: Journal,
    private readonly files: ReceiptFiles,
    private readonly timeZone: () => string | undefined,
  ) {}

  private recordOf(id: string): ReceiptRecord {
    const record = this.journal.get(id);
    if (record?.module) return record;
    throw new InputError(phrase('There is no receipt {id}, or it is no longer kept.', { id: quote(id) }));
  }

  private async again(id: string): Promise<Unsourced> {
    const record = this.recordOf(id);
    const { module, seed, prize, from = id, private: isPrivate } = record;
    const hasFailed = hasEnded(record) && !cameOut(record);
    const completes = hasFailed && !record.from ? id : record.completes;
    if (prize) throw new InputError(phrase("A prize's number is given only once, so it cannot be printed again."));
    if (isPrivate) throw new InputError(phrase('That receipt was private, so it was not kept. Send it again.'));
    return {
      module: String(module),
      seed,
      options: {},
      from,
      completes,
      reprint: await contentsToReprint(this.files, record),
    };
  }

  private async answerKey(id: string): Promise<Unsourced> {
    const record = this.recordOf(this.recordOf(id).from ?? id);
    const { facts, number = 1, at } = record;
    const today = localTime(new Date(at), this.timeZone()).slice(0, 10);
    return { ...(await answerKeySpec(this.files, record)), from: record.id, keyOf: { facts, number, today } };
  }

  /** With no module named, `answer` and `again` name an earlier receipt. */
  async read(body: PressRequest, source: Source): Promise<Press> {
    const { answer, again, ...rest } = body;
    if (body.module !== undefined || (answer === undefined && again === undefined))
      return { ...readSpec(body), source };
    const { options, draft } = readSpec(rest);
    const earlier = await (answer === undefined ? this.again(String(again)) : this.answerKey(String(answer)));
    return { ...earlier, options: { ...earlier.options, ...options }, draft, source };
  }

  /** Reads what a command asks for. */
  async readCommand(given: unknown): Promise<Press> {
    const { request, printer, notice, language, personal } = parseSettings(commandSchema, given, []);
    return {
      ...(await this.read(request, 'command')),
      ...personal,
      printer,
      language,
      notice: notice as Block[] | undefined,
    };
  }

  /** The last receipt that came out and has an answer key. A button's own come before those of another button. */
  lastPuzzle(pin: number | undefined): ReceiptRecord | undefined {
    const puzzles = this.journal.list().filter((record) => hasAnswerKey(record) && cameOut(record));
    return puzzles.find((record) => record.pin === pin) ?? puzzles[0];
  }
}
