import { z } from 'zod';
import { mazeOptions } from '../../modules/maze/options.js';
import { pickMaze } from '../../modules/maze/pick.js';
import { parseSettings } from '../daemon/config/explain.js';
import { profileOf } from '../daemon/config/printer-settings.js';
import { type Config, moduleTables } from '../daemon/config/schema.js';
import { today } from '../daemon/local-time.js';
import type { Outline } from '../maze/masks/outline.js';
import type { Maze } from '../maze/maze.js';
import { paperOf } from '../printer/profiles.js';
import { Random } from '../random.js';

/** The maze that the maze module would print for some options and a seed. */
export function receiptMazes(
  config: Config,
  given: Record<string, unknown>,
  outline: Outline | undefined,
  width: number = profileOf(config).dots,
): (seed: number) => Maze {
  const { weight: _weight, ...configured } = moduleTables(config).maze ?? {};
  const asked = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  const options = parseSettings(mazeOptions(z), { shape: 'square', ...configured, ...asked }, []);
  const paper = { ...paperOf(profileOf(config)), width };
  return (seed) => {
    const picked = pickMaze({ options, paper, outline, random: new Random(seed), today: today(config.timezone) });
    for (const warning of picked.warnings ?? []) console.error(warning);
    return picked.maze;
  };
}
