import { canPrint } from '../printer/status.js';
import type { Refused } from '../server/api.js';
import { costOf } from './allowance.js';
import type { Box } from './box.js';
import type { Rendered } from './modules/messages.js';
import { lengthOf } from './records.js';
import { isPlain, type Request, TERMS } from './request.js';

function objection(box: Box, request: Request): [Refused['reason'], string] | undefined {
  const { line, printer, config } = box;
  const { limited, queues } = TERMS[request.source];
  const able = canPrint(printer.status);
  if (line.closed) return ['busy', 'mazebox is stopping.'];
  if (limited && box.isQuiet) return ['quiet-hours', `The printer is resting (${config.presses.quiet_hours}).`];
  if ((!queues || request.slot?.behind) && line.isFull(able, isPlain(request)))
    return ['busy', `The printer ${able ? 'is busy' : 'needs seeing to'}. One receipt is waiting already.`];
  if (limited && box.left < 1) return ['hourly-limit', 'That is all the receipts for this hour. Try again later.'];
}

/** The admit step: throws a Refusal, or counts the press against the hour. */
export function admit(box: Box, request: Request, id: string): void {
  const refused = objection(box, request);
  if (refused) throw box.records.refuse(request.source, ...refused);
  if (TERMS[request.source].limited) box.allowance.spend(id, 1);
}

/** Counts a receipt by its length, once that is known. Only a plain press may overdraw, as its owner chose the length. */
export function charge(box: Box, request: Request, id: string, receipt: Rendered): void {
  if (!TERMS[request.source].limited) return;
  box.allowance.refund(id);
  const cost = costOf({ mm: lengthOf(receipt) });
  if (cost > box.left && !isPlain(request))
    throw box.records.refuse(
      request.source,
      'hourly-limit',
      `This counts as ${cost} receipts, and ${box.left} are left this hour.`,
    );
  box.allowance.spend(id, cost);
}
