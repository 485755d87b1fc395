import type { ListAnswers, Reading } from '../../lists/reading.js';
import { errorText } from '../error-text.js';

/** A list as she has pasted it, with her answers about it. */
export interface PastedList {
  text: string;
  answers: ListAnswers;
}

export const NO_LIST: PastedList = { text: '', answers: {} };

/** An answer holds while she types. It must not carry over to another list, whose column of that number may be private. */
export function withText(list: PastedList, text: string): PastedList {
  const [oldStart, newStart] = [list.text, text].map((each) => each.trim().split('\n', 1)[0]);
  const isSameList = oldStart === newStart || Math.abs(text.length - list.text.length) === 1;
  return { text, answers: isSameList ? list.answers : {} };
}

export type ListResult<Entry> = Reading<Entry> & { problem?: string };

/** Returns a reading with no entries for an empty list, and with a `problem` for one that is refused. */
export function tryReading<Entry>(
  { text, answers }: PastedList,
  read: (text: string, answers: ListAnswers) => Reading<Entry>,
): ListResult<Entry> {
  try {
    return text.trim() ? read(text, answers) : { entries: [], leftOut: [] };
  } catch (error) {
    return { entries: [], leftOut: [], problem: errorText(error) };
  }
}
