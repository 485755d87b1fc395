import { blankDots, countDots, type Dots, rowOf } from '../../paper/dots.js';
import { isTooHot } from '../../paper/heat.js';

/** A piece of paper that came out. */
export interface Sheet {
  dots: Dots;
  /** What the printer read while it printed this. */
  bytes: Uint8Array;
  complaints: string[];
}

const MAX_COMPLAINTS = 20;
/** Five metres. A longer sheet is torn off, so that a runaway sender cannot use up the memory. */
const MAX_ROWS = 40_000;

/** The paper under a virtual printer's head. */
export class Roll {
  private rows: (Uint8Array | null)[] = [];
  private bytes: Uint8Array[] = [];
  private complaints = new Set<string>();

  /** `tearRows` is the way from the head to the tear bar. That much paper stays in the printer. */
  constructor(
    private readonly width: number,
    private readonly tearRows: number,
  ) {}

  get isUsed(): boolean {
    return this.complaints.size > 0 || this.rows.some(Boolean);
  }

  get isFull(): boolean {
    return this.rows.length >= MAX_ROWS || this.bytes.length >= 100 * MAX_ROWS;
  }

  note(bytes: Uint8Array): void {
    // An idle printer is asked for its status all day.
    if (this.rows.length === 0 && this.bytes.length > 4096) this.bytes = [];
    this.bytes.push(bytes);
  }

  /** Lets go of blank paper, and of what was read before a job's first command. */
  beginWith(command: Uint8Array): void {
    this.rows = [];
    this.bytes = [command];
  }

  complain(complaint: string): void {
    if (this.complaints.size < MAX_COMPLAINTS) this.complaints.add(complaint);
  }

  /** Like a cheap printer, it drops a row that is too dark, and the dots past the head. */
  print(data: Uint8Array): void {
    const row = data.subarray(0, this.width / 8);
    if (countDots(data.subarray(row.length)) > 0) this.complain(`dots past the head's ${this.width} were dropped`);
    const dropped = isTooHot(row, this.width);
    if (dropped) this.complain('a row was too dark, and was dropped');
    this.rows.push(dropped || countDots(row) === 0 ? null : row);
  }

  feed(rows: number): void {
    for (let i = 0; i < rows; i++) this.rows.push(null);
  }

  /** Null if nothing was printed. */
  tearOff(): Sheet | null {
    const used = this.isUsed;
    const inked = this.rows.findLastIndex(Boolean) + 1;
    const dots = blankDots(this.width, Math.max(1, inked, this.rows.length - this.tearRows));
    for (const [y, row] of this.rows.entries()) if (row) rowOf(dots, y).set(row);
    const sheet = { dots, bytes: Buffer.concat(this.bytes), complaints: [...this.complaints] };
    this.rows = [];
    this.bytes = [];
    this.complaints = new Set();
    return used ? sheet : null;
  }
}
