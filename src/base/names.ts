import Papa from 'papaparse';
import { InputError } from './errors.js';
import { t } from './i18n.js';
import { MAX_NAME_LENGTH, MAX_NAMES } from './name-limits.js';

/** Column headings, in the box's languages. */
const FIRST_NAME = /^(first|given|fore|preferred)[ _-]?names?$|^(pr[eé]nom|vorname|nombre)s?$/i;
const LAST_NAME = /^(last|family|sur)[ _-]?names?$|^(nom( de famille)?|nachname|familienname|apellidos?)$/i;
const WHOLE_NAME =
  /^((full|child|pupil|student)('?s)?[ _-]?)?(names?|namen)$|^(child|pupil|student|alumno|[eé]l[eè]ve|kind)s?$/i;
const LIST_MARK = /^(\d+[.)]|[-*•])\s+/;

const hasLetters = (cell: string | undefined): boolean => /\p{L}/u.test(cell ?? '');

/** Under a heading: first names alone, unless two children share one. Otherwise the whole name. */
function underHeading(heading: string[], rows: string[][]): string[] {
  const [first, last, whole] = [FIRST_NAME, LAST_NAME, WHOLE_NAME].map((title) =>
    heading.findIndex((cell) => title.test(cell)),
  );
  const [main, more] = first >= 0 ? [first, last >= 0 ? last : whole] : [whole >= 0 ? whole : last, -1];
  const isShared = (name: string): boolean => rows.filter((row) => row[main] === name).length > 1;
  return rows.map((row) => [row[main], isShared(row[main]) && row[more]].filter(Boolean).join(' '));
}

/** With no heading: one line is a list. Of several, the first column with letters, and the next unless it repeats, as a class does. */
function withoutHeading(rows: string[][]): string[] {
  if (rows.length === 1) return rows[0];
  const cells = rows.map((row) => row.filter(hasLetters));
  const seconds = cells.flatMap(([, second]) => second ?? []);
  const isSurname = new Set(seconds).size > seconds.length / 2;
  return cells.map((row) => row.slice(0, isSurname ? 2 : 1).join(' '));
}

/** The names in a pasted list, or in a file as a spreadsheet saves it. An error gives a name's place, and never the name. */
export function readNames(text: string): string[] {
  if (/[^\P{Cc}\s]/u.test(text.slice(0, 10)))
    throw new InputError(t("That is a spreadsheet's own file. Save it as CSV, or copy the names and paste them."));
  const lines = text
    .normalize('NFC')
    .replace(/\r\n?/g, '\n')
    .replace(/^sep=.\n/i, '');
  const delimiter = ['\t', ';'].find((sign) => lines.includes(sign)) ?? ',';
  const rows = Papa.parse<string[]>(lines, { delimiter, skipEmptyLines: 'greedy' }).data.map((row) =>
    row.map((cell) =>
      cell
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim()
        .replace(LIST_MARK, ''),
    ),
  );
  const heading = rows
    .slice(0, 5)
    .findIndex((row) => row.some((cell) => [FIRST_NAME, LAST_NAME, WHOLE_NAME].some((title) => title.test(cell))));
  if (rows.length > 10 * MAX_NAMES)
    throw new InputError(t('A list can have {maxNames} names, and this has far more lines.', { maxNames: MAX_NAMES }));
  const names = (heading >= 0 ? underHeading(rows[heading], rows.slice(heading + 1)) : withoutHeading(rows)).filter(
    hasLetters,
  );
  const long = names.findIndex((name) => name.length > MAX_NAME_LENGTH);
  if (names.length === 0) throw new InputError(t('The list has no names in it.'));
  if (names.length > MAX_NAMES)
    throw new InputError(
      t('A list can have {maxNames} names, and this has {length}.', { maxNames: MAX_NAMES, length: names.length }),
    );
  if (long >= 0)
    throw new InputError(
      t('Name {long} is longer than {maxNameLength} letters. Put one name on each line.', {
        long: long + 1,
        maxNameLength: MAX_NAME_LENGTH,
      }),
    );
  return names;
}
