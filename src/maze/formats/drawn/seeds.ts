import type { Point } from '../../grids/grid.js';
import type { Plane } from './plane.js';
import type { WorkLimit } from './work-limit.js';

// Walls on a lattice make two strong waves in the spectrum of a patch of the picture. Their directions, lengths and
// phases give the lattice at the patch's middle, however the maze is turned or foreshortened.

/** A corner of a cell in the picture, and the steps to the next corner across and down. */
export interface Seed {
  at: Point;
  across: Point;
  down: Point;
}

/** Cycles in a patch, across and down. */
type Wave = [x: number, y: number];
type Spectrum = Record<'strength' | 'phase', (x: number, y: number) => number>;

/** In pixels. The pyramid brings cells of any size into its range of cycles. */
export const PATCH = 48;
/** With fewer cells in a patch there is no peak, and with more each is under three pixels. */
const FEWEST_CYCLES = 2.5;
const MOST_CYCLES = 17;
/** These two bound the work at each level. */
const MOST_PATCHES_A_SIDE = 11;
const SEEDS_A_LEVEL = 48;
/** Ink that is more than twice this wide, such as a table, is no wall. */
const WIDEST = 4;
/** Waves that are less clear than this come from print or clutter. A faint maze scores about 13. */
const LEAST_SCORE = 10;
/** A peak is the fundamental of another if it is within this many cycles of a whole fraction of it, and nearly as strong. */
const FUNDAMENTAL = { cycles: 0.9, strength: 0.7 };
/** The sine of the least angle between a lattice's two directions. No readable photo is more slanted. */
const LEAST_CROSSING = 0.6;
/** Two waves make square cells already if they cross this squarely, and differ by less than this many cycles. */
const SQUARE = { sine: 0.95, cycles: 0.8 };

const HANN = Float32Array.from({ length: PATCH }, (_, i) => Math.sin((Math.PI * (i + 0.5)) / PATCH) ** 2);
const WINDOW = Float32Array.from({ length: PATCH * PATCH }, (_, i) => HANN[i % PATCH] * HANN[(i / PATCH) | 0]);
const COS = Float64Array.from({ length: PATCH * PATCH }, (_, i) => Math.cos((2 * Math.PI * i) / PATCH));
const SIN = Float64Array.from({ length: PATCH * PATCH }, (_, i) => Math.sin((2 * Math.PI * i) / PATCH));

/** The least (`sign` 1) or the most (-1) within WIDEST pixels along each row. The result is transposed. */
function extremes(patch: Float32Array, sign: number): Float32Array {
  const result = new Float32Array(patch.length);
  for (let y = 0; y < PATCH; y++) {
    for (let x = 0; x < PATCH; x++) {
      const last = y * PATCH + Math.min(PATCH - 1, x + WIDEST);
      let least = 255;
      for (let i = y * PATCH + Math.max(0, x - WIDEST); i <= last; i++)
        if (sign * patch[i] < least) least = sign * patch[i];
      result[x * PATCH + y] = sign * least;
    }
  }
  return result;
}

/** The thin ink round a point, less its mean, fading to nothing at the edges. */
function patchAt({ width, height, data }: Plane, middleX: number, middleY: number): Float32Array | undefined {
  const patch = new Float32Array(PATCH * PATCH);
  for (let row = 0, y = middleY - PATCH / 2; row < PATCH; row++, y++)
    for (let col = 0, x = middleX - PATCH / 2; col < PATCH; col++, x++)
      if (x >= 0 && y >= 0 && x < width && y < height) patch[row * PATCH + col] = data[y * width + x];
  if (!patch.some(Boolean)) return undefined;
  const wide = [1, 1, -1, -1].reduce(extremes, patch);
  let mean = 0;
  for (let i = 0; i < patch.length; i++) mean += ((patch[i] - wide[i]) * WINDOW[i]) / (PATCH / 2) ** 2;
  for (let i = 0; i < patch.length; i++) patch[i] = (patch[i] - wide[i] - mean) * WINDOW[i];
  return patch;
}

/** A discrete Fourier transform, of the waves up to a little past MOST_CYCLES: the real and the imaginary parts. */
function transform(patch: Float32Array): [Float64Array, Float64Array] {
  const count = MOST_CYCLES + 2;
  const re = new Float64Array(count * PATCH);
  const im = new Float64Array(count * PATCH);
  for (let kx = 0; kx < count; kx++) {
    for (let y = 0; y < PATCH; y++) {
      let real = 0;
      let imaginary = 0;
      for (let x = 0, at = y * PATCH, turn = 0; x < PATCH; x++, at++, turn += kx) {
        real += patch[at] * COS[turn];
        imaginary += patch[at] * SIN[turn];
      }
      const first = kx * PATCH;
      re[first] += real;
      im[first] += imaginary;
      // The waves that go up and down share their products.
      for (let ky = 1, turn = y; ky < count; ky++, turn += y) {
        const realCos = real * COS[turn];
        const realSin = real * SIN[turn];
        const imaginaryCos = imaginary * COS[turn];
        const imaginarySin = imaginary * SIN[turn];
        re[first + ky] += realCos - imaginarySin;
        im[first + ky] += imaginaryCos + realSin;
        re[first + PATCH - ky] += realCos + imaginarySin;
        im[first + PATCH - ky] += imaginaryCos - realSin;
      }
    }
  }
  return [re, im];
}

/** Gives a wave's strength, and its phase in cycles at the patch's first pixel. */
function spectrumOf(patch: Float32Array): Spectrum {
  const [re, im] = transform(patch);
  const placeOf = (x: number, y: number): number => (x < 0 ? placeOf(-x, -y) : x * PATCH + ((y + PATCH) % PATCH));
  return {
    strength: (x, y) => Math.sqrt(re[placeOf(x, y)] ** 2 + im[placeOf(x, y)] ** 2) + 1e-6,
    phase: (x, y) => ((x < 0 ? -1 : 1) * Math.atan2(im[placeOf(x, y)], re[placeOf(x, y)])) / (2 * Math.PI),
  };
}

const WAVES = Array.from(
  { length: (MOST_CYCLES + 1) * PATCH },
  (_, i): Wave => [(i / PATCH) | 0, (i % PATCH) - PATCH / 2],
).filter(([x, y]) => (x > 0 || y > 0) && Math.hypot(x, y) >= FEWEST_CYCLES && Math.hypot(x, y) <= MOST_CYCLES);

/** Any large shape makes long waves, so those count for less. */
function clearness({ strength }: Spectrum, [x, y]: Wave): number {
  return strength(x, y) * (x * x + y * y) ** 0.25;
}

/** The two strongest waves that cross. A small maze may have few walls one way, so square cells are offered too. */
function pairsIn(spectrum: Spectrum): Wave[][] {
  const { strength } = spectrum;
  const peaks = WAVES.filter((wave) => {
    const x = wave[0];
    const y = wave[1];
    const own = strength(x, y);
    return own > strength(x - 1, y) && own > strength(x + 1, y) && own > strength(x, y - 1) && own > strength(x, y + 1);
  })
    .map((wave) => ({ wave, value: clearness(spectrum, wave) }))
    .sort((p, q) => q.value - p.value)
    .map(({ wave }) => wave);
  const sine = (p: Wave, q: Wave): number => Math.abs(p[0] * q[1] - p[1] * q[0]) / Math.hypot(...p) / Math.hypot(...q);
  // A thin wall's harmonics are as strong as the wave itself.
  const fundamental = (wave: Wave): Wave =>
    [4, 3, 2]
      .flatMap((times) =>
        peaks.filter(([x, y]) => Math.hypot(Math.abs(x - wave[0] / times), y - wave[1] / times) < FUNDAMENTAL.cycles),
      )
      .find((peak) => strength(...peak) > FUNDAMENTAL.strength * strength(...wave)) ?? wave;
  const second = peaks.find((peak) => sine(peak, peaks[0]) > LEAST_CROSSING);
  if (!second) return [];
  const [a, b] = [peaks[0], second].map(fundamental);
  const square: Wave = [-a[1], a[0]];
  const isSquare = sine(a, b) > SQUARE.sine && Math.abs(Math.hypot(...a) - Math.hypot(...b)) < SQUARE.cycles;
  return [[a, b], ...(isSquare ? [] : [[a, square]])];
}

/** The lattice that two waves make, from the patch's middle. */
function seedOf({ strength, phase: phaseOf }: Spectrum, waves: Wave[]): Seed {
  const [[ax, ay, a], [bx, by, b]] = waves.map(([x, y]) => {
    // The peak lies between the whole numbers of cycles, at the top of a parabola through its neighbours.
    const [byX, byY] = [1, 0].map((step) => {
      const [before, own, after] = [-1, 0, 1].map((i) => Math.log(strength(x + i * step, y + i * (1 - step))));
      return Math.max(-0.5, Math.min(0.5, (after - before) / Math.max(0.01, 2 * (2 * own - before - after))));
    });
    const phase = phaseOf(x, y) - ((x + y) * (PATCH - 1)) / (2 * PATCH);
    return [(x + byX) / PATCH, (y + byY) / PATCH, phase - Math.round(phase)];
  });
  const area = ax * by - ay * bx;
  const steps: Point[] = [
    [by / area, -bx / area],
    [-ay / area, ax / area],
  ];
  const [across, down] = steps.toSorted((p, q) => Math.abs(p[1] / p[0]) - Math.abs(q[1] / q[0]));
  return {
    at: [a * steps[0][0] + b * steps[1][0], a * steps[0][1] + b * steps[1][1]],
    across: across[0] < 0 ? [-across[0], -across[1]] : across,
    down: down[1] < 0 ? [-down[0], -down[1]] : down,
  };
}

/** Places where there may be a lattice, from the coarsest scale to the finest, and the clearest first. */
export function* seedsIn(pyramid: readonly Plane[], work: WorkLimit): Generator<Seed> {
  for (const [level, plane] of [...pyramid.entries()].reverse()) {
    if (work.isSpent) return;
    const [xs, ys] = [plane.width, plane.height].map((side) => {
      const count = Math.min(MOST_PATCHES_A_SIDE, Math.ceil((3 * side) / PATCH));
      return Array.from({ length: count }, (_, i) => Math.round(((i + 0.5) * side) / count));
    });
    const scaled = ([x, y]: Point): Point => [x * 2 ** level, y * 2 ** level];
    const seedAt = (x: number, y: number): (Seed & { score: number })[] => {
      const patch = patchAt(plane, x, y);
      if (!patch) return [];
      work.spend('patch', 1);
      const spectrum = spectrumOf(patch);
      const energy = patch.reduce((sum, ink) => sum + ink * ink, 1);
      return pairsIn(spectrum).map((waves) => {
        const { at, across, down } = seedOf(spectrum, waves);
        const score = (clearness(spectrum, waves[0]) * clearness(spectrum, waves[1])) / energy;
        return { at: scaled([x + at[0], y + at[1]]), across: scaled(across), down: scaled(down), score };
      });
    };
    const seeds = ys.flatMap((y) => xs.flatMap((x) => seedAt(x, y))).filter(({ score }) => score >= LEAST_SCORE);
    yield* seeds.sort((a, b) => b.score - a.score).slice(0, SEEDS_A_LEVEL);
  }
}
