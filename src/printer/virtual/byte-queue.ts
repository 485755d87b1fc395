/** A byte queue that reuses one buffer. */
export class ByteQueue {
  private block = new Uint8Array(1024);
  private start = 0;
  length = 0;

  addZeros(count: number): void {
    const at = this.length;
    if (this.start + at + count > this.block.length) {
      const held = this.bytes();
      if (2 * (at + count) > this.block.length) this.block = new Uint8Array(2 * (at + count));
      this.block.set(held);
      this.start = 0;
    }
    this.length += count;
    this.block.fill(0, this.start + at, this.start + this.length);
  }

  /** `room` may be more than the bytes need. The rest is zeros. */
  add(bytes: Uint8Array, room: number = bytes.length): void {
    this.addZeros(room);
    this.block.set(bytes, this.start + this.length - room);
  }

  /** The view is valid until the next `add`. */
  bytes(): Uint8Array {
    return this.block.subarray(this.start, this.start + this.length);
  }

  /** The view is valid until the next `add`. */
  take(count: number): Uint8Array {
    this.start += count;
    this.length -= count;
    return this.block.subarray(this.start - count, this.start);
  }
}
