import type { DialectName } from '../profiles.js';
import type { Dialect, StateQuestion } from './dialect.js';
import { ESC_V, escpos, REALTIME } from './escpos.js';
import { starGraphic } from './star-graphic.js';
import { STAR_STATUS } from './star-status.js';
import { starprnt } from './starprnt.js';

export const DIALECTS: Record<DialectName, Dialect> = { escpos, 'star-graphic': starGraphic, starprnt };

/** The ways to ask a printer how it is, each with a dialect that reads the answers. */
export const VOICES = {
  realtime: { question: REALTIME, dialect: escpos },
  star: { question: STAR_STATUS, dialect: starprnt },
  'esc-v': { question: ESC_V, dialect: escpos },
} satisfies Record<string, { question: StateQuestion; dialect: Dialect }>;

export type Voice = keyof typeof VOICES;
