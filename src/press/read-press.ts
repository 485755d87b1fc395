import { z } from 'zod';
import type { PressRequest, ReceiptRecord, Source } from '../api/public.js';
import { InputError, quote } from '../base/errors.js';
import { LANGUAGES, type Language } from '../base/i18n.js';
import { localTime } from '../base/local-time.js';
import { phrase, together } from '../base/phrase.js';
import { parseSettings } from '../config/parse.js';
import { DEFAULT_MODULE, readSpec } from '../config/receipt-spec.js';
import { printerOverrides } from '../config/schema.js';
import type { Block } from '../paper/module.js';
import { cameOut, hasEnded } from '../store/increments.js';
import type { Journal } from '../store/journal.js';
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
    const { module, seed, label, code, facts, maze, prize, from = id, private: isPrivate } = record;
    const hasFailed = hasEnded(record) && !cameOut(record);
    const completes = hasFailed && !record.from ? id : record.completes;
    if (prize) throw new InputError(phrase("A prize's number is given only once, so it cannot be printed again."));
    if (isPrivate) throw new InputError(phrase('That receipt was private, so it was not kept. Send it again.'));
    const [png, mazeFile] = await Promise.all([
      this.files.get(`${id}.png`),
      maze && !maze.code ? this.files.get(`${id}.maze`) : undefined,
    ]);
    if (!png)
      throw new InputError(
        together(
          phrase('The picture of that receipt is no longer kept, so it cannot be printed again.'),
          code ? phrase('Its code is {code}.', { code }) : undefined,
        ),
      );
    const notes = { label, code, facts, maze, mazeText: mazeFile && Buffer.from(mazeFile).toString() };
    return { module: String(module), seed, options: {}, from, completes, reprint: { png, notes } };
  }

  private async answerKey(given: string): Promise<Unsourced> {
    const {
      id,
      module,
      seed,
      number = 1,
      answer,
      keyOptions,
      facts,
      maze,
      at,
    } = this.recordOf(this.recordOf(given).from ?? given);
    const file = async (ending: string): Promise<string> => {
      const bytes = await this.files.get(`${id}.${ending}`);
      if (bytes) return Buffer.from(bytes).toString();
      throw new InputError(phrase('The answer key of that receipt is no longer kept.'));
    };
    const common = { from: id, keyOf: { facts, number, today: localTime(new Date(at), this.timeZone()).slice(0, 10) } };
    if (answer) {
      const others = keyOptions && JSON.parse(await file('options'));
      const options = { ...others, ...(answer === true ? JSON.parse(await file('answer')) : answer) };
      return { ...common, module: String(module), seed, options };
    }
    // Any module may give a maze and no answer of its own.
    if (!maze) throw new InputError(phrase('That receipt has no answer key.'));
    const options = { solution: true, ...(maze.code ? { code: maze.code } : { maze: await file('maze') }) };
    return { ...common, module: DEFAULT_MODULE, options };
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
    const puzzles = this.journal.list().filter((record) => (record.answer || record.maze) && cameOut(record));
    return puzzles.find((record) => record.pin === pin) ?? puzzles[0];
  }
}
