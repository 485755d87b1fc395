import { blankDots, type Dots, flipDot, isBlack, rowOf } from './dots.js';
import { isTooHot, longestRun } from './heat.js';

/** A thicker line needs a steeper slope to keep its runs short. */
const DEGREES = [1, 2, 3];
/** Runs of at least 3 mm make a line. Shorter ones are text or shading. */
const SHORTEST_LINE = 24;

function hasHotLine(dots: Dots): boolean {
  for (let y = 0; y < dots.height; y++) {
    const row = rowOf(dots, y);
    if (isTooHot(row, dots.width) && longestRun(row) * dots.grain >= SHORTEST_LINE) return true;
  }
  return false;
}

function sloped(dots: Dots, degrees: number): Dots {
  const drop = (x: number): number => Math.floor((dots.width - 1 - x) * Math.tan((degrees * Math.PI) / 180));
  const result = blankDots(dots.width, dots.height + drop(0), dots.grain);
  for (let x = 0; x < dots.width; x++) {
    const down = drop(x);
    for (let y = 0; y < dots.height; y++) if (isBlack(dots, x, y)) flipDot(result, x, y + down);
  }
  return result;
}

/**
 * The heat limits would thin a long level line to grey. This slopes the dots just enough to spread each such line over
 * several rows. A black area, which no slope helps, is left as it is.
 */
export function withBlackLines(dots: Dots): Dots {
  if (!hasHotLine(dots)) return dots;
  for (const degrees of DEGREES) {
    const tried = sloped(dots, degrees);
    if (!hasHotLine(tried)) return tried;
  }
  return dots;
}
