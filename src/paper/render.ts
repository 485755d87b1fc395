import { InputError } from '../base/errors.js';
import { phrase } from '../base/phrase.js';
import { type Part, renderBlock } from './blocks.js';
import { type Dots, stacked } from './dots.js';
import { limitHeat } from './heat.js';
import type { Logo } from './logo.js';
import type { Block, Paper } from './module.js';

/** The longest scroll, with room for what goes round it. */
const MAX_MM = 3300;

/** A receipt's blocks, one under another, within the heat limits. */
export async function render(blocks: readonly Part[], paper: Paper): Promise<Dots> {
  const parts: Dots[] = [];
  let height = 0;
  const checkLength = (more: number): void => {
    if (!(height * paper.grain + more <= MAX_MM * paper.dotsPerMm))
      throw new InputError(phrase('A receipt may be {limit} mm long at most.', { limit: MAX_MM }));
  };
  for (const block of blocks) {
    const part = await renderBlock(block, paper, checkLength);
    parts.push(part);
    height += part.height;
    checkLength(0);
  }
  const dots = stacked(parts);
  limitHeat(dots);
  return dots;
}

/** What the owner puts above and below every receipt. */
export interface Letterhead {
  logo?: Logo;
  /** As a share of the paper. */
  logo_width: number;
  heading?: string;
  footer?: string;
}

const GAP: Block = { type: 'space', height: 8 };

/** A child's name or a prize's number, to go above all else. */
export function bannerBlocks(banner: string | undefined): Block[] {
  if (!banner) return [];
  return [...banner.split('\n').map((text): Block => ({ type: 'heading', text, size: 54 })), { type: 'rule' }, GAP];
}

export function framed(blocks: readonly Block[], owner: Letterhead, width: number, banner?: string): Part[] {
  const logo: Part[] = owner.logo ? [{ type: 'prepared', logo: owner.logo, width: width * owner.logo_width }, GAP] : [];
  const text = (words: string | undefined, size: number): Block[] =>
    words ? [{ type: 'text', text: words, size }] : [];
  return [...bannerBlocks(banner), ...logo, ...text(owner.heading, 26), ...blocks, ...text(owner.footer, 22), GAP];
}
