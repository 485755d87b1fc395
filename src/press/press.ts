import { randomBytes } from 'node:crypto';
import type { ReceiptRecord } from '../api/public.js';
import type { Clock } from '../base/clock.js';
import { Fault, InputError, messageOf, phraseOf } from '../base/errors.js';
import { inEnglish } from '../base/i18n.js';
import { unlessAborted } from '../base/lock.js';
import { phrase } from '../base/phrase.js';
import { type Printer, PrintFault } from '../printer/printer.js';
import { canPrint } from '../printer/status.js';
import { isPlain, type ReceiptMaker } from '../render/receipt-maker.js';
import type { Admission } from './admit.js';
import type { PrintQueue } from './print-queue.js';
import type { Prizes } from './prizes.js';
import { type Recorder, Refusal } from './recorder.js';
import { type KeyRequest, keyRequestOf, type Press, SOURCE_POLICY } from './request.js';
import { Expired, type PrinterTurns } from './wait.js';

/** A receipt whose link breaks is sent once more. */
const MAX_ATTEMPTS = 2;

/** The objects that carry out each step. */
export interface PressSteps {
  admission: Admission;
  queue: PrintQueue;
  maker: ReceiptMaker;
  turns: PrinterTurns;
  printer: Printer;
  recorder: Recorder;
  prizes: Prizes;
  clock: Clock;
}

/** `press`, with its steps bound. `onMade` is called when the receipt has been made, before it prints. */
export type PressFunction = (request: Press, onMade?: (record: ReceiptRecord) => void) => Promise<ReceiptRecord>;

/** A command's receipt, with what makes its answer key if it is private. */
export interface CommandResult {
  record: ReceiptRecord;
  key?: KeyRequest;
  /** Those of a private receipt, which only the command that asked for it is told. */
  warnings: string[];
}

export async function pressForCommand(boundPress: PressFunction, request: Press): Promise<CommandResult> {
  const keys: KeyRequest[] = [];
  const warnings: string[] = [];
  const record = await boundPress({
    ...request,
    onKey: (key) => keys.push(key),
    onWarnings: (phrases) => warnings.push(...phrases.map(inEnglish)),
  });
  return { record, key: keys[0], warnings };
}

/**
 * A press, from the finger to the paper: admit, make, wait, print, record. Returns the receipt's final record.
 * A press that becomes no receipt throws instead: a Refusal, or an InputError for a bad request.
 */
export async function press(
  { admission, queue, maker, turns, printer, recorder, prizes, clock }: PressSteps,
  request: Press,
  onMade?: (record: ReceiptRecord) => void,
): Promise<ReceiptRecord> {
  const { source, pin, slot, prize, copy, completes } = request;
  const { fallsBack, isOwed } = SOURCE_POLICY[source];
  const spec = { ...request, fallsBack };
  const counters = prizes.countersFor(request);

  // Admit.
  const id = Date.now().toString(36) + randomBytes(3).toString('hex');
  admission.admit(request, id, canPrint(printer.status));
  const entry = queue.join(isPlain(request) ? 'waiting' : 'drawing');
  const { signal } = entry;
  const expiry = turns.expireLater(request, entry);

  let record: ReceiptRecord = {
    id,
    module: null,
    state: 'waiting',
    ...clock.stamp(),
    source,
    pin,
    slot: slot?.name,
    counters,
    prize,
    copy,
    completes,
  };
  const update = (change: Partial<ReceiptRecord>): ReceiptRecord => {
    record = { ...record, ...change };
    return recorder.put(record);
  };

  try {
    // Make. A bad request must leave no record. A plain press cannot be bad, so it is recorded at once.
    if (isPlain(request)) update({});
    let receipt = await unlessAborted(maker.make(spec, turns.profileFor(request)), signal);
    admission.charge(request, id, receipt.mm);
    entry.setStage('waiting');
    update(recorder.keep(id, receipt, request, counters));
    onMade?.(record);

    for (let attempts = 1; ; attempts++) {
      // Wait. Only a receipt that is ready asks for a turn, so none waits behind one that is being drawn.
      const endTurn = await turns.wait(request, signal, attempts > 1);
      try {
        if (maker.isStale(receipt, printer.profile)) {
          receipt = await unlessAborted(maker.make({ ...spec, isNext: true }, printer.profile), signal);
          update(recorder.keep(id, receipt, request, counters));
        }

        // Print, and record.
        clearTimeout(expiry);
        entry.setStage('printing');
        update({ state: 'printing', attempts });
        const state = await printer.print(receipt.job);
        const counted = { ...record, ...recorder.takeOverCounts(record) };
        update({ ...counted, state, won: prizes.wonBy(counted) });
        const key = keyRequestOf(receipt, request);
        if (key) request.onKey?.(key);
        request.onWarnings?.(receipt.privateWarnings ?? []);
        // It still has the printer, so a prize follows the receipt that won it.
        prizes.printOwed();
        return record;
      } catch (error) {
        if (signal.aborted && record.attempts) throw new Fault(phrase('mazebox was stopped in mid-receipt.'));
        if (!(error instanceof PrintFault && error.linkBroke) || isOwed || attempts === MAX_ATTEMPTS) throw error;
        entry.setStage('waiting');
        update({ state: 'waiting' });
      } finally {
        endTurn();
      }
    }
  } catch (error) {
    if (!recorder.has(id) && (error instanceof InputError || error instanceof Refusal)) throw error;
    return update({
      state: error instanceof Expired ? 'expired' : 'failed',
      reason: messageOf(error),
      phrase: phraseOf(error),
    });
  } finally {
    clearTimeout(expiry);
    entry.leave();
    if (!record.attempts) admission.refund(id);
  }
}
