const PAUSE_MS = 1000;

/**
 * Groups presses into bursts, which end at a pause of a second. That tells one child's hammering from the next child's
 * press.
 */
export class Bursts {
  /** A unique id for the current burst. */
  private name = '';
  private touchedAt = Number.NEGATIVE_INFINITY;

  get current(): string {
    return this.name;
  }

  /** `now` is in milliseconds, by any clock. */
  touch(now: number = performance.now()): string {
    if (Math.abs(now - this.touchedAt) >= PAUSE_MS) this.name = Math.random().toString(36).slice(2);
    this.touchedAt = now;
    return this.name;
  }
}
