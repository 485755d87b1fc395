import type { GeneratorName } from './generators/index.js';
import type { Shape } from './grids/index.js';
import type { Silhouette } from './masks/silhouettes.js';

/** All that decides a generated maze. A maze code is a recipe written down. */
export interface Recipe {
  shape: Shape;
  /** For a circle, the rings. */
  rows: number;
  /** A circle ignores this. */
  cols: number;
  algorithm: GeneratorName;
  seed: number;
  /** The share of dead ends to open up, from 0 to 1. */
  braid?: number;
  /** The label's place among the twelve. */
  level?: number;
  mask?: Silhouette;
}
