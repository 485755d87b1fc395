import { beamMeUp } from './beam-me-up.js';
import { clueless } from './clueless.js';
import { floodFill } from './flood-fill.js';
import type { Mouse } from './mouse.js';
import { nosy } from './nosy.js';
import { longSighted, shortSighted } from './sighted.js';
import { systematic } from './systematic.js';
import { wallFollower } from './wall-follower.js';

export const MICE = {
  'beam-me-up': beamMeUp,
  clueless,
  'short-sighted': shortSighted,
  'long-sighted': longSighted,
  nosy,
  systematic,
  'wall-follower': wallFollower,
  'flood-fill': floodFill,
} satisfies Record<string, Mouse>;

export type MouseName = keyof typeof MICE;
