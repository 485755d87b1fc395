/** The first and last column and row of corners. */
export type Box = [left: number, top: number, right: number, bottom: number];

/** The two sides at a corner: the one that runs down from it, and the one that runs across. */
export const UPRIGHT = 0;
export const LEVEL = 1;

/** What was seen along a side. `inked` is ink all along it, and a `line` is such ink that is thin, sharp and in place. */
export const SIDE = { paperBefore: 1, paperAfter: 2, inked: 4, line: 8 };

/** What is known of each corner of a lattice and its two sides, in flat arrays. */
export class Corners {
  /** x and y of each corner in the picture. */
  readonly places: Float32Array;
  /** For each side: its SIDE bits and, for a line, its width in cells and the x and y of its middle. */
  readonly seen: Uint8Array;
  readonly widths: Float32Array;
  readonly middles: Float32Array;
  private readonly cols: number;

  constructor(private readonly room: Box) {
    this.cols = room[2] - room[0] + 1;
    const count = this.cols * (room[3] - room[1] + 1);
    this.places = new Float32Array(2 * count);
    this.seen = new Uint8Array(2 * count);
    this.widths = new Float32Array(2 * count);
    this.middles = new Float32Array(4 * count);
  }

  /** The index of a corner's x in `places`, and of its upright side in `seen`. */
  indexOf(col: number, row: number): number {
    return 2 * ((row - this.room[1]) * this.cols + col - this.room[0]);
  }

  /** Returns these corners, or a larger copy of them if a box and one corner round it would not fit. */
  withRoomFor(box: Box): Corners {
    const { room } = this;
    if (box.every((line, edge) => (edge < 2 ? line > room[edge] : line < room[edge]))) return this;
    const spare = (edge: number): number => 2 + Math.ceil((box[2 + (edge % 2)] - box[edge % 2]) / 8);
    const wider = box.map((line, edge) =>
      edge < 2 ? Math.min(room[edge], line - spare(edge)) : Math.max(room[edge], line + spare(edge)),
    );
    const larger = new Corners(wider as Box);
    for (let row = room[1]; row <= room[3]; row++) {
      const from = this.indexOf(room[0], row);
      const to = larger.indexOf(room[0], row);
      const end = from + 2 * this.cols;
      larger.places.set(this.places.subarray(from, end), to);
      larger.seen.set(this.seen.subarray(from, end), to);
      larger.widths.set(this.widths.subarray(from, end), to);
      larger.middles.set(this.middles.subarray(2 * from, 2 * end), 2 * to);
    }
    return larger;
  }
}

/** Where each point of a box, counted in cells from its first corner, is in the picture. It goes on past the edges. */
export class CellMap {
  constructor(
    private readonly corners: Corners,
    private readonly box: Box,
  ) {}

  /** The x (axis 0) or the y (axis 1) of a point. */
  pixelAt(x: number, y: number, axis: number): number {
    const { box, corners } = this;
    const { places } = corners;
    const col = Math.max(0, Math.min(box[2] - box[0] - 1, x | 0));
    const row = Math.max(0, Math.min(box[3] - box[1] - 1, y | 0));
    const above = corners.indexOf(box[0] + col, box[1] + row) + axis;
    const below = corners.indexOf(box[0] + col, box[1] + row + 1) + axis;
    const upper = places[above] + (places[above + 2] - places[above]) * (x - col);
    return upper + (places[below] + (places[below + 2] - places[below]) * (x - col) - upper) * (y - row);
  }
}
