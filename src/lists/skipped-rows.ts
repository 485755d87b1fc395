import { quote } from '../base/errors.js';
import { type Phrase, phrase } from '../base/phrase.js';
import { hasAdultsTitle, isNotAChild, isSignOff, isStaffRole } from './headings.js';
import { couldBeName } from './name-cell.js';
import { isNameKind, isTitleRow, type Sheet } from './name-table.js';
import { holdsFor, type Row } from './table.js';

// Which rows of a list of names give no name, and why.

const MAX_SIGNATURE_LINES = 8;

/** Returns the line that ends the message that a list came in. "Thanks for asking" may open one too. */
function signOffIn(body: readonly Row[]): Row | undefined {
  const firstName = body.findIndex((row) => !isTitleRow(row));
  const last = body.slice(firstName + 1).slice(-MAX_SIGNATURE_LINES - 1);
  return last.find(({ cells }) => cells.length === 1 && isSignOff(cells[0]));
}

/** Classifies a cell roughly, to compare it with the others in its column. */
function lookOf(cell = ''): 'empty' | 'number' | 'remark' | 'name' {
  if (!cell) return 'empty';
  return /\d/.test(cell) ? 'number' : /(^| )\p{Ll}+$/u.test(cell) ? 'remark' : 'name';
}

/** Returns a test for rows with a cell too many or too few, in which another column's cell may stand in the name's place. */
function shiftedRows({ body, heading, kinds }: Sheet, column: number): (row: Row) => boolean {
  if (!heading) return () => false;
  const isWide = ({ cells }: Row): boolean => cells.length > heading.width;
  // A stray comma moves the later cells along, so only those before any free text are sure.
  const freeText = kinds.findIndex((kind) => !isNameKind(kind) && kind !== 'lastName');
  const mayBeMoved = freeText >= 0 && column > freeText && !holdsFor(0.5, body, isWide);
  const regular = body.filter(({ width }) => width === heading.width);
  const looks = Array.from(
    { length: column + 1 },
    (_, each) => new Set(regular.map(({ cells }) => lookOf(cells[each]))),
  );
  const isUnlike = ({ cells }: Row): boolean =>
    2 * regular.length >= body.length && looks.some((usual, each) => !usual.has(lookOf(cells[each])));
  return (row) => (mayBeMoved && isWide(row)) || isUnlike(row);
}

/** Returns a function that says why a row gives no name, or returns undefined if it gives one. */
export function reasonsToSkip(sheet: Sheet, column: number, isChosen: boolean): (row: Row) => Phrase | undefined {
  const { body, heading, kinds } = sheet;
  const isShifted = shiftedRows(sheet, column);
  const isOfAdults = holdsFor(0.5, body, ({ cells }) => hasAdultsTitle(cells[column] ?? ''));
  const signOff = signOffIn(body);
  return (row) => {
    const { cells, line, width } = row;
    const cell = cells[column] ?? '';
    const surname = kinds[column] === 'firstName' ? cells[kinds.indexOf('lastName')] : undefined;
    const whole = [cell, surname].filter(Boolean).join(' ');
    if (signOff && line > signOff.line) return phrase('It is below the end of the message.');
    if (!cell) return phrase('It has no name.');
    if (cell === heading?.cells[column]) return phrase('It repeats the headings.');
    const isTitled = isNotAChild(whole) || (!surname && isTitleRow({ ...row, cells: [cell] }));
    if (!isTitled && isShifted(row))
      return width > Number(heading?.width)
        ? phrase('It has more cells than there are headings, so its name is not sure.')
        : phrase('It has fewer cells than there are headings, so its name is not sure.');
    if (isStaffRole(cells[kinds.indexOf('role')] ?? '') || (!isTitled && !isOfAdults && hasAdultsTitle(cell)))
      return phrase('{name} is staff.', { name: quote(cell) });
    if (isTitled || !(isChosen || couldBeName(cell))) return phrase('{name} is not a child.', { name: quote(whole) });
    return undefined;
  };
}
