import { type Maze, solidMaze } from '../maze.js';
import { GREEN, hueOf, OTHER, PLAIN, RED } from './drawn/ink.js';
import type { Pixels } from './image.js';

// Reads solid squares that are no whole number of pixels wide, or have a margin round them, as in our own SVGs.

const DARK = PLAIN;
const LIGHT = OTHER + 1;
/** Fewer tiles across, or fewer pixels in one, would fit any picture. */
const LEAST_TILES = 4;
const LEAST_PITCH = 6;
/** The most tiles to sample over all candidate grids. In a dark photo, every grid would fit almost to its last tile. */
const MAX_SAMPLED_TILES = 200_000;
/** The sample points within a tile, on each axis. They avoid its edge, which a frame may cover. */
const SPOTS = [0.2, 0.35, 0.5, 0.65, 0.8];
/** A pixel whose darkest channel is lighter than this is floor, even a tinted one. */
const LEAST_LIGHT = 140;
/** Darkness is capped here, so that a dark mark keeps its hue. */
const MOST_DARKNESS = 160;
/** The share of each side that the outer wall must cover. The rest may be doors. */
const LEAST_RIM = 0.6;
/** The share of a tile that a mark must cover, and that must be light in a tile of floor with a path over it. */
const SHARE = { mark: 0.5, floor: 0.3 };
/** In tiles: how far inside a tile its neighbour is sampled, and how far from square the tiles may add up to be. */
const INSET = 0.3;
const ROWS_ERROR = 0.3;

/** Undefined unless a wall or a frame runs round the picture, and each tile is wall, floor or a green or red mark. */
export function mazeOfTiles({ width, height, channels, data }: Pixels): Maze | undefined {
  const kindAt = (x: number, y: number): number => {
    const at = ((y | 0) * width + (x | 0)) * channels;
    const darkest = Math.min(data[at], data[at + 1], data[at + 2]);
    return darkest > LEAST_LIGHT
      ? LIGHT
      : hueOf(data[at], data[at + 1], data[at + 2], Math.min(MOST_DARKNESS, 255 - darkest));
  };
  const [across, down] = [width, height].map((length) => new Int32Array(length));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (kindAt(x, y) === LIGHT) continue;
      across[x]++;
      down[y]++;
    }
  }
  const [[left, wide], [top, tall]] = [across, down].map((counts) => {
    const first = counts.findIndex(Boolean);
    return [first, counts.findLastIndex(Boolean) + 1 - first];
  });
  const rims = [
    across[left + 1] / tall,
    across[left + wide - 2] / tall,
    down[top + 1] / wide,
    down[top + tall - 2] / wide,
  ];
  if (!rims.every((share) => share > LEAST_RIM)) return undefined;

  let seen = 0;
  const read = (rows: number, cols: number): Maze | undefined => {
    const isAt = (kind: number, col: number, row: number): boolean =>
      kindAt(left + (col * wide) / cols, top + (row * tall) / rows) === kind;
    const found: number[][] = [[], [], []];
    for (let cell = 0; cell < rows * cols; cell++, seen++) {
      const row = Math.floor(cell / cols);
      const col = cell % cols;
      const counts = Array(LIGHT + 1).fill(0);
      for (const y of SPOTS)
        for (const x of SPOTS) counts[kindAt(left + ((col + x) * wide) / cols, top + ((row + y) * tall) / rows)]++;
      const shareOf = (kind: number): number => counts[kind] / SPOTS.length ** 2;
      const dark = shareOf(DARK);
      const kind = dark === 1 ? DARK : [GREEN, RED].find((each) => shareOf(each) > SHARE.mark);
      if (kind !== undefined) found[kind].push(cell);
      else if (dark > 0 || shareOf(LIGHT) < SHARE.floor) return undefined;
      // A thin wall between two tiles of floor makes it a drawing.
      else if (col > 0 && isAt(DARK, col, row + 0.5) && !isAt(DARK, col - INSET, row + 0.5)) return undefined;
    }
    const solid = new Uint8Array(rows * cols);
    for (const wall of found[DARK]) solid[wall] = 1;
    if (!solid.includes(0) || !solid.includes(1) || found[GREEN].length > 1) return undefined;
    return { ...solidMaze(rows, cols, solid), start: found[GREEN][0] ?? null, goals: found[RED] };
  };
  for (let cols = LEAST_TILES; cols <= wide / LEAST_PITCH && seen < MAX_SAMPLED_TILES; cols++) {
    const rows = (cols * tall) / wide;
    const isSquare = rows > LEAST_TILES - 0.5 && Math.abs(rows - Math.round(rows)) < ROWS_ERROR;
    const maze = isSquare && read(Math.round(rows), cols);
    if (maze) return maze;
  }
}
