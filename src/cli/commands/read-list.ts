import { type Command, Option } from 'commander';
import { plain, quote, UsageError } from '../../base/errors.js';
import { inEnglish } from '../../base/i18n.js';
import { outlineWordOf } from '../../base/outline-word.js';
import { asPhrase } from '../../base/phrase.js';
import { counted } from '../../base/plural.js';
import { firstWords, isTooLong, joinCard } from '../../lists/card.js';
import { readCards } from '../../lists/cards.js';
import { MAX_CARD_LENGTH, MAX_CARD_LINES, MAX_CARDS } from '../../lists/limits.js';
import type { ListAnswers, Reading } from '../../lists/reading.js';
import { readWords } from '../../lists/words.js';
import { COLUMN_FLAG, examples } from '../flags.js';
import { readListFile, readNamesInAnyLanguage, remarksOn } from '../list-file.js';
import { say } from '../stdout.js';

interface Flags extends ListAnswers {
  as: keyof typeof READERS;
  json?: boolean;
}

/** A reading, with its entries as JSON has them, and the same in words. */
interface Shown extends Reading<unknown> {
  summary: string;
  lines: string[];
  levels?: (string | null)[];
}

async function names(path: string, answers: ListAnswers): Promise<Shown> {
  const reading = await readListFile(path, 'names', readNamesInAnyLanguage, answers);
  const { entries } = reading;
  const remark = (name: string): string => (outlineWordOf(name) ? '' : '(cannot be the shape of a maze)');
  return {
    ...reading,
    entries: entries.map(({ name }) => name),
    levels: entries.some(({ level }) => level) ? entries.map(({ level }) => level ?? null) : undefined,
    summary: counted(entries.length, 'name'),
    lines: entries.map(({ name, level }) => [name, level, remark(name)].filter(Boolean).join('  ')),
  };
}

async function cards(path: string, answers: ListAnswers): Promise<Shown> {
  const reading = await readListFile(path, 'cards', readCards, answers);
  const limit = `${MAX_CARD_LENGTH} characters or ${MAX_CARD_LINES} lines`;
  const tooLong = reading.entries
    .filter((card) => isTooLong(joinCard(card)))
    .map((card) => ({ line: card.line, reason: asPhrase(`${firstWords(joinCard(card))} has more than ${limit}.`) }));
  const entries = reading.entries
    .filter((card) => !isTooLong(joinCard(card)))
    .map(({ text, answer }) => ({ text, answer }));
  return {
    ...reading,
    entries,
    leftOut: [...reading.leftOut, ...tooLong].sort((a, b) => a.line - b.line),
    notes: entries.length > MAX_CARDS ? [asPhrase(`A deck holds ${MAX_CARDS} cards.`)] : undefined,
    summary: `${counted(entries.length, 'card')}, ${entries.filter(({ answer }) => answer).length} with an answer`,
    lines: entries.map(({ text, answer }) => (answer ? `${text} | ${answer}` : text).replaceAll('\n', ' / ')),
  };
}

async function words(path: string, answers: ListAnswers): Promise<Shown> {
  const reading = await readListFile(path, 'words', readWords, answers);
  if (reading.entries.length === 0) throw new UsageError('The list has no words in it.');
  return { ...reading, summary: counted(reading.entries.length, 'word'), lines: reading.entries };
}

const READERS = { names, cards, words };

async function run(path: string, flags: Flags): Promise<void> {
  if (flags.layout && (flags.as !== 'cards' || flags.column))
    throw new UsageError('--layout is for --as cards, and cannot go with --column.');
  const shown = await READERS[flags.as](path, flags);
  const { entries, levels, summary, lines, table } = shown;
  const leftOut = shown.leftOut.map(({ line, reason }) => ({ line, reason: inEnglish(reason) }));
  const notes = shown.notes?.map(inEnglish);
  if (flags.json) return say(JSON.stringify({ entries, leftOut, levels, notes }));
  const column = typeof table?.column === 'number' ? table.column : undefined;
  const heading = column !== undefined && table?.hasHeading ? ` ${quote(table.rows[0][column] ?? '')}` : '';
  say(`${summary}${column === undefined ? '' : `, from column ${column + 1}${heading}`}:`);
  for (const [i, line] of lines.entries()) say(`${String(i + 1).padStart(4)}  ${plain(line)}`);
  for (const remark of remarksOn(shown)) say(remark);
}

export function define(command: Command): void {
  command
    .description('show how a list of names, cards or spelling words is read, and print nothing')
    .argument('<file>', 'a CSV or text file, or - for standard input')
    .addOption(new Option('--as <KIND>', 'what the list has').choices(Object.keys(READERS)).makeOptionMandatory())
    .option(...COLUMN_FLAG)
    .addOption(
      new Option('--layout <LAYOUT>', 'for cards: each line a card, or each two a question and its answer').choices([
        'lines',
        'pairs',
      ]),
    )
    .option('--json', 'one line of JSON')
    .action(run);
  examples(command, 'class.csv --as names', 'jokes.txt --as cards --json');
}
