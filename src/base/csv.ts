type Cell = string | number | null;

/** Text that a spreadsheet would take for a formula gets an apostrophe before it. */
function csvCell(value: Cell): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = /^\s*[=+\-@]/.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function toCsv(rows: readonly (readonly Cell[])[]): string {
  return rows.map((row) => `${row.map(csvCell).join(',')}\n`).join('');
}
