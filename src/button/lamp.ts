import type { Output } from './backend.js';

/** Alternating on and off times in milliseconds, repeated. */
const PATTERNS = {
  steady: [],
  /** A heartbeat. */
  pulsing: [160, 120, 160, 700],
  blinking: [250, 250],
  /** Steady, with a wink. */
  winking: [2800, 200],
  flickering: [60, 60],
} satisfies Record<string, number[]>;

export type Signal = keyof typeof PATTERNS;

/** The light in the button. */
export class Lamp {
  private signal: Signal | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly output: Output) {}

  show(signal: Signal): void {
    if (signal === this.signal) return;
    this.signal = signal;
    clearTimeout(this.timer);
    const pattern: number[] = PATTERNS[signal];
    const play = (step: number): void => {
      this.output.set(step % 2 === 0);
      if (pattern.length > 0) this.timer = setTimeout(() => play((step + 1) % pattern.length), pattern[step]);
    };
    play(0);
  }

  async close(): Promise<void> {
    clearTimeout(this.timer);
    this.output.set(false);
    await this.output.close();
  }
}
