import { decodeText } from '../base/decode-text.js';
import { plain, quote, UsageError } from '../base/errors.js';
import { inEnglish, LANGUAGES, type Language } from '../base/i18n.js';
import { messagesOf } from '../base/messages.js';
import { type Child, readNames } from '../lists/names.js';
import type { ListAnswers, Reading } from '../lists/reading.js';
import { readInput } from './input.js';

/** A wide gradebook has more headings than a sentence has room for. */
const MAX_HEADINGS = 12;

export function readNamesInAnyLanguage(text: string, answers: ListAnswers): Reading<Child> {
  const languages = Object.keys(LANGUAGES) as Language[];
  return readNames(text, answers, (label) => languages.flatMap((language) => messagesOf(language)[label] ?? []));
}

function questionIn({ question, table }: Reading<unknown>, things: string): string {
  if (question === 'spaces')
    return 'A line with spaces could be one phrase or several words. Give --column all for several words, or --column 1 for a phrase on each line.';
  const rows = table?.rows ?? [];
  const width = Math.max(...rows.map(({ length }) => length));
  const headings = rows[0].slice(0, MAX_HEADINGS).flatMap((cell, i) => (cell ? `${i + 1} ${quote(cell)}` : []));
  const choices = table?.hasHeading
    ? `a heading or its number (${headings.join(', ')})`
    : `a number from 1 to ${width}`;
  return `It is not sure which column has the ${things}. Give --column with ${choices}, or --column all if every cell is one.`;
}

/** Reads a list from a file. Throws if that leaves a question, and names the flag that answers it. */
export async function readListFile<Entry>(
  path: string,
  things: string,
  read: (text: string, answers: ListAnswers) => Reading<Entry>,
  { column, layout }: ListAnswers,
): Promise<Reading<Entry>> {
  const reading = read(decodeText(await readInput(path)), { column, layout });
  if (reading.question) throw new UsageError(questionIn(reading, things));
  return reading;
}

export function remarksOn({ leftOut, notes = [] }: Reading<unknown>): string[] {
  return [
    ...leftOut.map(({ line, reason }) => `Line ${line} is left out. ${inEnglish(reason)}`),
    ...notes.map(inEnglish),
  ].map(plain);
}

/** Reads the file of `--names`, and says on standard error what it leaves out. */
export async function readNamesFile(path: string, column: string | undefined): Promise<Child[]> {
  const reading = await readListFile(path, 'names', readNamesInAnyLanguage, { column });
  for (const remark of remarksOn(reading)) console.error(remark);
  return reading.entries;
}
