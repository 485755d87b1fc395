import type { Tracing } from '../../maze/formats/drawn/trace.js';
import type { Pixels } from '../../maze/formats/image.js';
import type { Door, Maze } from '../../maze/maze.js';

/** The picture that a maze was traced from, straightened so that it lies under the maze. */
interface OriginalPicture {
  picture: OffscreenCanvas;
  /** How far it reaches beyond the maze, in cells. */
  margin: number;
}

/** A maze that may have come from a picture. `doubts` are the sides that the editor has yet to settle. Edits copy both. */
export type TracedMaze = Maze & { original?: OriginalPicture; doubts?: Door[] };

const ORIGINAL_MARGIN = 0.25;
/** Along a side. */
const MOST_PIXELS = 1400;
const PIXELS_A_CELL = 48;

export function straightened(from: Pixels, { maze: { grid }, toPicture }: Tracing): OriginalPicture {
  const cell = Math.min(PIXELS_A_CELL, MOST_PIXELS / Math.max(grid.rows, grid.cols));
  const [width, height] = [grid.cols, grid.rows].map((cells) => Math.round((cells + 2 * ORIGINAL_MARGIN) * cell));
  const image = new ImageData(width, height);
  for (let row = 0; row < height; row++) {
    const down = (row + 0.5) / cell - ORIGINAL_MARGIN;
    // Over a few pixels a straight line is near enough.
    for (let first = 0; first < width; first += 16) {
      const [[x, y], [nextX, nextY]] = [first, first + 16].map((col) =>
        toPicture([(col + 0.5) / cell - ORIGINAL_MARGIN, down]),
      );
      for (let i = 0; i < 16 && first + i < width; i++) {
        const fromX = Math.floor(x + ((nextX - x) * i) / 16);
        const fromY = Math.floor(y + ((nextY - y) * i) / 16);
        if (fromX < 0 || fromY < 0 || fromX >= from.width || fromY >= from.height) continue;
        const at = (fromY * from.width + fromX) * from.channels;
        const to = 4 * (row * width + first + i);
        for (let channel = 0; channel < 3; channel++) image.data[to + channel] = from.data[at + channel];
        image.data[to + 3] = 255;
      }
    }
  }
  const picture = new OffscreenCanvas(width, height);
  picture.getContext('2d')?.putImageData(image, 0, 0);
  return { picture, margin: ORIGINAL_MARGIN };
}
