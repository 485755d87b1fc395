import { messageOf } from '../base/errors.js';
import type { Log } from '../base/log.js';

const RETRY_MS = 3000;

/** For state that is kept in memory while the SD card is full or read-only, and written as soon as it can be. */
export class RetryingWrite {
  /** The last write succeeded. */
  saved = true;
  private timer: NodeJS.Timeout | undefined;

  /** `write` must write the current state whole. `what` begins a sentence in the log. */
  constructor(
    private readonly what: string,
    private readonly write: () => void,
    private readonly log: Log,
  ) {}

  run(write: () => void = this.write): void {
    clearTimeout(this.timer);
    try {
      write();
      if (!this.saved) this.log.info(`${this.what} is being saved again.`);
      this.saved = true;
    } catch (error) {
      if (this.saved) this.log.warn(`${this.what} cannot be saved for now (${messageOf(error)}). Printing goes on.`);
      this.saved = false;
      this.timer = setTimeout(() => this.run(), RETRY_MS).unref();
    }
  }

  /** A last attempt, before the process ends. */
  flush(): void {
    if (!this.saved) this.run();
  }
}
