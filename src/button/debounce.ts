/** Long wires and the printer's motor cause phantom edges. A level counts once it has held this long. */
const STEADY_MS = 20;

/** Turns the edges of a bouncing contact into the changes that a finger made. */
export class Debouncer {
  private level: boolean;
  private since = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private steady: boolean,
    private readonly changed: (down: boolean, at: number) => void,
  ) {
    this.level = steady;
  }

  edge(down: boolean, at: number): void {
    // Edges may arrive together after a busy moment, so their own timestamps decide how long a level held.
    if (at - this.since >= STEADY_MS) this.settle();
    this.level = down;
    this.since = at;
    clearTimeout(this.timer);
    // After the timer, let any edge that is already waiting be read first.
    const timer = setTimeout(() => setImmediate(() => this.timer === timer && this.settle()), STEADY_MS);
    this.timer = timer;
  }

  private settle(): void {
    if (this.level === this.steady) return;
    this.steady = this.level;
    this.changed(this.steady, this.since);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
