import { widened } from '../../paper/dots.js';
import { hex, type Language, LineBuffer, type Mechanism, type Reading } from './language.js';
import type { Personality } from './personalities.js';

const LINE_ROWS = 30;
const OWN_HEAT_TIME = 80;
const LF = 0x0a;
const DLE = 0x10;
const ESC = 0x1b;
const GS = 0x1d;

/** ESC/POS, as Epson's programming guide has it. */
export class Escpos implements Language {
  /** What `1B 37` set, until the printer is initialised. */
  heat: number[] | undefined;
  private automaticStatus = false;
  private spacing = LINE_ROWS;
  /** Column graphics that wait for a line feed. */
  private columns: Uint8Array[] = [];
  private readonly line: LineBuffer;
  private lastImageByte = 0;

  constructor(private readonly mechanism: Mechanism) {
    this.line = new LineBuffer(mechanism);
  }

  private knows(command: Personality['knows'][number]): boolean {
    return this.mechanism.personality.knows.includes(command);
  }

  private bits(fault: 'paper-out' | 'cover-open' | 'paper-low', value: number): number {
    return this.mechanism.faults.has(fault) ? value : 0;
  }

  private inRows(units: number): number {
    return Math.round(units / this.mechanism.personality.feedUnits);
  }

  realTime(lastThree: number): void {
    if (lastThree === 0x1b7600 && this.mechanism.personality.answersAtOnce)
      this.mechanism.answer(this.bits('paper-out', 0x04));
    if (lastThree >> 8 !== 0x1004 || !this.knows('10 04')) return;
    // Owners report this of the TM-T20II and TM-T20III.
    const isStopped = this.bits('paper-out', 1) + this.bits('cover-open', 1) > 0;
    if (isStopped && this.mechanism.port() === 'usb' && this.knows('1D 61')) return;
    const bits = [
      this.bits('paper-out', 0x08) | this.bits('cover-open', 0x08),
      this.bits('cover-open', 0x04) | this.bits('paper-out', 0x20),
      0,
      this.bits('paper-low', 0x0c) | this.bits('paper-out', 0x6c),
    ][(lastThree & 0xff) - 1];
    if (bits !== undefined) this.mechanism.answer(0x12 | bits);
  }

  faultsChanged(): void {
    if (!this.automaticStatus) return;
    const printer = 0x10 | this.bits('paper-out', 0x08) | this.bits('cover-open', 0x28);
    this.mechanism.answer(printer, 0, this.bits('paper-low', 0x03) | this.bits('paper-out', 0x0f), 0);
  }

  flush(): void {
    this.line.print();
  }

  *command(first: number): Reading {
    if (first === ESC) yield* this.escape((yield 1)[0]);
    else if (first === GS) yield* this.group((yield 1)[0]);
    else if (first === LF) this.endLine(this.spacing);
    else {
      // A real-time command was acted on when it arrived, and is all control codes.
      this.line.add(first);
      if (first < 0x20) this.mechanism.question();
    }
  }

  /** Any printer drops a command that it lacks. One that no printer has is garbage. */
  private unknown(first: number, kind: number): void {
    const isSomeones = kind < 0x20 || ['1B 37', '1B 76', '1D 49', '1D 56', '1D 72'].includes(hex(first, kind));
    if (!isSomeones) this.mechanism.complain(`unknown command ${hex(first, kind)}`);
    else if (kind !== 0x37 && kind !== 0x56) this.mechanism.question();
  }

  /** Too little heat loses dots, and too much spreads each into its neighbours. */
  private print(row: Uint8Array): void {
    const [least, most] = this.mechanism.personality.goodHeat ?? [0, 255];
    const time = this.heat?.[1] ?? OWN_HEAT_TIME;
    if (time >= least && time <= most) return this.mechanism.printRow(row);
    this.mechanism.printRow(row.map((byte) => (time < least ? byte & 0x55 : byte | (byte << 1) | (byte >> 1))));
  }

  private endLine(rows: number): void {
    this.line.print();
    for (const row of this.columns) this.print(row);
    const printed = this.columns.length;
    this.columns = [];
    this.mechanism.feed(Math.max(0, rows - printed));
  }

  private *escape(kind: number): Reading {
    if (kind === 0x40) {
      this.spacing = LINE_ROWS;
      this.columns = [];
      this.line.text = '';
      this.heat = undefined;
      this.automaticStatus = false;
      this.mechanism.reset();
    } else if (kind === 0x4a) this.endLine(this.inRows((yield 1)[0]));
    else if (kind === 0x64) this.endLine((yield 1)[0] * this.spacing);
    else if (kind === 0x33) this.spacing = this.inRows((yield 1)[0]);
    else if (kind === 0x32) this.spacing = LINE_ROWS;
    else if (kind === 0x2a) yield* this.columnImage();
    else if (kind === 0x37 && this.knows('1B 37')) this.heat = [...(yield 3)];
    else if (kind === 0x76 && this.knows('1B 76')) {
      yield 1;
      this.mechanism.question();
      if (!this.mechanism.personality.answersAtOnce) this.mechanism.answer(this.bits('paper-out', 0x04));
    } else this.unknown(ESC, kind);
  }

  private *group(kind: number): Reading {
    if (kind === 0x76) {
      const [variant] = yield 1;
      if (variant === 0x30 && !this.mechanism.personality.lacks?.includes('raster')) yield* this.raster();
      else if (variant !== 0) this.mechanism.complain(`unknown command ${hex(GS, kind, variant)}`);
    } else if (kind === 0x56 && this.knows('1D 56')) {
      const { cutterRows = 0 } = this.mechanism.personality;
      if ((yield 1)[0] >= 65) this.mechanism.feed(cutterRows + this.inRows((yield 1)[0]));
      if (cutterRows > 0) this.mechanism.cut();
    } else if (kind === 0x72 && this.knows('1D 72')) {
      if ((yield 1)[0] % 48 === 1) this.mechanism.answer(this.bits('paper-low', 0x03));
      this.mechanism.question();
    } else if (kind === 0x61 && this.knows('1D 61')) {
      // Switching it on sends the present status.
      this.automaticStatus = (yield 1)[0] !== 0;
      this.faultsChanged();
      this.mechanism.question();
    } else if (kind === 0x49 && this.knows('1D 49')) {
      this.identify((yield 1)[0]);
      this.mechanism.question();
    } else this.unknown(GS, kind);
  }

  private identify(what: number): void {
    const { model, cutterRows } = this.mechanism.personality;
    const text = { 65: '1.00', 66: 'EPSON', 67: model }[what];
    if (what % 48 === 1) this.mechanism.answer(0x20);
    else if (what % 48 === 2) this.mechanism.answer(cutterRows ? 0x02 : 0);
    else if (text) this.mechanism.answer(0x5f, ...Buffer.from(text), 0);
  }

  private checkImage(bytes: Uint8Array): void {
    for (let i = 0; i < bytes.length; i++) {
      if (this.lastImageByte === DLE && (bytes[i] === 0x04 || bytes[i] === 0x05 || bytes[i] === 0x14))
        this.mechanism.complain(`the real-time command ${hex(DLE, bytes[i])} acted inside image data`);
      this.lastImageByte = bytes[i];
    }
  }

  private *raster(): Reading {
    const [asked, xLow, xHigh, yLow, yHigh] = yield 5;
    const mode = this.mechanism.personality.lacks?.includes('enlarging') ? 0 : asked;
    const across = xLow + 256 * xHigh;
    const rows = yLow + 256 * yHigh;
    if (mode % 48 > 3) this.mechanism.complain(`unknown raster mode ${hex(mode)}`);
    if (rows >= 256) this.mechanism.complain(`a band of ${rows} rows, which some printers print as garbage`);
    if (this.line.text)
      this.mechanism.complain(`a band was ignored, because ${JSON.stringify(this.line.text)} waits in the line buffer`);
    this.lastImageByte = 0;
    for (let y = 0; y < rows && across > 0; y++) {
      const data = yield across;
      this.checkImage(data);
      if (this.line.text) continue;
      const row = mode & 1 ? widened(data) : data;
      for (let copies = mode & 2 ? 2 : 1; copies > 0; copies--) this.print(row);
    }
  }

  private *columnImage(): Reading {
    const [mode, low, high] = yield 3;
    if (mode !== 33) return mode === 0 ? undefined : this.mechanism.complain(`unknown command ${hex(ESC, 0x2a, mode)}`);
    const across = low + 256 * high;
    const width = Math.max(this.mechanism.personality.dots, across + 7) >> 3;
    this.columns = Array.from({ length: 24 }, () => new Uint8Array(width));
    this.lastImageByte = 0;
    for (let x = 0; x < across; x++) {
      const column = yield 3;
      this.checkImage(column);
      for (const [y, row] of this.columns.entries())
        if (column[y >> 3] & (0x80 >> (y & 7))) row[x >> 3] |= 0x80 >> (x & 7);
    }
  }
}
