import { z } from 'zod';
import { mazeOptions } from '../../modules/maze/options.js';
import { pickMaze } from '../../modules/maze/pick.js';
import { outlinesFor } from '../../modules/maze/spec.js';
import { inEnglish } from '../base/i18n.js';
import { today } from '../base/local-time.js';
import { Random } from '../base/random.js';
import { parseSettings } from '../config/parse.js';
import { profileOf } from '../config/printer-settings.js';
import { type Config, moduleTables } from '../config/schema.js';
import type { OwnPictures } from '../maze/base-grid.js';
import type { MazeSpec } from '../maze/difficulty/spec.js';
import type { Maze } from '../maze/maze.js';
import { paperOf } from '../printer/profiles.js';

/**
 * Makes the maze that the maze module would print for some options and a seed, optionally at another difficulty or
 * size.
 */
export function receiptMazes(
  config: Config,
  given: Record<string, unknown>,
  own: OwnPictures,
  width: number = profileOf(config).dots,
): (seed: number, difficulty?: number, room?: Partial<MazeSpec>) => Maze {
  const { weight: _weight, ...configured } = moduleTables(config).maze ?? {};
  // A file's name is no value for these options.
  const inHand = { ...(own.outline && { mask: undefined }), ...(own.hidden && { reveal: undefined }) };
  const asked = Object.fromEntries(Object.entries({ ...given, ...inHand }).filter(([, value]) => value !== undefined));
  const options = parseSettings(mazeOptions(z), { shape: 'square', ...configured, ...asked }, []);
  const paper = { ...paperOf(profileOf(config)), width };
  // The configuration may name a word.
  const { outline = own.outline, hidden = own.hidden } = outlinesFor({ ...options, ...inHand });
  const said = new Set<string>();
  return (seed, difficulty, room) => {
    const picked = pickMaze({
      options: { ...options, difficulty: difficulty ?? options.difficulty },
      paper,
      outline,
      hidden,
      room,
      seed,
      random: new Random(seed),
      today: today(config.timezone),
      language: config.language,
      locale: config.receipt.locale ?? config.language,
      borrowed: moduleTables(config),
    });
    for (const warning of (picked.warnings ?? []).map(inEnglish)) {
      if (!said.has(warning)) console.error(warning);
      said.add(warning);
    }
    return picked.maze;
  };
}
