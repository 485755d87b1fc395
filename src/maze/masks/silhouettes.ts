import type { Outline } from './outline.js';

type Part = (x: number, y: number) => boolean;

function disc(cx: number, cy: number, radius: number): Part {
  return (x, y) => (x - cx) * (x - cx) + (y - cy) * (y - cy) <= radius * radius;
}

/** From corners given as x, y, x, y... */
function polygon(...corners: number[]): Part {
  return (x, y) => {
    let inside = false;
    for (let i = 0, j = corners.length - 2; i < corners.length; j = i, i += 2) {
      const ax = corners[i];
      const ay = corners[i + 1];
      const bx = corners[j];
      const by = corners[j + 1];
      if (ay > y !== by > y && x < ax + ((bx - ax) * (y - ay)) / (by - ay)) inside = !inside;
    }
    return inside;
  };
}

/** A figure 100 wide, from its right half: x runs from 0 at the middle to 50. */
function mirrored(height: number, parts: Part[], holes: Part[] = []): Outline {
  return {
    aspect: height / 100,
    covers(across: number, down: number): boolean {
      const x = Math.abs(across - 0.5) * 100;
      const y = down * height;
      return parts.some((part) => part(x, y)) && !holes.some((hole) => hole(x, y));
    },
  };
}

/** Printed codes depend on these figures and on their order. A code has room for no more. */
export const SILHOUETTES = {
  heart: mirrored(92, [disc(24, 26, 26), polygon(-1, 26, 44, 43, 3, 92, -1, 92)]),
  star: mirrored(96, [polygon(-1, 0, 3, 0, 17, 29, 50, 33, 50, 39, 28, 61, 34, 96, 27, 96, -1, 80)]),
  cat: mirrored(
    112,
    [disc(9, 71, 41), polygon(6, 38, 36, 0, 42, 0, 48, 62)],
    [disc(21, 63, 9), polygon(-1, 79, 11, 79, -1, 92)],
  ),
  house: mirrored(
    110,
    [polygon(-1, 0, 3, 0, 50, 44, 50, 50, 41, 50, 41, 110, -1, 110)],
    [disc(0, 36, 8), polygon(-1, 80, 9, 80, 9, 111, -1, 111)],
  ),
  tree: mirrored(140, [
    polygon(-1, 0, 3, 0, 30, 42, 18, 42, 41, 80, 28, 80, 50, 114, 50, 120, 11, 120, 11, 140, -1, 140),
  ]),
  rocket: mirrored(
    190,
    [polygon(-1, 0, 4, 0, 20, 24, 30, 56, 30, 116, 50, 146, 50, 184, 26, 162, 14, 162, 12, 178, 4, 190, -1, 190)],
    [disc(0, 62, 12)],
  ),
  ghost: mirrored(
    125,
    [disc(0, 50, 50), polygon(-1, 50, 50, 50, 50, 125, 42, 125, 25, 106, 5, 125, -1, 125)],
    [disc(18, 44, 9), disc(0, 74, 8)],
  ),
} satisfies Record<string, Outline>;

export type Silhouette = keyof typeof SILHOUETTES;
