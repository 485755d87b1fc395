import { hex, type Language, LineBuffer, type Mechanism, type Reading } from './language.js';

const LF = 0x0a;
const ETB = 0x17;
const ESC = 0x1b;
/** In the modes that end a raster page, these numbers feed to the cutter, and these cut. 0 is the default, 13. */
const FEEDING = [0, 2, 9, 13];
const CUTTING = [0, 8, 9, 12, 13];

/** StarPRNT and Star's graphic mode, as Star's command specifications have them. The TSP100 has no fonts. */
export class Star implements Language {
  private readonly graphic: boolean;
  private readonly line: LineBuffer;
  private automaticStatus = false;
  private counter = 0;
  /** Set while it is in raster mode. */
  private page: { used: boolean; E: number; F: number } | undefined;

  constructor(private readonly mechanism: Mechanism) {
    this.graphic = mechanism.personality.language === 'star-graphic';
    this.line = new LineBuffer(mechanism);
  }

  private tellStatus(): void {
    const { faults } = this.mechanism;
    const open = faults.has('cover-open');
    const out = faults.has('paper-out');
    const printer = (open ? 0x20 : 0) | (open || out ? 0x08 : 0);
    const paper = (out ? 0x08 : 0) | (faults.has('paper-low') ? 0x04 : 0);
    const counter = ((this.counter & 0x07) << 1) | ((this.counter & 0x18) << 2);
    // A network card sets bit 7 of the second byte, and adds the length of any further data.
    const [version, ...tail] = this.mechanism.port() === 'network' ? [0x86, 0, 0] : [0x06];
    this.mechanism.answer(0x23, version, printer, 0, 0, paper, 0, counter, 0, ...tail);
  }

  connected(): void {
    if (this.mechanism.port() === 'network') this.tellStatus();
  }

  realTime(lastThree: number): void {
    if (lastThree === 0x1b0601) this.tellStatus();
  }

  flush(): void {
    this.line.print();
  }

  *command(first: number): Reading {
    if (first === ESC) yield* this.escape((yield 1)[0]);
    else if (first === 0x62 && this.page) {
      const [low, high] = yield 2;
      const row = low + high > 0 ? yield low + 256 * high : new Uint8Array();
      this.page.used = true;
      this.mechanism.printRow(row);
    } else if (first === ETB) {
      this.counter++;
      if (this.automaticStatus) this.tellStatus();
      this.mechanism.question();
    } else if (first >= 0x20 && this.page) this.mechanism.complain('stray bytes came between the rows');
    else if (first === LF) this.line.print();
    else if (first < 0x20) this.mechanism.question();
    else if (!this.graphic) this.line.add(first);
  }

  private *escape(kind: number): Reading {
    if (kind === 0x1e) {
      const [setting, value] = yield 2;
      if (setting === 0x61) this.automaticStatus = (value & 1) === 1;
      if (value & 1) this.mechanism.question();
    } else if (kind === 0x23) {
      yield 3;
      const { model } = this.mechanism.personality;
      if (model) this.mechanism.answer(...Buffer.from(`\x1b#*,${model} Ver1.0\n\0`));
      this.mechanism.question();
    } else if (this.graphic && kind === 0x2a) yield* this.rasterCommand();
    else if (this.graphic && kind === 0x0c) this.endPage((yield 1)[0] === 0 ? 'F' : 'E');
    else if (this.graphic || kind < 0x1d) this.mechanism.question();
    else if (kind === 0x40) {
      this.line.text = '';
      this.mechanism.reset();
    } else if (kind === 0x64) {
      this.line.print();
      if ((yield 1)[0] % 48 >= 2) this.mechanism.feed(this.mechanism.personality.cutterRows ?? 0);
      this.mechanism.cut();
    } else if (kind === 0x1d) yield* this.image();
    else if (kind !== 0x76) this.mechanism.complain(`unknown command ${hex(ESC, kind)}`);
  }

  private *image(): Reading {
    const [kind] = yield 1;
    if (kind !== 0x53)
      return kind === 0 ? undefined : this.mechanism.complain(`unknown command ${hex(ESC, 0x1d, kind)}`);
    const [tones, xLow, xHigh, yLow, yHigh] = yield 6;
    const across = xLow + 256 * xHigh;
    this.line.print();
    for (let rows = yLow + 256 * yHigh; tones === 1 && across > 0 && rows > 0; rows--)
      this.mechanism.printRow(yield across);
  }

  private endPage(mode: 'E' | 'F'): void {
    if (!this.page) return;
    if (FEEDING.includes(this.page[mode])) this.mechanism.feed(this.mechanism.personality.cutterRows ?? 0);
    if (CUTTING.includes(this.page[mode])) this.mechanism.cut();
    this.page.used = false;
  }

  private *rasterCommand(): Reading {
    const letter = String.fromCharCode((yield 2)[1]);
    if (letter === 'A' && !this.page) {
      this.page = { used: false, E: 0, F: 0 };
      this.mechanism.reset();
    } else if (letter === 'B') {
      if (this.page?.used) this.endPage('E');
      this.page = undefined;
      this.mechanism.reset();
    } else if ('EFPY'.includes(letter)) {
      let value = 0;
      for (let [digit] = yield 1; digit !== 0; [digit] = yield 1) value = 10 * value + digit - 0x30;
      if (this.page && letter === 'Y') this.mechanism.feed(value);
      if (this.page && (letter === 'E' || letter === 'F')) this.page[letter] = value;
    }
  }
}
