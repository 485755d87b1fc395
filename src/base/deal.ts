import { Random } from './random.js';

export interface Bag<Item> {
  /** Bags with different names are shuffled differently. */
  name?: string;
  /** Defaults to 1. An item with no weight never comes. */
  weightOf?(item: Item): number;
  /** Draws in one cycle, which the items share by weight. Defaults to their number. */
  size?: number;
}

/**
 * Deals an item from a shuffled bag, with no state: seeds that follow each other take one item after another. The bag is
 * dealt as two halves, its even slots and then its odd ones, each shuffled by itself. So a slot never comes again within
 * half a bag, even across a refill.
 */
export function deal<Item>({ seed }: { seed: number }, items: readonly Item[], bag: Bag<Item> = {}): Item {
  const { name = '', weightOf = (): number => 1, size = items.length } = bag;
  const round = Math.floor(seed / size);
  const turn = seed - round * size;
  const evens = Math.ceil(size / 2);
  const half = Number(turn >= evens);
  const slots = Int32Array.from({ length: half ? size - evens : evens }, (_, i) => 2 * i + half);
  new Random(`${name} ${round} ${half}`).shuffle(slots);

  // The slots lie evenly along the weights, from a random offset. An item gets its share of them, rounded up or down.
  const offset = (new Random(`${name} ${round}`).below(1000) + 0.5) / 1000;
  const weighted = items.filter((item) => weightOf(item) > 0);
  let left = ((slots[turn - half * evens] + offset) / size) * weighted.reduce((sum, item) => sum + weightOf(item), 0);
  for (const item of weighted) {
    left -= weightOf(item);
    if (left < 0) return item;
  }
  return weighted[weighted.length - 1];
}
