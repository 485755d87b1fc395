import { type Box, CellMap, Corners, LEVEL, SIDE, UPRIGHT } from './corners.js';
import { type LineVisitor, Perspective } from './perspective.js';
import { levelAt, median, type Plane, valueAt } from './plane.js';
import type { Seed } from './seeds.js';
import { SideProbe } from './side-probe.js';
import type { WorkLimit } from './work-limit.js';

// Grows a lattice from a seed, a row at a time. One perspective is fitted to all its lines, and each corner is then moved
// to suit the lines near it, which follows a bowed page. It grows a little past the maze, and does not know where that ends.

/** The widest that a wall may be, in cells. Once the usual wall is known: this many times that, plus some pixels of blur. */
const WIDEST = { cells: 0.72, timesUsual: 1.7, pixels: 1.5 };
/** A pixel is part of a line from this share of the dark ink near the seed, and never below the least. */
const LINE_INK = { share: 0.36, least: 30 };
/** That dark ink is this quantile of the samples that have any. */
const DARK_INK = { samples: 1500, quantile: 0.85, least: 40 };
/** The share of sides that must have a line: round the seed, in the outermost rows, and in all of a large lattice. */
const LEAST_LINES = { atSeed: 0.12, atEdge: 0.06, whenLarge: 0.26 };
/** A maze has lines on about half its sides, cloth and tiles on all, and noise on few. This is checked while it is small. */
const MAZE_LIKE = { share: 0.48, within: 0.35, fromCorners: 500, toCorners: 1500 };
/** The perspective is fitted again whenever the lattice has grown by a factor. A large one changes little. */
const REFIT = { smallCorners: 2000, small: 1.05, large: 2 };
/**
 * A lattice of this many corners bends little from row to row. Each side is measured once, and only some rows are fitted.
 * Our largest receipts stay below it, since a draft's walls take steps that need the closer fit.
 */
const LARGE = 5000;
const LARGE_FIT_EVERY = 2;
/** The perspective is fitted to about this many corners' lines at most. */
const MOST_FITTED = 20_000;
const MOST_CORNERS = 1_020_000;
/** A corner is moved by the lines within this many cells. The priors keep it still where there are few. */
const NEARBY = { cells: 2, offsetPrior: 0.03, slopePrior: 0.3 };
/** The middle of a cell is this share of its width, less some blur. A label or a figure fills a few of the 16 cells round a seed, and no more. */
const FILLED = { middle: 0.4, blurPixels: 1.2, samples: 64, cellsOf16: 13 };
/** Perspective can crowd this many times more cells into a picture than its seed's size would. */
const MOST_CROWDING = 3;
const GOLDEN_RATIO = 0.618_034;

function cornersIn(box: Box): number {
  return (box[2] - box[0] + 1) * (box[3] - box[1] + 1);
}

export class Lattice {
  readonly box: Box = [0, 0, 0, 0];
  /** The darkness from which a pixel is part of a line. */
  readonly least: number;
  /** In cells. Wider ink, such as the edge of a table, is not used in the fit. */
  private widest = WIDEST.cells;
  private perspective: Perspective;
  /** How many corners there were when the perspective was fitted. */
  private fitted = 0;
  private corners = new Corners([-4, -4, 4, 4]);
  private readonly probe: SideProbe;

  constructor(
    private readonly plane: Plane,
    readonly seed: Seed,
    private readonly work: WorkLimit,
  ) {
    this.perspective = Perspective.ofSeed(seed);
    // The samples cover 3×3 cells, and are spread by the golden ratio so that they miss no thin wall.
    const near = new Uint8Array(DARK_INK.samples).map((_, i) => {
      const col = ((i * GOLDEN_RATIO) % 1) * 3 - 1.5;
      const row = (i / DARK_INK.samples) * 3 - 1.5;
      return valueAt(plane, this.perspective.pixelAt(col, row, 0), this.perspective.pixelAt(col, row, 1));
    });
    this.least = Math.max(LINE_INK.least, LINE_INK.share * levelAt({ data: near }, DARK_INK.quantile, DARK_INK.least));
    this.probe = new SideProbe(plane, this.least);
    this.moveCorner(0, 0, 0, 0);
    for (const edge of [0, 1, 2, 3, 0, 1, 2, 3]) this.addRow(edge);
    if (this.shareOfLines(this.box) >= LEAST_LINES.atSeed && !this.hasFilledCells()) this.grow();
  }

  /** Whether most cells round the seed have ink in their middles, as when its pitch is a multiple of the true one. */
  private hasFilledCells(): boolean {
    const { perspective, plane } = this;
    const middle = Math.max(0, FILLED.middle - FILLED.blurPixels / Math.hypot(...this.seed.across));
    let filled = 0;
    this.eachCorner([-2, -2, 1, 1], (left, top) => {
      let inked = 0;
      for (let i = 0; i < FILLED.samples; i++) {
        const col = left + 0.5 + middle * (((i * GOLDEN_RATIO) % 1) - 0.5);
        const row = top + 0.5 + middle * (i / FILLED.samples - 0.5);
        if (valueAt(plane, perspective.pixelAt(col, row, 0), perspective.pixelAt(col, row, 1)) >= this.least) inked++;
      }
      if (inked > 0) filled++;
    });
    return filled >= FILLED.cellsOf16;
  }

  private grow(): void {
    const { box } = this;
    this.refit(box);
    const { across, down } = this.seed;
    const cellsInPicture = this.plane.data.length / (across[0] * down[1] - across[1] * down[0]);
    const most = Math.min(MOST_CORNERS, MOST_CROWDING * cellsInPicture + MAZE_LIKE.fromCorners);
    let nextCheck = LARGE;
    while (cornersIn(box) < most && !this.work.isSpent) {
      const edges = [0, 1, 2, 3].filter((edge) => this.shareOfLines(this.rowsAt(edge, 2)) > LEAST_LINES.atEdge);
      if (edges.length === 0) return;
      for (const edge of edges) this.addRow(edge);
      const isChecked = cornersIn(box) > MAZE_LIKE.fromCorners && cornersIn(box) < MAZE_LIKE.toCorners;
      if (isChecked && Math.abs(this.shareOfLines(box) - MAZE_LIKE.share) > MAZE_LIKE.within) return;
      if (cornersIn(box) < nextCheck) continue;
      if (this.shareOfLines(box) < LEAST_LINES.whenLarge) return;
      nextCheck *= 2;
    }
  }

  /** The SIDE bits of a side. It may lie one cell outside the lattice. */
  seen(col: number, row: number, way: number): number {
    return this.corners.seen[this.corners.indexOf(col, row) + way];
  }

  private eachCorner(box: Box, visit: (col: number, row: number) => void): void {
    for (let row = box[1]; row <= box[3]; row++) for (let col = box[0]; col <= box[2]; col++) visit(col, row);
  }

  /** Visits the lines inside a box and along its edges, each with its index in `corners`. */
  private eachLine(box: Box, visit: (index: number, way: number, line: number) => void): void {
    const { corners } = this;
    this.eachCorner(box, (col, row) => {
      const index = corners.indexOf(col, row);
      if (row < box[3] && corners.seen[index + UPRIGHT] & SIDE.line) visit(index + UPRIGHT, UPRIGHT, col);
      if (col < box[2] && corners.seen[index + LEVEL] & SIDE.line) visit(index + LEVEL, LEVEL, row);
    });
  }

  /** The lines in a box. With `outer`, those along that box's edges are left out. */
  countLines(box: Box, outer?: Box): number {
    let count = 0;
    this.eachLine(box, (_, way, line) => {
      if (!outer || (line > outer[way] && line < outer[way + 2])) count++;
    });
    return count;
  }

  shareOfLines(box: Box): number {
    const cols = box[2] - box[0];
    const rows = box[3] - box[1];
    return this.countLines(box) / (2 * cols * rows + cols + rows);
  }

  /** The outermost row of corners at an edge of the box, with some more behind it. */
  private rowsAt(edge: number, more: number): Box {
    return this.box.with((edge + 2) % 4, this.box[edge] + (edge < 2 ? more : -more)) as Box;
  }

  /** Puts a corner at a point of the page. */
  private moveCorner(col: number, row: number, toCol: number, toRow: number): void {
    const index = this.corners.indexOf(col, row);
    this.corners.places[index] = this.perspective.pixelAt(toCol, toRow, 0);
    this.corners.places[index + 1] = this.perspective.pixelAt(toCol, toRow, 1);
  }

  private addRow(edge: number): void {
    const { box, perspective } = this;
    const outwards = edge < 2 ? -1 : 1;
    const cols = edge % 2 ? 0 : outwards;
    const rows = edge % 2 ? outwards : 0;
    const last = this.rowsAt(edge, 0);
    box[edge] += outwards;
    this.corners = this.corners.withRoomFor(box);
    const { places } = this.corners;
    this.eachCorner(last, (col, row) => {
      const index = this.corners.indexOf(col, row);
      const toCol = perspective.cellAt(places[index], places[index + 1], 0) + cols;
      const toRow = perspective.cellAt(places[index], places[index + 1], 1) + rows;
      this.moveCorner(col + cols, row + rows, toCol, toRow);
    });
    const isLarge = cornersIn(box) >= LARGE;
    if (isLarge) this.measureNewSides(edge);
    else this.measureAll(this.rowsAt(edge, 1));
    if (cornersIn(box) > this.fitted * (this.fitted < REFIT.smallCorners ? REFIT.small : REFIT.large))
      this.fitPerspective(box);
    if (!isLarge || box[edge] % LARGE_FIT_EVERY === 0)
      this.eachCorner(this.rowsAt(edge, 0), (col, row) => this.fit(col, row, box));
  }

  private fitPerspective(box: Box): void {
    const { middles } = this.corners;
    const stride = Math.ceil(cornersIn(box) / MOST_FITTED);
    let count = 0;
    this.perspective = Perspective.fitted(this.seed, (visit: LineVisitor) =>
      this.eachLine(box, (index, way, line) => {
        if (count++ % stride === 0) visit(middles[2 * index], middles[2 * index + 1], way, line);
      }),
    );
    this.fitted = cornersIn(this.box);
  }

  /** Fits the corners in a box to its own lines alone, and returns their usual width. */
  refit(box: Box): number {
    // An outer wall may merge with the table, so the width is taken from the inner lines.
    const widths: number[] = [];
    this.eachLine(box, (index, way, line) => {
      if (line > box[way] && line < box[way + 2]) widths.push(this.corners.widths[index]);
    });
    const usual = median(widths) ?? WIDEST.cells;
    this.widest = Math.min(WIDEST.cells, WIDEST.timesUsual * usual + WIDEST.pixels / Math.hypot(...this.seed.across));
    for (let pass = 0; pass < 2 && cornersIn(this.box) < LARGE; pass++) {
      this.measureAll(box);
      this.fitPerspective(box);
      this.eachCorner(box, (col, row) => this.fit(col, row, box));
    }
    return usual;
  }

  private measureAll(box: Box): void {
    this.work.spend('corner', cornersIn(box));
    this.eachCorner(box, (col, row) => {
      if (row < this.box[3]) this.measure(col, row, UPRIGHT);
      if (col < this.box[2]) this.measure(col, row, LEVEL);
    });
  }

  private measureNewSides(edge: number): void {
    const outermost = this.rowsAt(edge, 0);
    const back = edge < 2 ? 0 : 1;
    this.work.spend('corner', cornersIn(outermost));
    this.eachCorner(outermost, (col, row) => {
      if (edge % 2) this.measure(col, row - back, UPRIGHT);
      else this.measure(col - back, row, LEVEL);
      if (edge % 2 ? col < outermost[2] : row < outermost[3]) this.measure(col, row, edge % 2);
    });
  }

  private measure(col: number, row: number, way: number): void {
    const { corners, perspective, probe, box } = this;
    const { places } = corners;
    const index = corners.indexOf(col, row);
    const end = corners.indexOf(col + way, row + 1 - way);
    probe.x = places[index];
    probe.y = places[index + 1];
    probe.alongX = places[end] - probe.x;
    probe.alongY = places[end + 1] - probe.y;
    // From the middle of the cell before the side to that of the cell after it.
    const beforeCol = col + way - 0.5;
    const beforeRow = row + 0.5 - way;
    probe.asideX = perspective.pixelAt(col + 0.5, row + 0.5, 0) - perspective.pixelAt(beforeCol, beforeRow, 0);
    probe.asideY = perspective.pixelAt(col + 0.5, row + 0.5, 1) - perspective.pixelAt(beforeCol, beforeRow, 1);
    const side = index + way;
    corners.seen[side] = probe.look(2 * (way ? row : col) < box[way] + box[way + 2] ? -1 : 1, this.widest);
    corners.widths[side] = probe.width;
    corners.middles[2 * side] = probe.x + probe.alongX / 2 + probe.offset * probe.asideX;
    corners.middles[2 * side + 1] = probe.y + probe.alongY / 2 + probe.offset * probe.asideY;
  }

  /** How far the nearby lines of one way lie off the perspective at a corner: the height there of a plane fitted to them. */
  private offsetAt(col: number, row: number, way: number, box: Box): number {
    const { corners, perspective } = this;
    const { seen, middles } = corners;
    // The sums of the weighted normal equations for offset = a + b × across + c × down.
    let weights = NEARBY.offsetPrior;
    let acrosses = 0;
    let downs = 0;
    let acrossSquares = NEARBY.slopePrior;
    let downSquares = NEARBY.slopePrior;
    let products = 0;
    let offsets = 0;
    let offsetsAcross = 0;
    let offsetsDown = 0;
    const lastRow = Math.min(box[3], row + NEARBY.cells) - (1 - way);
    const lastCol = Math.min(box[2], col + NEARBY.cells) - way;
    for (let j = Math.max(box[1], row - NEARBY.cells); j <= lastRow; j++) {
      for (let i = Math.max(box[0], col - NEARBY.cells); i <= lastCol; i++) {
        const side = corners.indexOf(i, j) + way;
        if (!(seen[side] & SIDE.line)) continue;
        const across = i - col + way / 2;
        const down = j - row + (1 - way) / 2;
        const weight = 1 / (1 + across * across + down * down);
        const offset = weight * (perspective.cellAt(middles[2 * side], middles[2 * side + 1], way) - (way ? j : i));
        weights += weight;
        acrosses += weight * across;
        downs += weight * down;
        acrossSquares += weight * across * across;
        downSquares += weight * down * down;
        products += weight * across * down;
        offsets += offset;
        offsetsAcross += offset * across;
        offsetsDown += offset * down;
      }
    }
    // Cramer's rule, for a alone.
    const first = acrossSquares * downSquares - products * products;
    const second = downs * products - acrosses * downSquares;
    const third = acrosses * products - downs * acrossSquares;
    return (
      (offsets * first + offsetsAcross * second + offsetsDown * third) /
      (weights * first + acrosses * second + downs * third)
    );
  }

  private fit(col: number, row: number, box: Box): void {
    this.moveCorner(col, row, col + this.offsetAt(col, row, UPRIGHT, box), row + this.offsetAt(col, row, LEVEL, box));
  }

  mapOf(box: Box): CellMap {
    return new CellMap(this.corners, box);
  }
}
