import { countDots, type Dots, flipDot, isBlack, rowOf } from './dots.js';

// Cheap printers drop a row that needs too much current. At most half of a row may be black, in runs of
// at most a third of the head.

export function mostDots(width: number): number {
  return Math.floor(width / 2);
}

function mostRun(width: number): number {
  return Math.floor(width / 3);
}

export function longestRun(row: Uint8Array): number {
  let longest = 0;
  let run = 0;
  for (let i = 0; i < row.length; i++) {
    const byte = row[i];
    if (byte === 0xff) run += 8;
    else {
      // A run inside one byte is too short to matter.
      longest = Math.max(longest, run + Math.clz32(~(byte << 24)));
      run = 31 - Math.clz32(~byte & (byte + 1));
    }
  }
  return Math.max(longest, run);
}

export function isTooHot(row: Uint8Array, width: number): boolean {
  return countDots(row) > mostDots(width) || longestRun(row) > mostRun(width);
}

/** Counts the black dots directly above and below. Removing a dot that has both does not break a line. */
function support(dots: Dots, x: number, y: number): number {
  return Number(isBlack(dots, x, y - 1)) + Number(isBlack(dots, x, y + 1));
}

function breakRuns(dots: Dots, y: number): void {
  const most = mostRun(dots.width);
  for (let x = 0, run = 0; x < dots.width; x++) {
    run = isBlack(dots, x, y) ? run + 1 : 0;
    if (run <= most) continue;
    let hole = x - ((y * 7) % 16);
    for (let at = hole; at > x - most; at--) if (support(dots, at, y) > support(dots, hole, y)) hole = at;
    flipDot(dots, hole, y);
    run = x - hole;
  }
}

/** Takes dots out evenly, first from the insides of black areas, then from their edges, then from anywhere. */
function thin(dots: Dots, y: number): void {
  let excess = countDots(rowOf(dots, y)) - mostDots(dots.width);
  for (let needed = 2; excess > 0; needed--) {
    const spare: number[] = [];
    for (let x = 0; x < dots.width; x++) {
      const between = isBlack(dots, x - 1, y) && isBlack(dots, x + 1, y) && spare.at(-1) !== x - 1;
      if (isBlack(dots, x, y) && (needed < 0 || (between && support(dots, x, y) >= needed))) spare.push(x);
    }
    const taken = Math.min(excess, spare.length);
    const stagger = (y * 0.618) % 1;
    for (let i = 0; i < taken; i++) flipDot(dots, spare[Math.floor(((i + stagger) * spare.length) / taken)], y);
    excess -= taken;
  }
}

export function limitHeat(dots: Dots): void {
  for (let y = 0; y < dots.height; y++) {
    if (!isTooHot(rowOf(dots, y), dots.width)) continue;
    thin(dots, y);
    breakRuns(dots, y);
  }
}
