import { countDots, type Dots } from '../../paper/dots.js';
import { isTooHot } from '../../paper/heat.js';
import { ByteQueue } from './byte-queue.js';

/** A piece of paper that came out. */
export interface Sheet {
  dots: Dots;
  /** What the printer read while it printed this, without the questions. */
  bytes: Uint8Array;
  complaints: string[];
  /** The cutter parted it. Otherwise it was torn off. */
  cut?: boolean;
}

const MAX_COMPLAINTS = 20;
/** Five metres. A longer sheet is torn off, so that a runaway sender cannot use up the memory. */
const MAX_ROWS = 40_000;

/** The paper under a virtual printer's head. */
export class VirtualPaper {
  readonly bytes = new ByteQueue();
  private readonly paper = new ByteQueue();
  private readonly complaints = new Set<string>();
  /** The rows down to the last black dot. */
  private inked = 0;
  private cutAt: number | undefined;

  /** `tearRows` is the way from the head to the tear bar. That much blank paper is left out of a picture. */
  constructor(
    private readonly width: number,
    private readonly tearRows: number,
  ) {}

  private get rows(): number {
    return this.paper.length / (this.width / 8);
  }

  get isUsed(): boolean {
    return this.complaints.size > 0 || this.inked > 0;
  }

  get isCut(): boolean {
    return this.cutAt !== undefined;
  }

  get isFull(): boolean {
    return this.rows >= MAX_ROWS || this.bytes.length >= 100 * MAX_ROWS;
  }

  complain(complaint: string): void {
    if (this.complaints.size < MAX_COMPLAINTS) this.complaints.add(complaint);
  }

  /** Like a cheap printer, it drops a row that is too dark, and the dots past the head. */
  print(data: Uint8Array): void {
    const row = data.length > this.width / 8 ? data.subarray(0, this.width / 8) : data;
    const dots = countDots(row);
    if (row !== data && countDots(data) > dots) this.complain(`dots past the head's ${this.width} were dropped`);
    const dropped = isTooHot(row, this.width);
    if (dropped) this.complain('a row was too dark, and was dropped');
    if (dropped || dots === 0) return this.feed(1);
    this.paper.add(row, this.width / 8);
    this.inked = this.rows;
  }

  feed(rows: number): void {
    this.paper.addZeros((rows * this.width) / 8);
  }

  /** The cutter lies `distance` rows past the head. */
  cut(distance: number): void {
    this.cutAt = this.rows - distance;
    if (this.inked > Math.max(0, this.cutAt)) this.complain('the cut went through the last lines');
  }

  /** The tear bar lies `distance` rows past the head. */
  checkEnd(distance: number): void {
    if (this.inked > 0 && this.rows - this.inked < distance)
      this.complain('the last lines are still inside the printer');
  }

  /** Discards blank paper. */
  rewind(): void {
    this.paper.length = 0;
    this.cutAt = undefined;
  }

  /** Null if nothing was printed. */
  tearOff(): Sheet | null {
    const { width, isUsed, isCut } = this;
    const height = Math.max(1, this.inked, Math.min(this.cutAt ?? this.rows, this.rows - this.tearRows));
    this.feed(1);
    const data = this.paper.bytes().slice(0, (height * width) / 8);
    const sheet = {
      dots: { width, height, grain: 1, data },
      bytes: this.bytes.bytes().slice(),
      complaints: [...this.complaints],
      cut: isCut,
    };
    this.rewind();
    this.bytes.length = 0;
    this.inked = 0;
    this.complaints.clear();
    return isUsed ? sheet : null;
  }
}
