import type { Refused } from '../api/public.js';
import type { Box } from '../daemon/box.js';
import { canPrint } from '../printer/status.js';
import type { Rendered } from '../render/messages.js';
import { costOf } from './hourly-limit.js';
import { lengthOf } from './recorder.js';
import { isPlain, type Request, TERMS } from './request.js';

/** The receipts that may wait. People pressing in turn get a longer line than a program does. */
const MAY_WAIT = { byHand: 12, otherwise: 1 };
const KEPT_BURSTS = 32;

function objection(box: Box, request: Request): [Refused['reason'], string] | undefined {
  const { line, printer, config } = box;
  const { limited, queues } = TERMS[request.source];
  const able = canPrint(printer.status);
  if (line.closed) return ['busy', 'mazebox is stopping.'];
  if (limited && box.isQuiet) return ['quiet-hours', `The printer is resting (${config.presses.quiet_hours}).`];
  const mayWait = request.burst ? MAY_WAIT.byHand : MAY_WAIT.otherwise;
  if ((!queues || request.slot?.behind) && line.isFull(mayWait, able, isPlain(request))) {
    const waiting = line.count('drawing', 'waiting');
    const ahead = waiting > 1 ? `${waiting} receipts are` : 'One receipt is';
    return ['busy', `The printer ${able ? 'is busy' : 'needs seeing to'}. ${ahead} waiting already.`];
  }
  if (limited && box.left < 1) return ['hourly-limit', 'That is all the receipts for this hour. Try again later.'];
  if (request.burst && box.served.includes(request.burst))
    return ['too-soon', 'One press is enough. Wait a moment before the next.'];
}

/** The admit step: throws a Refusal, or counts the press against the hour. */
export function admit(box: Box, request: Request, id: string): void {
  const refused = objection(box, request);
  if (refused) throw box.records.refuse(request, ...refused);
  if (TERMS[request.source].limited) box.allowance.spend(id, 1);
  if (request.burst) box.served = [request.burst, ...box.served].slice(0, KEPT_BURSTS);
}

/** Counts a receipt by its length, once that is known. Only a plain press may overdraw, as its owner chose the length. */
export function charge(box: Box, request: Request, id: string, receipt: Rendered): void {
  if (!TERMS[request.source].limited) return;
  box.allowance.refund(id);
  const cost = costOf({ mm: lengthOf(receipt) });
  if (cost > box.left && !isPlain(request))
    throw box.records.refuse(
      request,
      'hourly-limit',
      `This counts as ${cost} receipts, and ${box.left} are left this hour.`,
    );
  box.allowance.spend(id, cost);
}
