import { Fault } from '../base/errors.js';
import type { Phrase } from '../base/phrase.js';

type Stage = 'drawing' | 'waiting' | 'printing';

export interface QueueEntry {
  /** Aborted, with the reason, when the press must stop waiting. */
  signal: AbortSignal;
  cancel(reason: Error): void;
  setStage(stage: Stage): void;
  leave(): void;
}

/** The presses that have been admitted and have not ended. */
export class PrintQueue {
  closed = false;
  private readonly stages = new Map<AbortController, Stage>();

  count(...stages: Stage[]): number {
    return [...this.stages.values()].filter((stage) => stages.includes(stage)).length;
  }

  /**
   * One receipt prints and `mayWait` wait. While nothing can print, only one waits. A receipt that `isReady` does not
   * count those that are still being drawn.
   */
  isFull(mayWait: number, canPrint: boolean, isReady: boolean): boolean {
    const ahead = this.stages.size - (isReady ? this.count('drawing') : 0);
    return ahead >= (canPrint || this.count('printing') > 0 ? 1 + mayWait : 1);
  }

  join(stage: Stage): QueueEntry {
    const controller = new AbortController();
    this.stages.set(controller, stage);
    return {
      signal: controller.signal,
      cancel: (reason) => controller.abort(reason),
      setStage: (next) => void this.stages.set(controller, next),
      leave: () => void this.stages.delete(controller),
    };
  }

  /** Admits no more, and ends every wait. */
  close(reason: Phrase): void {
    this.closed = true;
    for (const controller of this.stages.keys()) controller.abort(new Fault(reason));
  }
}
