// The package's library: the maze engine, and the types that a module is written against.

export type { Context2D, PlainContext2D, PlainContext2D as Pen } from './base/context-2d.js';
export { type Difficulty, difficultyOption, drawLevel } from './maze/difficulty/option.js';
export * from './maze/index.js';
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
