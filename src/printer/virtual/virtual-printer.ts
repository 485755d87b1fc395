import { EventEmitter } from 'node:events';
import { Interpreter } from './interpreter.js';
import { Roll, type Sheet } from './roll.js';

export const FAULTS = ['paper-out', 'cover-open', 'paper-low', 'stall', 'silence', 'cut-link'] as const;
export type Fault = (typeof FAULTS)[number];

export interface VirtualSettings {
  dots: number;
  /** Motion units in a dot. */
  feedUnits?: number;
  /** From the head to the tear bar. */
  tearRows?: number;
  /** The bytes that it can hold. */
  buffer?: number;
  /** Without this it prints at once. */
  rowsPerSecond?: number;
}

interface Events {
  answer: [Uint8Array];
  sheet: [Sheet];
  fault: [Fault];
  /** There is room in the buffer again. */
  room: [];
}

/** Feeding is this many times as fast as printing. */
const FEED_SPEED = 15;

/** A printer in software: it is given the same bytes as a real one, and has the same weaknesses. */
export class VirtualPrinter extends EventEmitter<Events> {
  readonly faults = new Set<Fault>();
  private readonly roll: Roll;
  private readonly reading: Generator<number, void, Uint8Array>;
  private needed: number;
  private waiting: Uint8Array = new Uint8Array(0);
  /** The last two bytes to arrive. */
  private recent = 0;
  private planned: { fault: Fault; row: number }[] = [];
  private rowCount = 0;
  /** When the paper will have stopped moving. */
  private busyUntil = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly settings: VirtualSettings) {
    super();
    const { dots, feedUnits = 1, tearRows = 0 } = settings;
    const roll = new Roll(dots, tearRows);
    this.roll = roll;
    const interpreter = new Interpreter(
      {
        printRow: (row) => {
          roll.print(row);
          this.move(1, 1);
        },
        feed: (units) => {
          roll.feed(Math.round(units / feedUnits));
          this.move(Math.round(units / feedUnits), FEED_SPEED);
        },
        // The reset that follows a cut belongs with this sheet, and ends it.
        cut: () => (this.waiting[0] === 0x1b && this.waiting[1] === 0x40 ? undefined : this.tearOff()),
        // With no cutter, someone tears the paper off between two jobs.
        reset: () => (roll.isUsed ? this.tearOff() : roll.beginWith(Uint8Array.of(0x1b, 0x40))),
        answer: () => this.answer(this.faults.has('paper-low') ? 0x03 : 0),
        complain: (complaint) => roll.complain(complaint),
      },
      dots,
      feedUnits,
    );
    this.reading = interpreter.read();
    this.needed = this.reading.next().value ?? 1;
  }

  /** The bytes that it has room for. */
  get room(): number {
    return this.faults.has('stall')
      ? 0
      : Math.max(this.needed, this.settings.buffer ?? Number.POSITIVE_INFINITY) - this.waiting.length;
  }

  /** Out of paper or with its cover open, it prints nothing and keeps what it has. */
  get isStopped(): boolean {
    return this.faults.has('paper-out') || this.faults.has('cover-open');
  }

  /** Takes bytes from a link. A link with no flow control sets `lossy`: what does not fit is then lost. */
  receive(bytes: Uint8Array, lossy = false): void {
    if (this.timer === undefined) this.busyUntil = Math.max(this.busyUntil, performance.now());
    this.work();
    const kept = lossy ? bytes.subarray(0, Math.max(0, this.room)) : bytes;
    if (kept.length < bytes.length) this.roll.complain('the buffer was overrun, and bytes were lost');
    this.waiting = Buffer.concat([this.waiting, kept]);
    for (const byte of this.faults.has('stall') ? [] : bytes) {
      if (this.recent === 0x1004) this.tellStatus(byte);
      if (this.recent === 0x1b76 && byte === 0 && this.faults.has('paper-out') && this.waiting.length === 3) {
        this.waiting = this.waiting.subarray(3);
        this.answer(0x04);
      }
      this.recent = ((this.recent << 8) | byte) & 0xffff;
    }
    this.work();
  }

  /** Brings on a fault, now or after some more rows of paper. */
  cause(fault: Fault, afterRows = 0): void {
    if (afterRows > 0) {
      this.planned.push({ fault, row: this.rowCount + afterRows });
      return;
    }
    // A cut link loses what was on its way, so the printer is left in the middle of a band.
    if (fault === 'cut-link') this.waiting = new Uint8Array(0);
    else this.faults.add(fault);
    this.emit('fault', fault);
  }

  /** Clears every fault. It goes on with whatever it was sent. */
  mend(): void {
    this.faults.clear();
    this.busyUntil = Math.max(this.busyUntil, performance.now());
    this.work();
  }

  tearOff(): void {
    const sheet = this.roll.tearOff();
    if (sheet) this.emit('sheet', sheet);
  }

  private answer(byte: number): void {
    if (!this.faults.has('silence')) this.emit('answer', Uint8Array.of(byte));
  }

  private tellStatus(kind: number): void {
    const bits = (fault: Fault, value: number): number => (this.faults.has(fault) ? value : 0);
    if (kind === 1) this.answer(0x12 | (this.isStopped ? 0x08 : 0));
    else if (kind === 2) this.answer(0x12 | bits('cover-open', 0x04) | bits('paper-out', 0x20));
    else if (kind === 3) this.answer(0x12);
    else if (kind === 4) this.answer(0x12 | bits('paper-low', 0x0c) | bits('paper-out', 0x6c));
  }

  private move(rows: number, speed: number): void {
    const { rowsPerSecond } = this.settings;
    if (rowsPerSecond) this.busyUntil += (1000 * rows) / (rowsPerSecond * speed);
    this.rowCount += rows;
    for (const plan of this.planned.filter(({ row }) => row <= this.rowCount)) {
      this.planned.splice(this.planned.indexOf(plan), 1);
      this.cause(plan.fault);
    }
  }

  private work(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    while (this.waiting.length >= this.needed && !this.isStopped && !this.faults.has('stall')) {
      if (this.settings.rowsPerSecond && this.busyUntil > performance.now()) {
        this.timer = setTimeout(() => this.work(), this.busyUntil - performance.now());
        break;
      }
      const bytes = this.waiting.subarray(0, this.needed);
      this.waiting = this.waiting.subarray(this.needed);
      this.roll.note(bytes);
      this.needed = this.reading.next(bytes).value ?? 1;
      if (this.roll.isFull) this.tearOff();
    }
    if (this.room > 0) this.emit('room');
  }
}
