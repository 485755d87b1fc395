import type { Count, ReceiptRecord } from '../api/public.js';
import { localTime } from '../base/local-time.js';

/** A module may give every receipt a label of its own. Past this many rows in a day, they are counted with none. */
const MAX_ROWS_A_DAY = 60;

/** The receipts that came out, by day, module and level. */
export class Counts {
  private readonly days = new Map<string, Count[]>();

  constructor(rows: readonly Count[] = []) {
    for (const row of rows) this.addRow(row);
  }

  addRow({ day, module, level: wanted, receipts, mm }: Count): void {
    const rows = this.days.get(day) ?? [];
    const find = (level: string): Count | undefined => rows.find((row) => row.module === module && row.level === level);
    const level = rows.length < MAX_ROWS_A_DAY || find(wanted) ? wanted : '';
    const row = find(level);
    if (row) Object.assign(row, { receipts: row.receipts + receipts, mm: row.mm + mm });
    else this.days.set(day, [...rows, { day, module, level, receipts, mm }]);
  }

  add({ state, at, undated, module, label, mm = 0, attempts = 1 }: ReceiptRecord, timeZone: string | undefined): void {
    if ((state !== 'printed' && state !== 'sent') || Number.isNaN(Date.parse(at))) return;
    const day = undated ? '' : localTime(new Date(at), timeZone).slice(0, 10);
    this.addRow({
      day,
      module: String(module),
      level: String(label ?? ''),
      receipts: 1,
      mm: mm * attempts,
    });
  }

  /** The oldest day first. */
  rows(): Count[] {
    return [...this.days.keys()].sort().flatMap((day) => this.days.get(day) ?? []);
  }
}
