/** The cells that a search has found and not yet visited. The searches differ only in the order that it returns them. */
export interface Frontier {
  readonly size: number;
  readonly ordersByDistance?: boolean;
  /** `distance` is the moves from the start, for a frontier that orders by it. */
  add(cell: number, distance: number): void;
  take(): number;
}

export const FIRST_CAPACITY = 16;

export function doubled(items: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(items.length * 2);
  larger.set(items);
  return larger;
}
