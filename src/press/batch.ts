import { setTimeout as sleep } from 'node:timers/promises';
import type { BatchProgress } from '../api/owner.js';
import type { ReceiptRecord } from '../api/public.js';
import { Fault, InputError, phraseOf } from '../base/errors.js';
import { logFailure } from '../base/ignored-errors.js';
import type { Phrase } from '../base/phrase.js';
import { phrase } from '../base/phrase.js';
import type { BatchFile } from '../store/batch-file.js';
import { cameOut } from '../store/increments.js';
import { type Batch, type BatchItem, type BatchPlan, keysOf } from './batch-plan.js';
import type { KeyRequest } from './request.js';

const RECHECK_MS = 250;
/** A receipt that is cut short this often ends the batch. */
const MAX_FAILURES = 3;
/** How long the names and their keys stay in memory after the last receipt. */
const KEYS_KEPT_MS = 3_600_000;

export interface BatchPrinting {
  /** Whether the next receipt has to wait, as for paper. */
  mustWait(): boolean | Promise<boolean>;
  print(item: BatchItem): Promise<ReceiptRecord>;
  onPrinted?(): void;
}

/**
 * Prints a batch from `progress.done` on, a receipt at a time, so that the button gets its turns in between. It ends early
 * when `signal` aborts, and throws if a receipt cannot print.
 */
export async function printBatch(
  batch: Batch,
  progress: BatchProgress,
  { mustWait, print, onPrinted }: BatchPrinting,
  signal?: AbortSignal,
): Promise<void> {
  let copy: BatchItem | undefined;
  let failures = 0;
  while (progress.done < batch.total && !signal?.aborted) {
    progress.state = (await mustWait()) ? 'waiting' : 'printing';
    if (progress.state === 'waiting') {
      await sleep(RECHECK_MS);
      continue;
    }
    const record = await print(copy ?? batch.itemAt(progress.done));
    if (cameOut(record)) {
      progress.done++;
      onPrinted?.();
      failures = 0;
      // A copy is the first again, dot for dot. A private one is not kept, so it is made again from its seed.
      if (batch.isCopies && !record.private) copy = { request: { again: record.id } };
    } else if (record.state === 'failed' && (++failures === MAX_FAILURES || !(record.attempts || (await mustWait())))) {
      throw new Fault(record.phrase as Phrase);
    }
  }
}

interface Parts {
  file: BatchFile | undefined;
  mustWait(): boolean;
  print(item: BatchItem, onKey: (key: KeyRequest) => void): Promise<ReceiptRecord>;
}

/** Runs the owner's page's batches, one at a time. Names are held in memory only, and for an hour at most after they print. */
export class BatchPrinter {
  private state: BatchProgress | undefined;
  private stopper = new AbortController();
  /** The latest list, and the keys of those of its receipts that have printed, by their place in it. */
  private list: { plan: BatchPlan; keys: Map<number, KeyRequest> } | undefined;
  private forgetting: NodeJS.Timeout | undefined;

  private isInterrupted = false;

  constructor(private readonly parts: Parts) {
    try {
      const unfinished = parts.file?.read()?.unfinished;
      if (unfinished) this.state = { ...unfinished, state: 'stopped', brokeOff: true };
    } catch (error) {
      logFailure('Reading how far the last batch got', 'warn')(error);
    }
  }

  private store(progress?: BatchProgress): void {
    const { done = 0, total = 0, seed = 0 } = progress ?? {};
    try {
      this.parts.file?.write({ unfinished: done < total ? { done, total, seed } : null });
    } catch (error) {
      logFailure('Storing how far the batch has got')(error);
    }
  }

  /** Of the latest batch. */
  get progress(): BatchProgress | undefined {
    const keys = this.list && keysOf(this.list.plan, this.list.keys).total;
    return this.state && { ...this.state, keys: keys || undefined };
  }

  private requireIdle(): void {
    if (this.state?.state === 'printing' || this.state?.state === 'waiting')
      throw new InputError(phrase('Another list is still printing. Stop it first.'));
  }

  private run(batch: Batch, state: BatchProgress): BatchProgress {
    const { mustWait, print } = this.parts;
    const keepKey = (key: KeyRequest): void => void (state.isKeys || this.list?.keys.set(state.done, key));
    this.state = state;
    this.stopper = new AbortController();
    clearTimeout(this.forgetting);
    const store = (): void => this.store(state.isKeys ? undefined : state);
    store();
    printBatch(batch, state, { mustWait, print: (item) => print(item, keepKey), onPrinted: store }, this.stopper.signal)
      .then(
        () => Object.assign(state, { state: state.done === state.total ? 'done' : 'stopped' }),
        (error: unknown) => Object.assign(state, { state: 'stopped', phrase: phraseOf(error) }),
      )
      .finally(() => {
        if (!this.isInterrupted) this.store();
        this.forgetting = setTimeout(() => this.forget(), KEYS_KEPT_MS).unref();
      });
    return state;
  }

  /** A list that carries on after a stop keeps the keys of its earlier receipts. */
  start(plan: BatchPlan, batch: Batch): BatchProgress {
    this.requireIdle();
    // A name may have moved in the list since, so its key follows it.
    const keys = new Map<number, KeyRequest>();
    for (const [index, key] of this.list?.keys ?? []) {
      const name = this.list?.plan.names?.[index];
      const now = plan.names?.findIndex((each, at) => each === name && at < plan.skip && !keys.has(at)) ?? -1;
      if (now >= 0) keys.set(now, key);
    }
    this.list = plan.names && { plan, keys };
    return this.run(batch, { state: 'printing', done: plan.skip, total: batch.total, seed: plan.seed });
  }

  /** After a stop, it carries on with the keys that are left. */
  printKeys(): BatchProgress {
    this.requireIdle();
    const keys = this.list && keysOf(this.list.plan, this.list.keys);
    if (!keys?.total) throw new InputError(phrase('The box no longer has the answer keys of that list.'));
    const done = this.state?.isKeys && this.state.state === 'stopped' ? this.state.done : 0;
    return this.run(keys, { state: 'printing', done, total: keys.total, seed: this.state?.seed, isKeys: true });
  }

  /** The receipt that is printing is finished first. A batch that broke off is dismissed. */
  stop(): void {
    this.stopper.abort();
    if (!this.state?.brokeOff) return;
    this.state = undefined;
    this.store();
  }

  /** The box is shutting down. Its next start says where the batch broke off. */
  interrupt(): void {
    this.isInterrupted = true;
    this.stopper.abort();
  }

  forget(): void {
    this.list = undefined;
  }
}
