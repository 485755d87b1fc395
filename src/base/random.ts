/**
 * A seeded generator (xoshiro128**) in integer arithmetic, so every engine draws the same numbers.
 * Printed maze codes depend on this exact sequence.
 */
export class Random {
  private readonly state = new Int32Array(4);

  /** Any safe integer, or a text such as a date. */
  constructor(seed: number | string) {
    const text = String(seed);
    for (let word = 0; word < 4; word++) {
      let hash = Math.imul(word + 1, 0x9e3779b9);
      for (let i = 0; i < text.length; i++) hash = scramble(hash ^ text.charCodeAt(i));
      this.state[word] = hash;
    }
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    const state = this.state;
    const fivefold = Math.imul(state[1], 5);
    const drawn = Math.imul((fivefold << 7) | (fivefold >>> 25), 9) >>> 0;
    const shifted = state[1] << 9;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = (state[3] << 11) | (state[3] >>> 21);
    return Math.floor((drawn / 0x100000000) * limit);
  }

  /** A whole number from `least` to `most`, both included. */
  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  chance(probability: number): boolean {
    return this.below(1_000_000) < probability * 1_000_000;
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)];
  }

  /** An item, with a chance in proportion to its weight. At least one weight must be above zero. */
  weighted<Item>(items: readonly Item[], weightOf: (item: Item) => number): Item {
    const candidates = items.filter((item) => weightOf(item) > 0);
    const total = candidates.reduce((sum, item) => sum + weightOf(item), 0);
    let left = (this.below(2 ** 30) / 2 ** 30) * total;
    for (const item of candidates) {
      left -= weightOf(item);
      if (left < 0) return item;
    }
    return candidates[candidates.length - 1];
  }

  shuffle(items: Int32Array): void {
    for (let i = items.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      const item = items[i];
      items[i] = items[j];
      items[j] = item;
    }
  }
}

function scramble(value: number): number {
  let mixed = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

/** A seed for when the user gave none. */
export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
