import { existsSync } from 'node:fs';
import { known } from '../base/errors.js';
import { PICTURES } from '../maze/art/pictures.js';
import { THEMES } from '../maze/art/themes.js';
import type { OwnPictures } from '../maze/base-grid.js';
import { isMaskName, revealNamed } from '../maze/masks/names.js';
import type { Outline } from '../maze/masks/outline.js';
import { SILHOUETTES } from '../maze/masks/silhouettes.js';
import type { Goal } from '../maze/recipe.js';
import { RULES, type RuleName } from '../maze/rules/rule.js';
import { readInput } from './input.js';

export const MASK_HELP = `a picture, a word, or one of: ${Object.keys(SILHOUETTES).join(', ')}`;
export const SILHOUETTE_HELP = `the picture that the maze lies in: ${Object.keys(PICTURES).join(', ')}`;
export const REVEAL_HELP = "what the solution draws: a silhouette's name, a letter, a word or a picture";
export const THEME_HELP = `the pair at the start and the end: ${Object.keys(THEMES).join(', ')}`;

export const RULE_FLAG = [
  '--rule <letters|collect|jump>',
  'spell an answer, pick things up, or jump by numbers',
  (name: string): RuleName => known(RULES, name, 'rule'),
] as const;

export function spellGoal(text: string): Goal {
  return known({ centre: 0, edge: 0 }, text.replace(/^center$/i, 'centre'), 'goal');
}

interface Named {
  mask?: unknown;
  reveal?: unknown;
}

/** The texts that name nothing built in. */
function ownTexts({ mask, reveal }: Named): (string | undefined)[] {
  return [
    typeof mask === 'string' && !isMaskName(mask) ? mask : undefined,
    typeof reveal === 'string' && !revealNamed(reveal) ? reveal : undefined,
  ];
}

function isFile(text: string | undefined): boolean {
  return text !== undefined && (/\/|\.\w{2,4}$/.test(text) || existsSync(text));
}

export function namesFile(named: Named): boolean {
  return ownTexts(named).some(isFile);
}

async function outlineOf(text: string | undefined, purpose: string): Promise<Outline | undefined> {
  if (text === undefined) return undefined;
  if (isFile(text)) return (await import('./pictures.js')).imageOutline(await readInput(text));
  return (await import('../paper.js')).wordOutline(text, purpose);
}

/** The outlines of a mask and a hidden picture that are words or files. */
export async function ownPicturesOf(named: Named): Promise<OwnPictures> {
  const [mask, reveal] = ownTexts(named);
  return { outline: await outlineOf(mask, 'a mask'), hidden: await outlineOf(reveal, 'a hidden picture') };
}
