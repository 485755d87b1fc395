import { Lock } from '../base/lock.js';

export interface Place {
  stage: 'drawing' | 'waiting' | 'printing';
  /** Ends the press's wait, with the reason. */
  cancel: AbortController;
}

/** The presses that have been admitted and have not ended. */
export class Line {
  /** Whoever has this may use the printer, or change it. */
  readonly turn = new Lock();
  closed = false;
  private readonly places = new Set<Place>();

  count(...stages: Place['stage'][]): number {
    return [...this.places].filter(({ stage }) => stages.includes(stage)).length;
  }

  /**
   * One receipt prints and some may wait. While nothing can print, only one waits. A receipt that is `ready` takes no
   * notice of those that are still being drawn.
   */
  isFull(mayWait: number, printerIsAble: boolean, ready: boolean): boolean {
    const ahead = this.places.size - (ready ? this.count('drawing') : 0);
    return ahead >= (printerIsAble || this.count('printing') > 0 ? 1 + mayWait : 1);
  }

  join(stage: Place['stage']): Place {
    const place = { stage, cancel: new AbortController() };
    this.places.add(place);
    return place;
  }

  leave(place: Place): void {
    this.places.delete(place);
  }

  /** Ends every wait, and settles when the receipt in hand has ended too. */
  close(reason: string): Promise<void> {
    this.closed = true;
    for (const { cancel } of this.places) cancel.abort(new Error(reason));
    return this.turn.idle();
  }
}
