import type { Seed } from './seeds.js';

/** A 3×3 matrix, row by row. */
type Matrix = readonly number[];

/** The starting weight on 0 of each term of the fit, so that a few lines change the seed's frame only a little. */
const PRIORS = [0.02, 0.02, 0.01, 0.02, 0.02, 0.01, 1, 1];
const IDENTITY: Matrix = [1, 0, 0, 0, 1, 0, 0, 0, 1];

function product(a: Matrix, b: Matrix): Matrix {
  return a.map((_, i) => [0, 1, 2].reduce((sum, k) => sum + a[i - (i % 3) + k] * b[3 * k + (i % 3)], 0));
}

/** The inverse, up to a factor, which a projective map ignores. */
function adjugate(m: Matrix): Matrix {
  const at = (row: number, col: number): number => m[3 * (row % 3) + (col % 3)];
  return m.map((_, i) => {
    const row = i % 3;
    const col = Math.floor(i / 3);
    return at(row + 1, col + 1) * at(row + 2, col + 2) - at(row + 1, col + 2) * at(row + 2, col + 1);
  });
}

/** Solves normal equations, each row of which ends with its right-hand side, by Gauss-Jordan elimination. */
function solve(rows: Float64Array[]): number[] {
  for (const [i, pivot] of rows.entries()) {
    for (const row of rows) {
      const times = row === pivot ? 0 : row[i] / pivot[i];
      for (let j = i; j < row.length; j++) row[j] -= times * pivot[j];
    }
  }
  return rows.map((row, i) => row[rows.length] / row[i]);
}

/** Is told of a point of the picture that lies on an upright (0) or a level (1) line, and of that line's number. */
export type LineVisitor = (x: number, y: number, way: number, line: number) => void;

/** Maps between the picture and the cells of a flat page that is seen from some angle. */
export class Perspective {
  private readonly toCells: Matrix;

  private constructor(private readonly toPicture: Matrix) {
    this.toCells = adjugate(toPicture);
  }

  static ofSeed({ at, across, down }: Seed): Perspective {
    return new Perspective([across[0], down[0], at[0], across[1], down[1], at[1], 0, 0, 1]);
  }

  /** The least-squares fit to the points that `eachLine` visits. */
  static fitted(seed: Seed, eachLine: (visit: LineVisitor) => void): Perspective {
    const frame = Perspective.ofSeed(seed);
    const rows = PRIORS.map((prior, i) => Float64Array.from([...PRIORS, 0], (_, j) => (i === j ? prior : 0)));
    const terms = new Float64Array(PRIORS.length + 1);
    eachLine((x, y, way, line) => {
      const u = frame.cellAt(x, y, 0);
      const v = frame.cellAt(x, y, 1);
      terms.fill(0);
      terms[3 * way] = u;
      terms[3 * way + 1] = v;
      terms[3 * way + 2] = 1;
      terms[6] = -line * u;
      terms[7] = -line * v;
      terms[8] = line - (way ? v : u);
      for (let i = 0; i < rows.length; i++)
        if (terms[i]) for (let j = 0; j < terms.length; j++) rows[i][j] += terms[i] * terms[j];
    });
    const changes = solve(rows);
    return new Perspective(product(frame.toPicture, adjugate(IDENTITY.map((term, i) => term + (changes[i] ?? 0)))));
  }

  /** The column (axis 0) or the row (axis 1) of a point of the picture. */
  cellAt(x: number, y: number, axis: number): number {
    const m = this.toCells;
    return (m[3 * axis] * x + m[3 * axis + 1] * y + m[3 * axis + 2]) / (m[6] * x + m[7] * y + m[8]);
  }

  /** The x (axis 0) or the y (axis 1) of a point of the page. */
  pixelAt(col: number, row: number, axis: number): number {
    const m = this.toPicture;
    return (m[3 * axis] * col + m[3 * axis + 1] * row + m[3 * axis + 2]) / (m[6] * col + m[7] * row + m[8]);
  }
}
