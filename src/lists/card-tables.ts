import { Parser } from 'htmlparser2';
import { phrase } from '../base/phrase.js';
import { headingKind, isTitle } from './headings.js';
import type { ListAnswers, Reading } from './reading.js';
import { candidateTables, contentColumns, findColumn, holdsFor, parseRows, type Row, widthOf } from './table.js';

// Reads the cards of a spreadsheet, or of Anki's export.

/** A card as it was found, which may still have a number before it. */
export interface FoundCard {
  line: number;
  text: string;
  answer?: string;
}

const MAX_TITLE_ROWS = 5;
const ANKI_SEPARATORS: Record<string, string> = {
  tab: '\t',
  comma: ',',
  semicolon: ';',
  pipe: '|',
  colon: ':',
  space: ' ',
};
const ANKI_HEADER = /^#(separator|html|tags|columns|notetype|deck|(?:notetype|deck|tags|guid) column):(.*)$/gim;

function htmlToText(html: string): string {
  let text = '';
  const breakLine = (tag: string): void => {
    if (/^(br|div|p|li)$/.test(tag) && !text.endsWith('\n')) text += '\n';
  };
  const ontext = (part: string): void => {
    text += part;
  };
  new Parser({ ontext, onopentagname: breakLine, onclosetag: breakLine }).end(html);
  return text.replace(/\[sound:[^\]]*\]/g, '').replaceAll('\u00a0', ' ');
}

/** Anki's first lines name the separator and the columns that are not the note's own. Older versions wrote none. */
export function readAnki(text: string): Reading<FoundCard> | undefined {
  const header = new Map([...text.matchAll(ANKI_HEADER)].map(([, name, value]) => [name.toLowerCase(), value.trim()]));
  const hasHtml = /<(br|div|b|i|span|img)\b[^<>]*>|&nbsp;/.test(text);
  if (header.size === 0 && !(hasHtml && text.includes('\t'))) return undefined;
  const separator = header.get('separator') || 'tab';
  const skipped = [...header].flatMap(([name, value]) => (name.endsWith(' column') ? Number(value) - 1 : []));
  const rows = parseRows(text.replace(ANKI_HEADER, ''), ANKI_SEPARATORS[separator.toLowerCase()] ?? separator[0]);
  const entries = rows.map(({ line, cells }) => {
    const fields = cells.filter((_, column) => !skipped.includes(column));
    const [front = '', back] = header.get('html') === 'false' ? fields : fields.map(htmlToText);
    // A cloze note hides its answer in its text.
    const cloze = /\{\{c\d+::(.*?)(?:::.*?)?\}\}/gs;
    const hidden = [...front.matchAll(cloze)].map(([, answer]) => answer);
    return { line, text: front.replace(cloze, '…'), answer: hidden.join(', ') || back };
  });
  return { entries, leftOut: [] };
}

function cardHeading(rows: readonly Row[]): Row | undefined {
  return rows.slice(0, MAX_TITLE_ROWS).find(({ cells }, i) => {
    const kinds = cells.map(headingKind);
    // In a list of vocabulary, "question" is a word like those above it.
    const isAmongCards = holdsFor(
      1,
      rows.slice(0, i),
      (row) => row.cells.length === cells.length && !isTitle(row.cells[0]),
    );
    return (
      cells.length > 1 &&
      !isAmongCards &&
      (kinds.includes('question') || kinds.includes('answer') || kinds.every((kind) => kind === 'language')) &&
      kinds.filter(Boolean).length > 1
    );
  });
}

/** Without headings, only a program's own separator makes a table: a tab, or a comma with no space after it. */
function headlessTable(text: string): Row[] | undefined {
  const isRegular = (rows: Row[]): boolean => holdsFor(0.9, rows, ({ cells }) => cells.length > 1);
  const tabbed = parseRows(text, '\t');
  const columns = contentColumns(tabbed);
  if (columns.length > 1 && holdsFor(0.5, tabbed, ({ cells }) => cells[columns[0]] && cells[columns[1]])) return tabbed;
  const unquoted = text.replace(/"[^"]*"/g, '""').replace(/\d,\d{3}\b/g, '');
  const delimiter = [';', ','].find(
    (each) =>
      !unquoted.includes('|') &&
      holdsFor(0.9, unquoted.split('\n').filter(Boolean), (line) => new RegExp(`${each}\\S`).test(line)) &&
      isRegular(parseRows(text, each)),
  );
  if (delimiter) {
    // Quizlet quotes nothing, so only the space after it tells a comma in an answer from the separator.
    const bySeparator = parseRows(text.replace(new RegExp(`${delimiter}(?! )`, 'g'), '\t'), '\t');
    return !text.includes('"') && widthOf(bySeparator) === 2 ? bySeparator : parseRows(text, delimiter);
  }
  // One column, of which a spreadsheet has quoted the cells that have several lines or a comma.
  const isQuoted = tabbed.some(({ cells }) => cells.join('').includes('\n')) || /^"[^"\n]*,[^"\n]*"$/m.test(text);
  return isQuoted ? tabbed : undefined;
}

/** A quiz gives its answer as a number or a letter, which names a column such as "Answer 2" or "Option B". */
function answerIn({ cells }: Row, column: number, heading: Row | undefined): string | undefined {
  const given = cells[column];
  if (!/^[1-6A-F]$/i.test(given ?? '')) return given;
  const choice = new RegExp(`^(?:answer|option|choice) ${given}\\b`, 'i');
  return cells[heading?.cells.findIndex((cell) => choice.test(cell)) ?? -1] ?? given;
}

/** A column that she chooses has the questions. Their answers are under that heading, or else in the next column. */
export function readCardTable(text: string, answers: ListAnswers): Reading<FoundCard> | undefined {
  const candidates = candidateTables(text);
  const isChosen = answers.column !== undefined;
  const rows = candidates.find(cardHeading) ?? headlessTable(text) ?? (isChosen ? candidates[0] : undefined);
  if (!rows) return undefined;
  const chosen =
    answers.column === undefined || answers.column === 'all' ? undefined : findColumn(rows, answers.column);
  const isHeaded = chosen && headingKind(rows[0].cells[chosen.column]) === 'question';
  const found = chosen?.heading ?? cardHeading(rows) ?? (isHeaded ? rows[0] : undefined);
  const heading = (answers.hasHeading ?? found) ? (found ?? rows[0]) : undefined;
  const start = heading ? rows.indexOf(heading) : -1;
  const body = rows.slice(start + 1);
  const kinds = heading?.cells.map(headingKind) ?? [];
  const columns = contentColumns(body).filter((each) => kinds[each] !== 'other');
  const questions = columns.filter((each) => kinds[each] === 'question');
  const first = columns.length <= 2 ? columns.find((each) => kinds[each] !== 'answer') : undefined;
  // A first column that repeats itself may be the cards' categories.
  const repeats =
    columns.length === 2 && holdsFor(0.3, body, ({ cells }, i) => cells[columns[0]] === body[i - 1]?.cells[columns[0]]);
  const sure = questions.length === 1 ? questions[0] : repeats ? undefined : first;
  const column = answers.column === 'all' ? 'all' : (chosen?.column ?? sure);
  const shown = rows.slice(Math.max(0, start)).map(({ cells }) => cells);
  const table = widthOf(rows) > 1 ? ({ rows: shown, hasHeading: heading !== undefined, column } as const) : undefined;
  if (column === undefined)
    return { entries: [], leftOut: [], question: body.length > 0 ? 'column' : undefined, table };

  const leftOut = rows
    .slice(0, Math.max(0, start))
    .map(({ line }) => ({ line, reason: phrase('It is above the headings.') }));
  if (column === 'all')
    return {
      entries: body.flatMap(({ line, cells }) => cells.filter(Boolean).map((text) => ({ line, text }))),
      leftOut,
      table,
    };
  const headed = kinds.findIndex((kind, each) => kind === 'answer' && each !== column);
  // Under headings, a column that they do not call the answer is taken only if there is no other.
  const next = kinds.some(Boolean) && columns.length > 2 ? undefined : columns.find((each) => each > column);
  const answerColumn = headed >= 0 ? headed : (next ?? -1);
  const entries = body.map((row) => ({
    line: row.line,
    text: row.cells[column] ?? '',
    answer: answerIn(row, answerColumn, heading),
  }));
  return { entries, leftOut, table };
}
