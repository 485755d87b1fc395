import { type Maze, solidMaze } from '../maze.js';
import { GREEN, hueOf, OTHER, PLAIN, RED } from './drawn/ink.js';
import type { Pixels } from './image.js';

// Reads solid squares that are no whole number of pixels wide, or have a margin round them, as in our own SVGs.

const DARK = PLAIN;
const LIGHT = OTHER + 1;
const LEAST_TILES = 4;
const LEAST_PITCH = 6;
/** The most tiles to sample over all candidate grids. In a dark photo, every grid would fit almost to its last tile. */
const MAX_SAMPLED_TILES = 200_000;
/** The sample points within a tile, on each axis. They avoid its edge, which a frame may cover. */
const SPOTS = [0.2, 0.35, 0.5, 0.65, 0.8];

/** Undefined unless a wall or a frame runs round the picture, and each tile is wall, floor or a green or red mark. */
export function mazeOfTiles({ width, height, channels, data }: Pixels): Maze | undefined {
  const kindAt = (x: number, y: number): number => {
    const at = ((y | 0) * width + (x | 0)) * channels;
    const darkest = Math.min(data[at], data[at + 1], data[at + 2]);
    return darkest > 140 ? LIGHT : hueOf(data[at], data[at + 1], data[at + 2], Math.min(160, 255 - darkest));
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
  if (!rims.every((share) => share > 0.6)) return undefined;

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
      const kind = dark === 1 ? DARK : [GREEN, RED].find((each) => shareOf(each) > 0.5);
      if (kind !== undefined) found[kind].push(cell);
      else if (dark > 0 || shareOf(LIGHT) < 0.3) return undefined;
      // A thin wall between two tiles of floor makes it a drawing.
      else if (col > 0 && isAt(DARK, col, row + 0.5) && !isAt(DARK, col - 0.3, row + 0.5)) return undefined;
    }
    const solid = new Uint8Array(rows * cols);
    for (const wall of found[DARK]) solid[wall] = 1;
    if (!solid.includes(0) || !solid.includes(1) || found[GREEN].length > 1) return undefined;
    return { ...solidMaze(rows, cols, solid), start: found[GREEN][0] ?? null, goals: found[RED] };
  };
  for (let cols = LEAST_TILES; cols <= wide / LEAST_PITCH && seen < MAX_SAMPLED_TILES; cols++) {
    const rows = (cols * tall) / wide;
    const isSquare = rows > LEAST_TILES - 0.5 && Math.abs(rows - Math.round(rows)) < 0.3;
    const maze = isSquare && read(Math.round(rows), cols);
    if (maze) return maze;
  }
}
