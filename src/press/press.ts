import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { ReceiptRecord } from '../api/public.js';
import { InputError, messageOf } from '../base/errors.js';
import { unlessAborted } from '../base/lock.js';
import type { Box } from '../daemon/box.js';
import { PrintFault } from '../printer/printer.js';
import { admit, charge } from './admit.js';
import { Refusal } from './recorder.js';
import { isPlain, type Request } from './request.js';
import { Expired, expireLater, waitForPrinter } from './wait.js';

/** A receipt whose link breaks is sent once more. */
const MAX_ATTEMPTS = 2;

/**
 * A press, from the finger to the paper: admit, make, wait, print, record. It gives the receipt at its one end.
 * A press that becomes no receipt throws instead: a Refusal, or an InputError for a bad request.
 */
export async function press(
  box: Box,
  request: Request,
  onMade?: (record: ReceiptRecord) => void,
): Promise<ReceiptRecord> {
  const { line, printer, records, allowance } = box;
  const { source, pin, slot } = request;

  // Admit.
  const id = Date.now().toString(36) + randomBytes(3).toString('hex');
  admit(box, request, id);
  const place = line.join(isPlain(request) ? 'waiting' : 'drawing');
  const { signal } = place.cancel;
  const expiry = expireLater(box, request, place);

  let record: ReceiptRecord = {
    id,
    module: null,
    state: 'waiting',
    at: new Date().toISOString(),
    source,
    pin,
    slot: slot?.name,
  };
  const note = (change: Partial<ReceiptRecord>): ReceiptRecord => {
    record = { ...record, ...change };
    return records.put(record);
  };

  try {
    // Make. A request may prove bad, and then leaves no record; a plain press cannot, so it has one at once.
    if (isPlain(request)) note({});
    let receipt = await unlessAborted(box.modules.make(request, box.profileFor(request)), signal);
    charge(box, request, id, receipt);
    place.stage = 'waiting';
    note(records.keep(id, receipt, request));
    onMade?.(record);

    for (let attempts = 1; ; attempts++) {
      // Wait. Only a receipt that is ready asks for a turn, so none waits behind one that is being drawn.
      const endTurn = await waitForPrinter(box, request, signal, attempts > 1);
      try {
        if (!isDeepStrictEqual(receipt.profile, printer.profile)) {
          receipt = await unlessAborted(box.modules.make({ ...request, seed: receipt.seed }, printer.profile), signal);
          note(records.keep(id, receipt, request));
        }

        // Print, and record.
        clearTimeout(expiry);
        place.stage = 'printing';
        note({ state: 'printing', attempts });
        return note({ state: await printer.print(receipt.job) });
      } catch (error) {
        if (signal.aborted && record.attempts) throw new Error('mazebox was stopped in mid-receipt.');
        if (!(error instanceof PrintFault && error.linkBroke) || attempts === MAX_ATTEMPTS) throw error;
      } finally {
        endTurn();
      }
    }
  } catch (error) {
    if (!records.journal.get(id) && (error instanceof InputError || error instanceof Refusal)) throw error;
    return note({ state: error instanceof Expired ? 'expired' : 'failed', reason: messageOf(error) });
  } finally {
    clearTimeout(expiry);
    line.leave(place);
    if (!record.attempts) allowance.refund(id);
  }
}
