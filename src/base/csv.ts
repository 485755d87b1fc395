import Papa from 'papaparse';

/** Text that a spreadsheet would take for a formula gets an apostrophe before it. */
export function toCsv(rows: (string | number | null)[][]): string {
  const quotes = (value: unknown): boolean => typeof value === 'string' && /[;\t]/.test(value);
  return `${Papa.unparse(rows, { newline: '\n', escapeFormulae: /^\s*[=+\-@]/, quotes })}\n`;
}
