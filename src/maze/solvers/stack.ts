import { doubled, FIRST_CAPACITY, type Frontier } from './frontier.js';

/** Last in, first out, on an array that doubles when full. */
export class Stack implements Frontier {
  size = 0;
  private items = new Int32Array(FIRST_CAPACITY);

  add(cell: number): void {
    if (this.size === this.items.length) this.items = doubled(this.items);
    this.items[this.size++] = cell;
  }

  take(): number {
    if (this.size === 0) throw new RangeError('The stack is empty.');
    return this.items[--this.size];
  }
}
