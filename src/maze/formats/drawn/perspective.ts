import type { Point } from '../../grids/grid.js';
import type { Frame } from './seeds.js';

/** Linear least squares. Each unknown starts with some weight on 0, so that few equations change it little. */
export class LeastSquares {
  private readonly sums: number[][];

  constructor(priors: readonly number[]) {
    this.sums = priors.map((prior, i) => [...priors, 0].map((_, j) => (i === j ? prior : 0)));
  }

  /** The last of the terms is the equation's right-hand side. */
  add(terms: readonly number[], weight = 1): void {
    for (let i = 0; i < this.sums.length; i++)
      for (let j = 0; j < terms.length; j++) this.sums[i][j] += weight * terms[i] * terms[j];
  }

  solve(): number[] {
    const { sums } = this;
    for (let i = 0; i < sums.length; i++) {
      for (const row of sums) {
        const times = row === sums[i] ? 0 : row[i] / sums[i][i];
        for (let j = i; j < row.length; j++) row[j] -= times * sums[i][j];
      }
    }
    return sums.map((row, i) => row[sums.length] / row[i]);
  }
}

/** A point of the picture that lies on an upright (0) or a level (1) line of the lattice, and that line's number. */
export type Sighting = [at: Point, way: number, line: number];

/** The flat page, seen from somewhere, that best explains some sightings. With none, it is the seed's own frame. */
export class Perspective {
  /** From the seed's frame to cells: x, y and their divisor, each as so much across, so much down, and a constant. */
  private terms = [1, 0, 0, 0, 1, 0, 0, 0];

  constructor(
    private readonly seed: Frame,
    sightings: readonly Sighting[] = [],
  ) {
    const fit = new LeastSquares([0.02, 0.02, 0.01, 0.02, 0.02, 0.01, 1, 1]);
    for (const [at, way, line] of sightings) {
      const [u, v] = this.toCells(at);
      fit.add([...(way ? [0, 0, 0, u, v, 1] : [u, v, 1, 0, 0, 0]), -line * u, -line * v, line - (way ? v : u)]);
    }
    this.terms = fit.solve().map((change, i) => this.terms[i] + change);
  }

  toCells(point: Point): Point {
    const { at, across, down } = this.seed;
    const [x, y, area] = [point[0] - at[0], point[1] - at[1], across[0] * down[1] - across[1] * down[0]];
    const [u, v, t] = [(x * down[1] - y * down[0]) / area, (y * across[0] - x * across[1]) / area, this.terms];
    const divisor = t[6] * u + t[7] * v + 1;
    return [(t[0] * u + t[1] * v + t[2]) / divisor, (t[3] * u + t[4] * v + t[5]) / divisor];
  }

  toPicture(x: number, y: number): Point {
    const [{ at, across, down }, t] = [this.seed, this.terms];
    const [a, b, c, d] = [t[0] - x * t[6], t[1] - x * t[7], t[3] - y * t[6], t[4] - y * t[7]];
    const [u, v] = [
      ((x - t[2]) * d - (y - t[5]) * b) / (a * d - b * c),
      ((y - t[5]) * a - (x - t[2]) * c) / (a * d - b * c),
    ];
    return [at[0] + u * across[0] + v * down[0], at[1] + u * across[1] + v * down[1]];
  }
}
