import { plain } from '../base/errors.js';

/** Rows in columns: text to the left, numbers to the right. */
export function table(rows: readonly (readonly (string | number | null)[])[]): string {
  const cells = rows.map((row) => row.map((cell) => plain(String(cell ?? '-'))));
  const widths = cells[0].map((_, col) => Math.max(...cells.map((row) => row[col].length)));
  const pad = (cell: string, col: number): string =>
    col === 0 ? cell.padEnd(widths[col]) : cell.padStart(widths[col]);
  return cells.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
