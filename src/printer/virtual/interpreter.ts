import { widened } from '../../paper/dots.js';

/** What a printer can be told to do. */
export interface Mechanism {
  printRow(row: Uint8Array): void;
  feed(units: number): void;
  cut(): void;
  reset(): void;
  /** Answers with the paper's state. */
  answer(): void;
  complain(complaint: string): void;
}

/** A step of reading: it yields how many bytes it needs, and is given them. */
type Reading = Generator<number, void, Uint8Array>;

const LINE_UNITS = 30;
const [LF, DLE, ESC, GS] = [0x0a, 0x10, 0x1b, 0x1d];

function hex(...bytes: number[]): string {
  return bytes.map((byte) => byte.toString(16).toUpperCase().padStart(2, '0')).join(' ');
}

/** Reads ESC/POS as a printer does. It shares nothing with the code that writes it. */
export class Interpreter {
  private spacing = LINE_UNITS;
  /** Column graphics that wait for a line feed. */
  private line: Uint8Array[] = [];
  private textWaits = false;
  private lastImageByte = 0;

  constructor(
    private readonly mechanism: Mechanism,
    private readonly dots: number,
    private readonly feedUnits: number,
  ) {}

  *read(): Reading {
    for (;;) {
      const [byte] = yield 1;
      if (byte === ESC) yield* this.escape();
      else if (byte === GS) yield* this.group();
      else if (byte === DLE) yield* this.realtime();
      else if (byte === LF) this.endLine(this.spacing);
      else if (byte !== 0) {
        if (!this.textWaits) this.mechanism.complain(`stray bytes from ${hex(byte)} on would be printed as text`);
        this.textWaits = true;
      }
    }
  }

  /** A zero stands where a cut-off sender's command was completed with zeros, and does no harm. */
  private unknown(...bytes: number[]): void {
    if (bytes.at(-1) !== 0) this.mechanism.complain(`unknown command ${hex(...bytes)}`);
  }

  private endLine(units: number): void {
    for (const row of this.line) this.mechanism.printRow(row);
    this.mechanism.feed(Math.max(0, units - this.line.length * this.feedUnits));
    this.line = [];
    this.textWaits = false;
  }

  /** The printer acted on it when it arrived. */
  private *realtime(): Reading {
    const [kind] = yield 1;
    if (kind === 0x04 || kind === 0x05) yield 1;
    else this.unknown(DLE, kind);
  }

  private *escape(): Reading {
    const [kind] = yield 1;
    if (kind === 0x40) {
      this.spacing = LINE_UNITS;
      this.line = [];
      this.textWaits = false;
      this.mechanism.reset();
    } else if (kind === 0x4a) this.endLine((yield 1)[0]);
    else if (kind === 0x64) this.endLine((yield 1)[0] * this.spacing);
    else if (kind === 0x33) this.spacing = (yield 1)[0];
    else if (kind === 0x32) this.spacing = LINE_UNITS;
    else if (kind === 0x37) yield 3;
    else if (kind === 0x2a) yield* this.columns();
    else if (kind === 0x76) {
      yield 1;
      this.mechanism.answer();
    } else this.unknown(ESC, kind);
  }

  private *group(): Reading {
    const [kind] = yield 1;
    if (kind !== 0x76 && kind !== 0x56 && kind !== 0x72) return this.unknown(GS, kind);
    const [variant] = yield 1;
    if (kind === 0x76 && variant === 0x30) yield* this.raster();
    else if (kind === 0x72 && variant % 48 === 1) this.mechanism.answer();
    else if (kind === 0x56) {
      if (variant >= 65) this.mechanism.feed((yield 1)[0]);
      this.mechanism.cut();
    } else this.unknown(GS, kind, variant);
  }

  private checkImage(bytes: Uint8Array): void {
    for (const byte of bytes) {
      if (this.lastImageByte === DLE && (byte === 0x04 || byte === 0x05 || byte === 0x14)) {
        this.mechanism.complain(`the real-time command ${hex(DLE, byte)} acted inside image data`);
      }
      this.lastImageByte = byte;
    }
  }

  private *raster(): Reading {
    const [mode, xLow, xHigh, yLow, yHigh] = yield 5;
    const [across, rows] = [xLow + 256 * xHigh, yLow + 256 * yHigh];
    if (mode % 48 > 3) this.mechanism.complain(`unknown raster mode ${hex(mode)}`);
    if (rows >= 256) this.mechanism.complain(`a band of ${rows} rows, which some printers print as garbage`);
    if (this.textWaits) this.mechanism.complain('a band was ignored, because text waits in the line buffer');
    this.lastImageByte = 0;
    for (let y = 0; y < rows && across > 0; y++) {
      const data = yield across;
      this.checkImage(data);
      if (this.textWaits) continue;
      const row = mode & 1 ? widened(data) : data;
      for (let copies = mode & 2 ? 2 : 1; copies > 0; copies--) this.mechanism.printRow(row);
    }
  }

  private *columns(): Reading {
    const [mode, low, high] = yield 3;
    if (mode !== 33) return this.unknown(ESC, 0x2a, mode);
    const across = low + 256 * high;
    this.line = Array.from({ length: 24 }, () => new Uint8Array(Math.max(this.dots, across + 7) >> 3));
    this.lastImageByte = 0;
    for (let x = 0; x < across; x++) {
      const column = yield 3;
      this.checkImage(column);
      for (const [y, row] of this.line.entries())
        if (column[y >> 3] & (0x80 >> (y & 7))) row[x >> 3] |= 0x80 >> (x & 7);
    }
  }
}
