import type { Phrase } from '../base/phrase.js';

/** The answers that the list's owner has given. What she has not answered is read from the list, or asked. */
export interface ListAnswers {
  /** A heading, a number from 1, or `all` for every cell. */
  column?: string;
  /** Whether the first row has headings. */
  hasHeading?: boolean;
  /** For cards: each line is a card with no answer, or each two lines are a question and its answer. */
  layout?: 'lines' | 'pairs';
}

export interface LeftOut {
  /** From 1. */
  line: number;
  /** It quotes nothing from the columns that were not chosen. */
  reason: Phrase;
}

/** The table that she can choose a column from. */
export interface ListTable {
  /** The headings first, if there are any. */
  rows: string[][];
  hasHeading: boolean;
  /** The index of the column that was read. */
  column?: number | 'all';
}

/** What a reader made of a list. With a `question` it has no entries. */
export interface Reading<Entry> {
  entries: Entry[];
  leftOut: LeftOut[];
  question?: 'column' | 'spaces';
  /** Only if there is more than one way to read the list. */
  table?: ListTable;
  notes?: Phrase[];
}
