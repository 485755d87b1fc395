import { basename } from 'node:path';
import type { Block } from '../paper/module.js';

/** For each type of block, the field that it cannot do without. */
const NEEDS: Record<Block['type'], string | undefined> = {
  heading: 'text',
  text: 'text',
  qr: 'text',
  table: 'rows',
  picture: 'image',
  drawing: 'height',
  space: 'height',
  rule: undefined,
};

/** Throws for a block that cannot be drawn. That is found outside the module's code, so it has a number and no line. */
export function checkBlocks(blocks: readonly Block[], file: string): void {
  for (const [i, block] of blocks.entries()) {
    const where = `${basename(file)}, block ${i + 1}`;
    if (!Object.hasOwn(NEEDS, block?.type))
      throw new Error(
        `There is no block of type "${block?.type}" (${where}). Choose from: ${Object.keys(NEEDS).join(', ')}.`,
      );
    const field = NEEDS[block.type];
    if (field && Reflect.get(block, field) === undefined)
      throw new Error(`A ${block.type} block needs "${field}" (${where}).`);
  }
}
