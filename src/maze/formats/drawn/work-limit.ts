/** The work that any picture is allowed, and how many pixels earn one unit more. A unit takes about a microsecond. */
const BASE_UNITS = 2_000_000;
const PIXELS_A_UNIT = 8;

/** What each step costs, in units. */
const COSTS = { pixel: 0.04, patch: 400, corner: 1.8, cell: 1 };

/** Bounds the search, so that its time grows in line with the pixels. It counts steps, so every machine gives one answer. */
export class WorkLimit {
  private left: number;

  constructor(pixels: number) {
    this.left = BASE_UNITS + pixels / PIXELS_A_UNIT;
  }

  get isSpent(): boolean {
    return this.left <= 0;
  }

  spend(step: keyof typeof COSTS, count: number): void {
    this.left -= COSTS[step] * count;
  }
}
