import { countDots, type Dots, isBlack, rowOf } from '../paper/dots.js';
import { mostDots } from '../paper/heat.js';

export const COLUMN_ROWS = 24;

/** `10 04`, `10 05` and `10 14` act even inside image data. */
function startsCommand(bytes: Uint8Array, at: number): boolean {
  return bytes[at] === 0x10 && (bytes[at + 1] === 0x04 || bytes[at + 1] === 0x05 || bytes[at + 1] === 0x14);
}

/** Gives each accidental command's first byte the value that `mend` finds for it. */
function defuse(bytes: Uint8Array, mend: (at: number) => number): void {
  for (let at = bytes.indexOf(0x10); at >= 0; at = bytes.indexOf(0x10, at + 1))
    if (startsCommand(bytes, at)) bytes[at] = mend(at);
}

/** The bytes of a row up to its last black dot. */
export function usedBytes(row: Uint8Array): number {
  let used = row.length;
  while (used > 0 && row[used - 1] === 0) used--;
  return used;
}

/** A raster command for some rows, without their blank right margin. */
export function rasterBand(dots: Dots, top: number, rows: number): Uint8Array {
  let across = 1;
  for (let y = top; y < top + rows; y++) across = Math.max(across, usedBytes(rowOf(dots, y)));
  const band = new Uint8Array(8 + across * rows);
  band.set([0x1d, 0x76, 0x30, dots.grain === 2 ? 3 : 0, across, 0, rows, 0]);
  const data = band.subarray(8);
  for (let y = 0; y < rows; y++) data.set(rowOf(dots, top + y).subarray(0, across), y * across);
  defuse(data, (at) => {
    const [y, byte] = [Math.floor(at / across), at % across];
    const row = data.subarray(y * across, (y + 1) * across);
    // Moving a dot out of a thin wall would break the wall, so there it gets a twin instead, if the heat allows.
    const inLine = [-1, 1].some((step) => isBlack(dots, byte * 8 + 3, top + y + step));
    return inLine && countDots(row) < mostDots(dots.width) ? 0x18 : 0x08;
  });
  return band;
}

/** A 24-row column command and the line feed that prints it, for printers with no raster command. */
export function columnBand(dots: Dots, top: number): Uint8Array {
  let across = 8;
  for (let y = top; y < Math.min(dots.height, top + COLUMN_ROWS); y++)
    across = Math.max(across, 8 * usedBytes(rowOf(dots, y)));
  const band = new Uint8Array(6 + across * 3);
  band.set([0x1b, 0x2a, 33, across & 0xff, across >> 8]);
  const data = band.subarray(5, -1);
  for (let x = 0; x < across; x++) {
    for (let y = 0; y < COLUMN_ROWS; y++) if (isBlack(dots, x, top + y)) data[x * 3 + (y >> 3)] |= 0x80 >> (y & 7);
  }
  // Here a moved dot would land in another row, which may have no heat to spare.
  defuse(data, () => 0);
  band[band.length - 1] = 0x0a;
  return band;
}
