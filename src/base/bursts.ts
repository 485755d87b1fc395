const PAUSE_MS = 1000;

/** Tells one person's hammering from the next person's press: a burst is touches with no pause of a second in them. */
export class Bursts {
  /** The same until a touch comes after a pause. No other burst has it. */
  private name = '';
  private touchedAt = Number.NEGATIVE_INFINITY;

  /** `now` is in milliseconds, by any clock. */
  touch(now: number = performance.now()): string {
    if (Math.abs(now - this.touchedAt) >= PAUSE_MS) this.name = Math.random().toString(36).slice(2);
    this.touchedAt = now;
    return this.name;
  }
}
