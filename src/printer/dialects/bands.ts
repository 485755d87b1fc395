import { countDots, type Dots, isBlack, rowOf } from '../../paper/dots.js';
import { mostDots } from '../../paper/heat.js';
import type { Profile } from '../profiles.js';

/** What a band costs besides its dots: its header, and its share of the questions. */
const OVERHEAD = 11;

/** In ESC/POS, `10 04`, `10 05` and `10 14` act even inside image data. */
export function isRealTime(first: number, second: number): boolean {
  return first === 0x10 && (second === 0x04 || second === 0x05 || second === 0x14);
}

/**
 * Returns the dots, changed so that no row contains the bytes of a real-time command. This is done for every dialect,
 * so that all print alike.
 */
export function withoutRealTimeCommands(original: Dots): Dots {
  const dots = { ...original, data: new Uint8Array(original.data) };
  for (let y = 0; y < dots.height; y++) {
    const row = rowOf(dots, y);
    for (let at = row.indexOf(0x10); at >= 0; at = row.indexOf(0x10, at + 1)) {
      if (!isRealTime(row[at], row[at + 1])) continue;
      // Moving a dot out of a thin wall would break the wall, so a dot is added there instead, if the heat limit
      // allows.
      const inLine = [-1, 1].some((step) => isBlack(dots, at * 8 + 3, y + step));
      row[at] = inLine && countDots(row) < mostDots(dots.width) ? 0x18 : 0x08;
    }
  }
  return dots;
}

/** The bytes of a row up to its last black dot. */
export function usedBytes(row: Uint8Array): number {
  let used = row.length;
  while (used > 0 && row[used - 1] === 0) used--;
  return used;
}

/** Some rows for one image command, without their blank right margin. */
export interface Band {
  across: number;
  rows: number;
  /** 2 if the printer is to print each row twice. */
  copies: number;
  data: Uint8Array;
}

/** Cuts rows into the bands that take the fewest bytes. A band of one row is allowed whatever its size. */
export function bandsOf(dots: Dots, top: number, bottom: number, profile: Profile, mayDouble: boolean): Band[] {
  const rows = Array.from({ length: bottom - top }, (_, i) => rowOf(dots, top + i));
  const used = rows.map(usedBytes);
  const mustEnd = rows.map((row, y) => isRealTime(row[used[y] - 1], rows[y + 1]?.[0]));
  const repeats = rows.map((row, y) => mayDouble && y + 1 < rows.length && Buffer.compare(row, rows[y + 1]) === 0);
  // From the bottom up: the best first band for the rows from each on.
  const best = [...rows, null].map(() => ({ cost: 0, across: 0, rows: 0, copies: 1 }));
  for (let first = rows.length - 1; first >= 0; first--) {
    best[first].cost = Number.POSITIVE_INFINITY;
    for (let copies = 1; copies <= 2; copies++) {
      // Some printers print garbage for 256 rows of paper or more.
      const most = Math.min(profile.band_rows, Math.floor(255 / dots.grain / copies));
      for (let count = 1, y = first, across = 1; count <= most && y < rows.length; count++, y += copies) {
        across = Math.max(across, used[y]);
        if ((copies === 2 && !repeats[y]) || (count > 1 && 8 + across * count > profile.band_bytes)) break;
        const cost = OVERHEAD + across * count + best[y + copies].cost;
        if (cost <= best[first].cost) Object.assign(best[first], { cost, across, rows: count, copies });
        if (mustEnd[y + copies - 1]) break;
      }
    }
  }
  const bands: Band[] = [];
  for (let first = 0; first < rows.length; first += best[first].rows * best[first].copies) {
    const { across, rows: count, copies } = best[first];
    const data = new Uint8Array(across * count);
    for (let i = 0; i < count; i++) data.set(rows[first + i * copies].subarray(0, across), i * across);
    bands.push({ across, rows: count, copies, data });
  }
  return bands;
}
