import { EventEmitter } from 'node:events';
import { ByteQueue } from './byte-queue.js';
import { Escpos } from './escpos.js';
import type { Fault, Language, Mechanism, Port, Reading } from './language.js';
import { type Sheet, VirtualPaper } from './paper.js';
import { PERSONALITIES, type Personality, type PersonalityName } from './personalities.js';
import { Star } from './star.js';

/** A personality, and whatever is to differ from it. */
export interface VirtualSettings extends Partial<Personality> {
  personality?: PersonalityName;
  /** From the head to the tear bar. */
  tearRows?: number;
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

/** A slow head feeds up to this many times as fast as it prints, and no faster than a motor of 100 mm a second. */
const FEED = { times: 15, rowsPerSecond: 800 };
/** Bytes that may be lost harmlessly: zeros, and status questions. */
const SPARE_BYTES = /^(00|10040.|1b7600|1b0601)*$/;

/** A printer in software: it is given the same bytes as a real one, and has the same weaknesses. */
export class VirtualPrinter extends EventEmitter<Events> {
  readonly faults = new Set<Fault>();
  readonly personality: Personality;
  language!: Language;
  private readonly roll: VirtualPaper;
  private readonly waiting = new ByteQueue();
  private reading!: Reading;
  private needed = 1;
  /** The offset of the current command in the roll's bytes. */
  private commandAt = 0;
  /** The last three bytes to arrive. */
  private recent = 0;
  private planned: { fault: Fault; row: number }[] = [];
  private rowCount = 0;
  /** How often it has lost its link or its power. */
  private breaks = 0;
  /** When the paper will have stopped moving. */
  private busyUntil = 0;
  private timer: NodeJS.Timeout | undefined;
  private port: Port | undefined;

  constructor(private readonly settings: VirtualSettings = {}) {
    super();
    const given = Object.entries(settings).filter(([, value]) => value !== undefined);
    this.personality = { ...PERSONALITIES[settings.personality ?? 'generic'], ...Object.fromEntries(given) };
    this.roll = new VirtualPaper(this.personality.dots, settings.tearRows ?? 0);
    this.switchOn();
  }

  private switchOn(): void {
    const { roll, personality, faults } = this;
    let isQuestion = false;
    const mechanism: Mechanism = {
      personality,
      faults,
      port: () => this.port,
      printRow: (row) => {
        roll.print(row);
        this.move(1, 1);
      },
      feed: (rows) => {
        roll.feed(rows);
        this.move(rows, Math.max(1, Math.min(FEED.times, FEED.rowsPerSecond / (this.settings.rowsPerSecond || 1))));
      },
      cut: () => roll.cut(personality.cutterRows ?? 0),
      reset: () => {
        if (roll.isUsed) return this.tearOff();
        roll.rewind();
        // What came before this command belongs to no receipt. Star's first sets the status, and does.
        if (personality.language !== 'star-graphic') roll.bytes.take(this.commandAt);
      },
      answer: (...bytes) => void (faults.has('silence') || this.emit('answer', Uint8Array.from(bytes))),
      question: () => {
        isQuestion = true;
      },
      complain: (complaint) => roll.complain(complaint),
    };
    const language = new (personality.language === 'escpos' ? Escpos : Star)(mechanism);
    const read = function* (this: VirtualPrinter): Reading {
      for (;;) {
        this.commandAt = roll.bytes.length;
        yield* language.command((yield 1)[0]);
        if (isQuestion) roll.bytes.length = Math.min(roll.bytes.length, this.commandAt);
        isQuestion = false;
      }
    };
    this.language = language;
    this.reading = read.call(this);
    this.needed = this.reading.next().value ?? 1;
  }

  /** A computer has connected. */
  connect(port: Port): void {
    this.port = port;
    if (!this.isDeaf) this.language.connected?.();
  }

  private get isDeaf(): boolean {
    return this.faults.has('stall') || this.faults.has('power-off');
  }

  /** The bytes that it has room for. */
  get room(): number {
    return Math.max(this.needed, this.personality.buffer) - this.waiting.length;
  }

  /** Out of paper or with its cover open, it prints nothing and keeps what it has. */
  get isStopped(): boolean {
    return this.faults.has('paper-out') || this.faults.has('cover-open');
  }

  /** Takes bytes from a link. A link with no flow control sets `lossy`: what does not fit is then lost. */
  receive(bytes: Uint8Array, lossy = false): void {
    if (this.faults.has('power-off')) return;
    const { breaks, isDeaf } = this;
    this.work();
    for (let at = 0; at < bytes.length && this.breaks === breaks; ) {
      const part = lossy ? bytes.subarray(at, at + Math.max(0, this.room)) : bytes;
      if (part.length === 0) {
        if (!SPARE_BYTES.test(Buffer.from(bytes).toString('hex')))
          this.roll.complain('the buffer was overrun, and bytes were lost');
        break;
      }
      this.waiting.add(part);
      at += part.length;
      this.work();
    }
    // A real-time command is carried out as it arrives, so a stall that the rows before it bring on comes too late.
    for (let i = 0; i < bytes.length && !isDeaf && !this.faults.has('power-off'); i++) {
      this.recent = ((this.recent << 8) | bytes[i]) & 0xffffff;
      this.language.realTime(this.recent);
    }
  }

  /** Brings on a fault, now or after some more rows of paper. */
  cause(fault: Fault, afterRows = 0): void {
    if (afterRows > 0) {
      this.planned.push({ fault, row: this.rowCount + afterRows });
      return;
    }
    // A cut link loses what was on its way, so the printer is left in the middle of a band.
    if (fault === 'cut-link' || fault === 'power-off') {
      this.waiting.length = 0;
      this.breaks++;
    }
    if (fault !== 'cut-link') this.faults.add(fault);
    if (!this.isDeaf) this.language.faultsChanged?.();
    this.emit('fault', fault);
  }

  /** Clears every fault. It goes on with whatever it was sent, unless it had lost power. */
  clearFaults(): void {
    if (this.faults.has('power-off')) this.switchOn();
    this.faults.clear();
    this.language.faultsChanged?.();
    this.work();
  }

  tearOff(): void {
    this.language.flush();
    this.roll.checkEnd(this.personality.tearBarRows ?? 0);
    const sheet = this.roll.tearOff();
    this.commandAt = 0;
    if (sheet) this.emit('sheet', sheet);
  }

  private move(rows: number, speed: number): void {
    const { rowsPerSecond } = this.settings;
    if (rowsPerSecond) this.busyUntil += (1000 * rows) / (rowsPerSecond * speed);
    this.rowCount += rows;
    for (let plan = this.nextPlan(); plan; plan = this.nextPlan()) {
      this.planned.splice(this.planned.indexOf(plan), 1);
      this.cause(plan.fault);
    }
  }

  private nextPlan(): { fault: Fault; row: number } | undefined {
    return this.planned.length > 0 ? this.planned.find(({ row }) => row <= this.rowCount) : undefined;
  }

  /** With no paper it still reads zeros and `1B 76`, if nothing that needs paper lies before them. */
  private mayRead(): boolean {
    if (this.isDeaf || this.waiting.length < this.needed) return false;
    if (!this.isStopped) return true;
    const command = Buffer.concat([
      this.roll.bytes.bytes().subarray(this.commandAt),
      this.waiting.bytes().subarray(0, 3),
    ]);
    return (
      this.personality.knows.includes('1B 76') &&
      !this.faults.has('cover-open') &&
      /^(00|10|0[124]|1b06|1b76)/.test(command.toString('hex', 0, 2))
    );
  }

  private endFollows(): boolean {
    const [first, second] = this.waiting.bytes();
    return first === 0x1b && (second === 0x40 || second === 0x2a);
  }

  private work(): void {
    // Idle time does not count towards the next rows.
    if (this.timer === undefined) this.busyUntil = Math.max(this.busyUntil, performance.now());
    clearTimeout(this.timer);
    this.timer = undefined;
    while (this.mayRead()) {
      if (this.settings.rowsPerSecond && this.busyUntil > performance.now()) {
        this.timer = setTimeout(() => this.work(), this.busyUntil - performance.now());
        break;
      }
      const bytes = this.waiting.take(this.needed);
      this.roll.bytes.add(bytes);
      this.needed = this.reading.next(bytes).value ?? 1;
      // A cut sheet is emitted at once, unless the end of its job has arrived too and belongs with it.
      const falls = this.roll.isCut && this.commandAt === this.roll.bytes.length && !this.endFollows();
      if (falls || this.roll.isFull) this.tearOff();
    }
    if (this.room > 0) this.emit('room');
  }
}
