import { doubled, FIRST_CAPACITY, type Frontier } from './frontier.js';

/** First in, first out, on a circular array that doubles when full. Its length is always a power of two. */
export class Queue implements Frontier {
  size = 0;
  private front = 0;
  private items = new Int32Array(FIRST_CAPACITY);

  add(cell: number): void {
    if (this.size === this.items.length) {
      // What had wrapped round to the beginning moves to follow the rest.
      this.items = doubled(this.items).copyWithin(this.size, 0, this.front);
    }
    this.items[(this.front + this.size++) & (this.items.length - 1)] = cell;
  }

  take(): number {
    if (this.size === 0) throw new RangeError('The queue is empty.');
    const cell = this.items[this.front];
    this.front = (this.front + 1) & (this.items.length - 1);
    this.size--;
    return cell;
  }
}
