// The package's library: the maze engine, and the types that a module is written against.
export * from './maze/index.js';
export type { Context2D } from './paper/context.js';
export type { Block, Context, Drawing, MazeFacts, Module, Paper, Receipt } from './paper/module.js';
