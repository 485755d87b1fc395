import type { Grid, Tiling } from '../grids/grid.js';
import type { Maze } from '../maze.js';
import type { Line } from './text.js';

export interface ReadOptions {
  /** In a grid of digits or an image, 1 or dark is the floor. */
  invert?: boolean;
  /** An image has a square for each pixel or block, whatever it shows. */
  pixels?: boolean;
  /** A drawing with walls in doubt is guessed at, and not refused. Its tracing says which they are. */
  doubtful?: boolean;
  /** Hears the size that a text claims, where a short one can claim a vast maze. It throws to refuse it unbuilt. */
  checkRoom?(size: Tiling, solid: boolean): void;
}

/** A text file, whole and as the lines that hold anything. */
export interface Source extends ReadOptions {
  text: string;
  lines: readonly Line[];
}

/** An entry in the table of text formats. */
export interface Format {
  title: string;
  extension: string;
  /** Null for a file of another kind. Throws for a faulty file of this kind. */
  read?(source: Source): Maze | null;
  write?(maze: Maze, path?: readonly number[]): string;
  /** For a format that stores no ends, those that it always has. */
  ends?(grid: Grid): Pick<Maze, 'start' | 'goals'>;
  /** `write` can mark a path. */
  showsPath?: true;
}
