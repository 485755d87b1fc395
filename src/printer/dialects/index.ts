import type { DialectName } from '../profiles.js';
import type { Dialect, StateQuestion } from './dialect.js';
import { ESC_V, escpos, REALTIME } from './escpos.js';
import { starGraphic } from './star-graphic.js';
import { STAR_STATUS } from './star-status.js';
import { starprnt } from './starprnt.js';

export const DIALECTS: Record<DialectName, Dialect> = { escpos, 'star-graphic': starGraphic, starprnt };

/** The protocols for asking a printer's status, each with a dialect that parses the answers. */
export const STATUS_PROTOCOLS = {
  realtime: { question: REALTIME, dialect: escpos },
  star: { question: STAR_STATUS, dialect: starprnt },
  'esc-v': { question: ESC_V, dialect: escpos },
} satisfies Record<string, { question: StateQuestion; dialect: Dialect }>;

export type StatusProtocol = keyof typeof STATUS_PROTOCOLS;
