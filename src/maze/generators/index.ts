import { aldousBroder } from './aldous-broder.js';
import { backtracker } from './backtracker.js';
import { binaryTree } from './binary-tree.js';
import type { Generator } from './carving.js';
import { decoy } from './decoy.js';
import { eller } from './eller.js';
import { growingTree } from './growing-tree.js';
import { huntAndKill } from './hunt-and-kill.js';
import { kruskal } from './kruskal.js';
import { prim } from './prim.js';
import { recursiveDivision } from './recursive-division.js';
import { sidewinder } from './sidewinder.js';
import { wilson } from './wilson.js';

/** Maze codes store a place in this table, which has room for 15: add at the end only. */
export const GENERATORS = {
  backtracker,
  'hunt-and-kill': huntAndKill,
  prim,
  kruskal,
  wilson,
  'aldous-broder': aldousBroder,
  'growing-tree': growingTree,
  eller,
  'recursive-division': recursiveDivision,
  sidewinder,
  'binary-tree': binaryTree,
  decoy,
} satisfies Record<string, Generator>;

export type GeneratorName = keyof typeof GENERATORS;
