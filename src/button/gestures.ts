const HOLD_MS = 2000;
const LONG_HOLD_MS = 10_000;
const STUCK_MS = 30_000;

/** `tap`, `hold` and `long-hold` come on release. `held-long` says that a release would now be a long hold. `let-go`
 * is the release of a button that was down from the start. */
export type Gesture = 'tap' | 'hold' | 'long-hold' | 'held-long' | 'stuck' | 'freed' | 'let-go';

/** Tells gestures apart by how long the button was down. */
export class Gestures {
  /** Null when the press must not count: it was there at start-up, or the button is stuck. */
  private downAt: number | null = null;
  private stuck = false;
  private timers: NodeJS.Timeout[] = [];

  constructor(
    private downAtStart: boolean,
    /** `at` is the time of the release, by the edges' own clock. */
    private readonly made: (gesture: Gesture, at?: number) => void,
  ) {
    if (downAtStart) this.watchForStuck();
  }

  private watchForStuck(): void {
    this.timers.push(
      setTimeout(() => {
        this.downAt = null;
        this.stuck = true;
        this.made('stuck');
      }, STUCK_MS),
    );
  }

  change(down: boolean, at: number): void {
    this.stop();
    if (down) {
      this.timers.push(setTimeout(() => this.made('held-long'), LONG_HOLD_MS));
      this.watchForStuck();
    } else if (this.downAt !== null) {
      const held = at - this.downAt;
      this.made(held >= LONG_HOLD_MS ? 'long-hold' : held >= HOLD_MS ? 'hold' : 'tap', at);
    } else if (this.stuck) this.made('freed');
    if (!down && this.downAtStart) this.made('let-go');
    this.stuck = false;
    this.downAtStart = false;
    this.downAt = down ? at : null;
  }

  stop(): void {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
  }
}
