export { InputError } from '../base/errors.js';
export { Random } from '../base/random.js';
export { PICTURES, type PictureName } from './art/pictures.js';
export {
  type Figure,
  PICTURE_HINT,
  THEMES,
  type Theme,
  type ThemeName,
  themeOf,
  themesInSeason,
} from './art/themes.js';
export { checkPath, type PathFault } from './check-path.js';
export { decodeCode, encodeCode } from './code.js';
export { type Choice, chooseMaze } from './difficulty/choose.js';
export { cellSize, difficultyOf, LABELS, levelOf, parseDifficulty } from './difficulty/labels.js';
export { type FullRating, type Rating, rate } from './difficulty/rate.js';
export type { Wish } from './difficulty/wish.js';
export { drawCheese, drawMouse } from './drawing/figures.js';
export { arcPoints, type Frame, fillShape, strokeLine } from './drawing/lines.js';
export { drawEnds, drawLetter, middleOfSide, pathLine, pathLines } from './drawing/marks.js';
export { drawSheet, sheetSize } from './drawing/sheet.js';
export { drawSilhouette } from './drawing/silhouette.js';
export { drawThemedEnds, type EndsStyle } from './drawing/themed-ends.js';
export { drawWalls, type WallStyle } from './drawing/walls.js';
export { type Ends, hasEnds, withEnds } from './ends.js';
export { type Tracing, traceMaze } from './formats/drawn/index.js';
export { mazeToPixels, type Pixels } from './formats/image.js';
export {
  compactText,
  FORMATS,
  type FormatName,
  type OpenOptions,
  writeMaze,
} from './formats/index.js';
export { readMaze } from './formats/open-file.js';
export { type GenerateOptions, generate, mazeFromCode } from './generate.js';
export { GENERATORS, type GeneratorName } from './generators/index.js';
export type { Grid, Place, Point, Tiling } from './grids/grid.js';
export { createGrid, SHAPES, type Shape } from './grids/index.js';
export type { OwnPictures } from './ground.js';
export type { RevealName } from './masks/hidden.js';
export { isMaskName, revealNamed } from './masks/names.js';
export { type Outline, pictureOutline } from './masks/outline.js';
export { SILHOUETTES, type Silhouette } from './masks/silhouettes.js';
export { type Door, type Maze, mazeFromMatrix, openNeighbours, solidMaze } from './maze.js';
export { Arena } from './mice/arena.js';
export { type ExperimentOptions, experiment, type Tally, talliesToCsv } from './mice/experiment.js';
export { MICE, type MouseName } from './mice/index.js';
export { Run, TIME_LIMIT } from './mice/run.js';
export { readPath } from './read-path.js';
export { GOALS, type Goal, type Recipe } from './recipe.js';
export { solidify } from './solidify.js';
export type { Frontier } from './solvers/frontier.js';
export { Heap } from './solvers/heap.js';
export { SOLVERS, type SolverName, solve } from './solvers/index.js';
export { Queue } from './solvers/queue.js';
export { flood, search } from './solvers/search.js';
export type { Solution } from './solvers/solution.js';
export { Stack } from './solvers/stack.js';
