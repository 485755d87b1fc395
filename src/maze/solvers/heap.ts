import type { Frontier } from './frontier.js';

/** More than any distance, so that the estimate only breaks ties. */
const SCALE = 2 ** 25;

/** Returns the cell with the least distance plus estimate, and on a tie the one with the smaller estimate. */
export class Heap implements Frontier {
  size = 0;
  readonly ordersByDistance = true;
  private readonly cells: number[] = [];
  private readonly keys: number[] = [];

  constructor(private readonly estimate: (cell: number) => number) {}

  add(cell: number, distance: number): void {
    const { cells, keys } = this;
    const left = this.estimate(cell);
    const key = (distance + left) * SCALE + left;
    let at = this.size++;
    for (let parent = (at - 1) >> 1; at > 0 && keys[parent] > key; at = parent, parent = (at - 1) >> 1) {
      cells[at] = cells[parent];
      keys[at] = keys[parent];
    }
    cells[at] = cell;
    keys[at] = key;
  }

  take(): number {
    if (this.size === 0) throw new RangeError('The heap is empty.');
    const { cells, keys } = this;
    const first = cells[0];
    const last = --this.size;
    let at = 0;
    for (let child = 1; child < last; at = child, child = 2 * at + 1) {
      if (child + 1 < last && keys[child + 1] < keys[child]) child++;
      if (keys[child] >= keys[last]) break;
      cells[at] = cells[child];
      keys[at] = keys[child];
    }
    cells[at] = cells[last];
    keys[at] = keys[last];
    return first;
  }
}
