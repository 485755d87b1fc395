import { InputError, quote } from '../base/errors.js';
import { asPhrase, type Phrase, phrase, pluralPhrase } from '../base/phrase.js';
import { LABELS } from '../maze/difficulty/labels.js';
import { headingKind, keyWords } from './headings.js';
import { holdsFor, type Row, valuesIn, widthOf } from './table.js';

export type Label = (typeof LABELS)[number];

/** Returns the words that a label may be typed as, besides its English. */
export type LabelWords = (label: Label) => string[];

export interface Levels {
  column?: number;
  note?: Phrase;
  /** Returns each row's label. Throws if a cell has anything else. */
  of(rows: readonly Row[]): (Label | undefined)[];
}

/** Finds the column of levels: one that is headed so and has a label in it or, with no headings, one of labels alone. */
export function findLevels(body: readonly Row[], heading: Row | undefined, wordsFor: LabelWords): Levels {
  const keyOf = (text: string): string => keyWords(text).join('');
  const labels = new Map([
    ...LABELS.flatMap((label) => wordsFor(label).map((word) => [keyOf(word), label] as const)),
    ...LABELS.map((label) => [keyOf(label), label] as const),
  ]);
  const isLabel = (cell: string): boolean => labels.has(keyOf(cell));
  const columns = [...Array(widthOf(body)).keys()];
  const headed = columns.filter(
    (each) => headingKind(heading?.cells[each]) === 'level' && valuesIn(body, each).length > 0,
  );
  const column = heading
    ? headed.find((each) => valuesIn(body, each).some(isLabel))
    : columns.slice(1).find((each) => holdsFor(0.5, valuesIn(body, each), isLabel));
  const choices = LABELS.map(asPhrase);
  if (column === undefined) {
    const values = { heading: quote(heading?.cells[headed[0]] ?? ''), choices };
    const note = phrase('The column {heading} is not used. A level is one of: {choices}.', values);
    return { of: () => [], note: headed.length > 0 ? note : undefined };
  }
  return {
    column,
    of(rows): (Label | undefined)[] {
      const cellOf = ({ cells }: Row): string => cells[column] ?? '';
      const lines = rows
        .filter((row) => /[\p{L}\d]/u.test(cellOf(row)) && !isLabel(cellOf(row)))
        .map(({ line }) => line);
      if (lines.length === 0) return rows.map((row) => labels.get(keyOf(cellOf(row))));
      throw new InputError(
        pluralPhrase(
          lines.length,
          'The level on line {lines} is not one of: {choices}.',
          'The levels on lines {lines} are not among: {choices}.',
          { lines, choices },
        ),
      );
    },
  };
}
