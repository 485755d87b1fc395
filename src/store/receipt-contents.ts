import type { ReceiptRecord } from '../api/public.js';
import { InputError } from '../base/errors.js';
import { phrase, together } from '../base/phrase.js';
import { DEFAULT_MODULE, type ReceiptSpec } from '../config/receipt-spec.js';
import type { ReceiptFiles } from './receipt-files.js';

// What is kept of a receipt besides its journal line, and how a reprint and an answer key are made from that.

/** A longer answer is kept beside the picture, and not in the journal. */
const MAX_ANSWER_LENGTH = 2000;

/** What a module says of its receipt. */
export type ReceiptNotes = Pick<ReceiptRecord, 'label' | 'code' | 'facts' | 'maze'> & { mazeText?: string };

interface Made extends ReceiptNotes {
  png: Uint8Array;
  options: Record<string, unknown>;
  answer?: Record<string, unknown>;
}

export function hasAnswerKey({ answer, maze }: ReceiptRecord): boolean {
  return Boolean(answer || maze);
}

/** Stores a receipt's picture and what its key will need. Returns what its record says of it. */
export function keepContents(files: ReceiptFiles, id: string, receipt: Made): Partial<ReceiptRecord> {
  const { png, label, code, facts, maze, mazeText, answer, options } = receipt;
  const others = Object.entries(options).filter(([name]) => answer && !(name in answer));
  const isLong = JSON.stringify(answer ?? '').length > MAX_ANSWER_LENGTH;
  files.add(`${id}.png`, png);
  if (mazeText) files.add(`${id}.maze`, Buffer.from(mazeText));
  if (isLong) files.add(`${id}.answer`, Buffer.from(JSON.stringify(answer)));
  if (others.length > 0) files.add(`${id}.options`, Buffer.from(JSON.stringify(Object.fromEntries(others))));
  const key = { answer: isLong || answer, keyOptions: others.length > 0 || undefined };
  return { maze, facts, label: label ?? maze?.label ?? undefined, code, ...key };
}

export async function contentsToReprint(
  files: ReceiptFiles,
  { id, label, code, facts, maze }: ReceiptRecord,
): Promise<{ png: Uint8Array; notes: ReceiptNotes }> {
  const png = await files.get(`${id}.png`);
  const mazeFile = maze && !maze.code ? await files.get(`${id}.maze`) : undefined;
  if (png) return { png, notes: { label, code, facts, maze, mazeText: mazeFile && Buffer.from(mazeFile).toString() } };
  const gone = phrase('The picture of that receipt is no longer kept, so it cannot be printed again.');
  throw new InputError(together(gone, code ? phrase('Its code is {code}.', { code }) : undefined));
}

export async function answerKeySpec(files: ReceiptFiles, record: ReceiptRecord): Promise<ReceiptSpec> {
  const { id, module, seed, answer, keyOptions, maze } = record;
  const file = async (ending: string): Promise<string> => {
    const bytes = await files.get(`${id}.${ending}`);
    if (bytes) return Buffer.from(bytes).toString();
    throw new InputError(phrase('The answer key of that receipt is no longer kept.'));
  };
  if (answer) {
    const others = keyOptions && JSON.parse(await file('options'));
    return {
      module: String(module),
      seed,
      options: { ...others, ...(answer === true ? JSON.parse(await file('answer')) : answer) },
    };
  }
  // Any module may give a maze and no answer of its own.
  if (!maze) throw new InputError(phrase('That receipt has no answer key.'));
  return {
    module: DEFAULT_MODULE,
    options: { solution: true, ...(maze.code ? { code: maze.code } : { maze: await file('maze') }) },
  };
}
