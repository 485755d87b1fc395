import type { Grid, Tiling } from '../grids/grid.js';
import type { Maze } from '../maze.js';
import type { Line } from './text.js';

export interface ReadOptions {
  /** In a grid of digits or an image, 1 or dark is the floor. */
  invert?: boolean;
  /** An image has a square for each pixel or block, whatever it shows. */
  pixels?: boolean;
  /** Guess at the uncertain walls of a drawing instead of throwing. The tracing lists them. */
  doubtful?: boolean;
  /** Called with the size that a file declares, before anything is allocated. It may throw to refuse the file. */
  checkRoom?(size: Tiling, solid: boolean): void;
}

/** A text file, both whole and as its non-blank lines. */
export interface Source extends ReadOptions {
  text: string;
  lines: readonly Line[];
}

/** An entry in the table of text formats. */
export interface Format {
  title: string;
  extension: string;
  /** Returns null for a file of another format. Throws for a faulty file of this format. */
  read?(source: Source): Maze | null;
  write?(maze: Maze, path?: readonly number[]): string;
  /** For a format that stores no ends, those that it always has. */
  ends?(grid: Grid): Pick<Maze, 'start' | 'goals'>;
  /** `write` can mark a path. */
  showsPath?: true;
}
