export { outlineWordOf } from './base/outline-word.js';
export { firstWords, isTooLong, type StoredCard, splitCard } from './lists/card.js';

export { MAX_CARD_LENGTH, MAX_CARD_LINES, MAX_CARDS } from './lists/limits.js';
export { readWords } from './lists/words.js';

// The package's library. docs/writing-a-module.md describes each name, and a test holds the two lists equal.

// Writing a module.
export type { Context2D, PlainContext2D } from './base/context-2d.js';
export { type Bag, deal } from './base/deal.js';
export { dateIn } from './base/i18n.js';
export { type Phrase, phrase, pluralPhrase } from './base/phrase.js';
export { InputError } from './base/public-error.js';
export { Random } from './base/random.js';
export { RUDE_WORDS, spellsRudeWord } from './base/rude-words.js';
export { drawEmoji } from './maze/art/emoji.js';
// Pictures and themes.
export { PICTURES, type PictureName } from './maze/art/pictures.js';
export { endsInMiddle, PICTURE_HINT, STORIES, storyOf, themesFor } from './maze/art/stories.js';
export { THEMES, type ThemeName, themeOf, themesInSeason } from './maze/art/themes.js';
export type { OwnPictures } from './maze/base-grid.js';
// Solvers and mice.
export { checkPath, type PathFault } from './maze/check-path.js';
// Making and reading mazes.
export { decodeCode } from './maze/code.js';
// Difficulty.
export { chooseMaze } from './maze/difficulty/choose.js';
export { cellSize, difficultyOf, LABELS, levelOf } from './maze/difficulty/labels.js';
export { type Difficulty, difficultyOption, drawLevel } from './maze/difficulty/option.js';
export { type Rating, rate } from './maze/difficulty/rate.js';
export type { Choice, MazeSpec } from './maze/difficulty/spec.js';
// Drawing.
export { arcPoints, type Frame, fillShape, strokeLine } from './maze/drawing/lines.js';
export { pathLines } from './maze/drawing/marks.js';
export { drawItem, drawRule, drawSign } from './maze/drawing/rule.js';
export { drawSilhouette } from './maze/drawing/silhouette.js';
export { drawThemedEnds, type EndsStyle } from './maze/drawing/themed-ends.js';
export { drawWalls, type WallStyle } from './maze/drawing/walls.js';
export { type Ends, hasEnds, withEnds } from './maze/ends.js';
export { compactText, type FormatName, type OpenOptions, writeMaze } from './maze/formats/index.js';
export { readMaze } from './maze/formats/open-file.js';
export { type GenerateOptions, generate, mazeFromCode } from './maze/generate.js';
export { GENERATORS, type GeneratorName } from './maze/generators/index.js';
export type { Grid, Point, Tiling } from './maze/grids/grid.js';
export { SHAPES, type Shape } from './maze/grids/index.js';
export { isMaskName, revealNamed } from './maze/masks/names.js';
export { type Outline, pictureOutline } from './maze/masks/outline.js';
export { SILHOUETTES } from './maze/masks/silhouettes.js';
export { type Door, type Maze, mazeFromMatrix, openNeighbours, solidMaze } from './maze/maze.js';
export { Arena } from './maze/mice/arena.js';
export { type ExperimentOptions, experiment, type Tally } from './maze/mice/experiment.js';
export { MICE, type MouseName } from './maze/mice/index.js';
export { Run } from './maze/mice/run.js';
export { readPath } from './maze/read-path.js';
export { GOALS, type Goal, type Recipe } from './maze/recipe.js';
export { MAX_ANSWER, type Riddle, riddleAt, riddleNumbers } from './maze/rules/riddles.js';
export { boxesOf, RULES, type Rule, type RuleName } from './maze/rules/rule.js';
export { solidify } from './maze/solidify.js';
export type { Frontier } from './maze/solvers/frontier.js';
export { Heap } from './maze/solvers/heap.js';
export { SOLVERS, type SolverName, solve } from './maze/solvers/index.js';
export { Queue } from './maze/solvers/queue.js';
export { flood, search } from './maze/solvers/search.js';
export type { Solution } from './maze/solvers/solution.js';
export { Stack } from './maze/solvers/stack.js';
export { HOLD_HINT } from './paper/advice.js';
export type {
  Align,
  Block,
  Context,
  Drawing,
  MazeFacts,
  Module,
  Paper,
  Preset,
  Receipt,
  Table,
} from './paper/module.js';
