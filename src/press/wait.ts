import { once } from 'node:events';
import type { Box } from '../daemon/box.js';
import { canPrint } from '../printer/status.js';
import type { Place } from './print-queue.js';
import { type Request, TERMS } from './request.js';

/** How long a command waits for a printer to come back after its link broke. */
const COMMAND_RETRY_MS = 3000;
const RECHECK_MS = 250;

export class Expired extends Error {}

/** Ends a press that waits too long. One that queues, or was made by hand, does not expire merely because others are printing. */
export function expireLater(box: Box, { source, burst }: Request, { cancel }: Place): NodeJS.Timeout | undefined {
  if (!TERMS[source].patient) return undefined;
  const timer = setTimeout(() => {
    const { status } = box.printer;
    if ((TERMS[source].queues || burst) && canPrint(status)) timer.refresh();
    else cancel.abort(new Expired(`It waited too long. ${canPrint(status) ? 'The printer was busy.' : status.detail}`));
  }, box.config.presses.expire_seconds * 1000);
  return timer;
}

/** The wait step: gives the way to end a turn at a printer that can print. It holds no turn while it waits for paper. */
export async function waitForPrinter(
  box: Box,
  request: Request,
  signal: AbortSignal,
  again: boolean,
): Promise<() => void> {
  const { patient } = TERMS[request.source];
  const retryMs = patient ? box.config.presses.expire_seconds * 1000 : COMMAND_RETRY_MS;
  const deadline = performance.now() + (again ? retryMs : patient ? Number.POSITIVE_INFINITY : 0);
  for (;;) {
    const endTurn = await box.takePrinter(request, signal);
    const status = await box.printer.check();
    if (canPrint(status) && !signal.aborted) return endTurn;
    endTurn();
    signal.throwIfAborted();
    if (performance.now() >= deadline)
      throw new Error(`${again ? 'The link broke in mid-receipt. ' : ''}${status.detail}`);
    await once(box.printer, 'status', { signal: AbortSignal.timeout(RECHECK_MS) }).catch(() => {});
  }
}
