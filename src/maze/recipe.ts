import type { PictureName } from './art/pictures.js';
import type { ThemeName } from './art/themes.js';
import type { GeneratorName } from './generators/index.js';
import type { Shape } from './grids/index.js';
import type { RevealName } from './masks/hidden.js';
import type { Silhouette } from './masks/silhouettes.js';
import type { RuleName } from './rules/rule.js';

export const GOALS = ['edge', 'centre'] as const;
export type Goal = (typeof GOALS)[number];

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
  /** A plain shape, with nothing drawn round it. */
  mask?: Silhouette;
  /** The picture that the maze lies in. */
  silhouette?: PictureName;
  /** The silhouette is entered and left by openings of its own. It needs squares. */
  doorways?: true;
  /** What the solution draws. It needs squares, and the decoy generator. */
  reveal?: RevealName;
  /** The hidden picture is its sprite, and not the shadow of its silhouette. */
  sprite?: true;
  /** The passages are drawn round and fat. It needs plain squares. */
  crayon?: true;
  /** The fewest cells between a hidden picture and the outer wall. Defaults to 1. */
  margin?: number;
  /** Defaults to the edge. */
  goal?: Goal;
  /** A goal in the centre stands in a cleared room with one entrance. */
  room?: true;
  /** It needs plain squares, and picks its own generator. */
  rule?: RuleName;
  /** For letters, the riddle's number. For collect, the loops. For jump, the jumps of the solution. */
  variant?: number;
  theme?: ThemeName;
}
