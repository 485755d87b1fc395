import type { PictureName } from '../art/pictures.js';
import type { ThemeName } from '../art/themes.js';
import type { GeneratorName } from '../generators/index.js';
import type { Shape } from '../grids/index.js';
import type { RevealName } from '../masks/hidden.js';
import type { Outline } from '../masks/outline.js';
import type { Silhouette } from '../masks/silhouettes.js';
import type { Maze } from '../maze.js';
import type { Goal } from '../recipe.js';
import type { Riddle } from '../rules/riddles.js';
import type { RuleName } from '../rules/rule.js';

/** The maze that is wanted, and the space available for it. Lengths are in dots. */
export interface MazeSpec {
  difficulty: number;
  /** The cell size that the difficulty gives. */
  cell: number;
  /** A circle, a mask or a picture may use cells down to this size, since it cannot grow longer. */
  minCell: number;
  maxHeight: number;
  /** The width there is for a maze of some height. Tilting takes a little. */
  widthAt(height: number): number;
  /** An exact height, for a scroll. */
  height?: number;
  /** Fill the available space, as on a page, with cells of any size down to `minCell`. */
  fills?: boolean;
  /** With `fills`: returns the most rows and columns that leave room for a letter in a cell, a question and its boxes. */
  roomForLetters?(question: string | undefined): { rows: number; cols: number };
  shape?: Shape;
  mask?: Silhouette | Outline;
  silhouette?: PictureName;
  reveal?: RevealName | Outline;
  /** A crayon maze, whose cells are `minCell` wide or more. It is TRIVIAL whatever the difficulty. */
  crayon?: boolean;
  /** Defaults to the centre for a circle, and the edge for any other shape. */
  goal?: Goal;
  rule?: RuleName;
  /** For letters: the number of one of ours, or the owner's own. Defaults to any in English. */
  riddle?: number | Riddle;
  /** For a rule: a size of its own, in place of the difficulty's. */
  size?: { rows: number; cols: number };
  theme?: ThemeName;
  algorithm?: GeneratorName;
}

/** The maze that was chosen for a spec, and the size of its cells. */
export interface Choice {
  maze: Maze;
  cell: number;
  /** Whether the maze is typical of the requested level. If not, it is the nearest found, and is labelled as it was rated. */
  typical: boolean;
}
