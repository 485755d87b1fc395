import { InputError, quote } from '../base/errors.js';
import { phrase } from '../base/phrase.js';
import { type HeadingKind, headingKind, isNotAChild, isTitle, namesAChild } from './headings.js';
import { findLevels, type Label, type LabelWords, type Levels } from './levels.js';
import { MAX_NAME_LENGTH, MAX_NAMES } from './limits.js';
import { couldBeName, splitName, withoutRemark } from './name-cell.js';
import { isNameKind, isTitleRow, nameHeadingRow, nameRows, otherHeadingRow, type Sheet } from './name-table.js';
import type { LeftOut, ListAnswers, Reading } from './reading.js';
import { reasonsToSkip } from './skipped-rows.js';
import { cleanText, contentColumns, findColumn, holdsFor, type Row, valuesIn } from './table.js';

export interface Child {
  /** As it prints. */
  name: string;
  level?: Label;
}

/** A column of names may lack one in one row, or in this share of them. With more gaps, another column may be the real one. */
const MAX_GAPS = 0.2;

/** Returns the column that its heading names, if exactly one list of names is to be found so. */
function headedColumn({ body, heading, kinds }: Sheet): number | undefined {
  const rows = body.filter((row) => !isTitleRow(row) && row.cells.some((cell) => /\p{L}/u.test(cell)));
  if (holdsFor(0.5, rows, ({ cells }) => cells.length > kinds.length)) return undefined;
  // "First" and "Second" may be groups or sittings.
  if (heading?.cells.some((cell) => /^second$/i.test(cell))) return undefined;
  const isFull = (column: number): boolean => {
    const gaps = rows.filter(({ cells }) => !couldBeName(cells[column])).length;
    return gaps < rows.length && gaps <= Math.max(1, MAX_GAPS * rows.length);
  };
  const full = (kind: HeadingKind): number[] =>
    [...kinds.keys()].filter((each) => kinds[each] === kind && isFull(each));
  // Beside an empty "First name", a "Name" may be the surname.
  const [column, ...others] = kinds.includes('firstName') ? full('firstName') : full('wholeName');
  const differs = (other: number): boolean => rows.some(({ cells }) => cells[other] !== cells[column]);
  const hasSecondHeading = ['firstName', 'lastName'].includes(String(headingKind(body[0]?.cells[column])));
  // On a booking form, the plain heading is over the parents' names.
  const children = heading?.cells.findIndex(namesAChild) ?? -1;
  if (children >= 0 && !namesAChild(heading?.cells[column] ?? '')) return undefined;
  return others.some(differs) || (hasSecondHeading && kinds.length > 1) ? undefined : column;
}

/** Returns the column of names if it is sure, or `all` for one line of them. */
function sureColumn(sheet: Sheet, levels: Levels): number | 'all' | undefined {
  const rows = sheet.body.filter((row) => !isTitleRow(row));
  const columns = contentColumns(rows).filter((column) => column !== levels.column);
  if (sheet.kinds.length > 1) return headedColumn(sheet);
  if (columns.length === 0) return 0;
  if (columns.length === 1) return holdsFor(0.5, valuesIn(rows, columns[0]), couldBeName) ? columns[0] : undefined;
  const { cells } = rows[0];
  const isAlike = [/^\P{Ll}/u, /^\p{Ll}/u].some((start) =>
    cells.every((cell) => couldBeName(cell) && start.test(cell)),
  );
  // Two cells may be one child's last and first name.
  return rows.length === 1 && cells.length > 2 && isAlike ? 'all' : undefined;
}

function withoutRemarks(cells: readonly string[]): string[] {
  const isCapitalised = holdsFor(0.6, cells, (cell) => !/(^| )\p{Ll}+$/u.test(withoutRemark(cell, false)));
  return cells.map((cell) => withoutRemark(cell, isCapitalised));
}

/** Returns each first name, with as many of its surnames as tell it from the others. */
function toldApart(people: readonly string[][]): string[] {
  const upTo = (parts: string[], count: number): string =>
    [...new Set(parts.slice(0, count).flatMap((part) => part.split(/[ ,]+/)))].join(' ');
  return people.map((parts) => {
    const isShared = (count: number): boolean =>
      people.some((other) => other !== parts && upTo(other, count).toLowerCase() === upTo(parts, count).toLowerCase());
    let count = 1;
    while (count < parts.length && isShared(count)) count++;
    return count === 1 ? parts[0] : upTo(parts, count);
  });
}

function childrenIn(rows: readonly Row[], column: number, { kinds, heading }: Sheet, levels: Levels): (Child & Row)[] {
  const columnsOf = (kind: HeadingKind): number[] => [...kinds.keys()].filter((each) => kinds[each] === kind);
  const isFirstName = kinds[column] === 'firstName';
  // Beside a column of surnames, a "Name" may be a login.
  const kindOfSurnames = isFirstName && !kinds.includes('lastName') ? 'wholeName' : 'lastName';
  const surnameColumns = isNameKind(kinds[column]) ? columnsOf(kindOfSurnames) : [];
  const people = withoutRemarks(rows.map(({ cells }) => cells[column])).map((cell, i) => {
    const { cells } = rows[i];
    const { name, surname } =
      isFirstName && surnameColumns.length > 0 ? { name: cell, surname: undefined } : splitName(cell);
    const surnames = cells.length > Number(heading?.width) ? [] : surnameColumns.map((each) => cells[each]);
    return [name, ...withoutRemarks([surname, ...surnames].filter((each): each is string => couldBeName(each)))];
  });
  const labels = column === levels.column ? [] : levels.of(rows);
  // The limit keeps the comparison of every name with every other short.
  const names = rows.length > MAX_NAMES ? people.map(([name]) => name) : toldApart(people);
  return rows.map((row, i) => ({ ...row, name: names[i], level: labels[i] }));
}

/** Where she has chosen the preferred names, a child with none has her first name. */
function withOtherFirstNames(sheet: Sheet, column: number): Row[] {
  const { body, kinds } = sheet;
  const other = kinds.findIndex((kind, each) => kind === 'firstName' && each !== column);
  if (kinds[column] !== 'firstName' || other < 0) return body;
  return body.map((row) => ({
    ...row,
    cells: Object.assign([...row.cells], { [column]: row.cells[column] || row.cells[other] }),
  }));
}

/** Reads every cell as a name, but for numbers and titles. */
function everyCell(rows: readonly Row[]): Pick<Reading<Child>, 'entries' | 'leftOut'> {
  const cells = rows.flatMap(({ line, cells: all }) =>
    all
      .filter((cell) => cell && !/^\d{1,3}[.)]?$/.test(cell))
      .map((cell) => ({ line, name: cell.replace(/^[^:]+: |^(?:and|y|et|und) (?=\p{Lu})/u, '') })),
  );
  const kept = cells.filter(({ name }) => !isTitle(name) && !isNotAChild(name));
  const bare = withoutRemarks(kept.map(({ name }) => name));
  // An email's address line has "Last, First" between its semicolons.
  const isLastFirst = bare.length <= MAX_NAMES && holdsFor(1, bare, (name) => name.split(',').length === 2);
  const names = isLastFirst
    ? toldApart(bare.map(splitName).map(({ name, surname }) => (surname ? [name, surname] : [name])))
    : bare;
  return {
    entries: checked(kept.map(({ line }, i) => ({ line, name: names[i] }))),
    leftOut: cells
      .filter(({ name }) => isTitle(name) || isNotAChild(name))
      .map(({ line, name }) => ({ line, reason: phrase('{name} is not a child.', { name: quote(name) }) })),
  };
}

function checked(children: (Child & Pick<Row, 'line'>)[]): Child[] {
  const long = children.find(({ name }) => name.length > MAX_NAME_LENGTH);
  if (children.length === 0) throw new InputError(phrase('The list has no names in it.'));
  if (children.length > MAX_NAMES)
    throw new InputError(
      phrase('A list can have {maxNames} names, and this has {length}.', {
        maxNames: MAX_NAMES,
        length: children.length,
      }),
    );
  if (long)
    throw new InputError(
      phrase('The name on line {line} is longer than {limit} letters.', { line: long.line, limit: MAX_NAME_LENGTH }),
    );
  return children.map(({ name, level }) => (level ? { name, level } : { name }));
}

/** Reads a pasted list of names, or a file as a spreadsheet or a school's system saves it. */
export function readNames(text: string, answers: ListAnswers = {}, labelWords: LabelWords = () => []): Reading<Child> {
  const isAll = answers.column === 'all';
  const rows = nameRows(cleanText(text), isAll);
  const chosen =
    answers.column === undefined || isAll || rows.length === 0 ? undefined : findColumn(rows, answers.column);
  const found = chosen?.heading ?? nameHeadingRow(rows) ?? otherHeadingRow(rows);
  const heading =
    (answers.hasHeading ?? (isAll ? found && found.cells.filter(headingKind).length > 1 : found))
      ? (found ?? rows[0])
      : undefined;
  const start = heading ? rows.indexOf(heading) : -1;
  const sheet = { body: rows.slice(start + 1), heading, kinds: heading?.cells.map(headingKind) ?? [] };
  const levels = findLevels(sheet.body, heading, labelWords);
  const column = isAll ? 'all' : (chosen?.column ?? sureColumn(sheet, levels));

  const shown = rows.slice(Math.max(0, start)).map(({ cells }) => cells);
  const hasChoice = column === undefined || isAll || shown.some(({ length }) => length > 1);
  const table = hasChoice ? { rows: shown, hasHeading: heading !== undefined, column } : undefined;
  if (column === undefined) return { entries: [], leftOut: [], question: 'column', table };

  const leftOut: LeftOut[] = rows
    .slice(0, Math.max(0, start))
    .map(({ line }) => ({ line, reason: phrase('It is above the headings.') }));
  if (column === 'all') {
    const cells = everyCell(sheet.body);
    return { entries: cells.entries, leftOut: [...leftOut, ...cells.leftOut], table };
  }
  if (heading && !chosen?.heading && !isNameKind(sheet.kinds[column]))
    leftOut.push({ line: heading.line, reason: phrase('It was taken for the headings.') });
  const body = withOtherFirstNames(sheet, column);
  const reasonToSkip = reasonsToSkip({ ...sheet, body }, column, chosen !== undefined);
  const kept = body.filter((row) => {
    const reason = reasonToSkip(row);
    if (reason) leftOut.push({ line: row.line, reason });
    return !reason;
  });
  return {
    entries: checked(childrenIn(kept, column, sheet, levels)),
    leftOut,
    table,
    notes: levels.note ? [levels.note] : undefined,
  };
}
