import type { ReceiptRecord } from '../../api/public.js';
import type { BoxState } from '../box.js';

export interface Words {
  short: string;
  /** What to do about it, for someone with no terminal. */
  advice?: string;
  /** Nothing prints until it is seen to. */
  blocked?: boolean;
  /** A press is taken all the same, and waits. */
  waits?: boolean;
}

const STATES: Record<string, Words> = {
  'paper-out': {
    short: 'Out of paper',
    advice: 'Put in a new roll and shut the cover.',
  },
  'cover-open': { short: 'Cover open', advice: "Shut the printer's cover until it clicks." },
  offline: {
    short: 'Printer offline',
    advice: 'Check that the printer is switched on, plugged in and has paper.',
  },
  error: {
    short: 'Printer trouble',
    advice: 'Look for jammed paper, then switch the printer off and on.',
  },
};

export function isLost(receipt: ReceiptRecord | undefined): boolean {
  return receipt?.state === 'failed' || receipt?.state === 'expired';
}

/** The box's state in plain words. Null where there is no box. */
export function stateInWords({ link, status, receipts }: BoxState): Words | null {
  if (link === 'down')
    return { short: 'Reconnecting…', advice: 'The box is starting again. You can still play.', blocked: true };
  if (!status) return null;
  const { printer, presses, button, failing, paper } = status;
  if (STATES[printer.state]) {
    const { short, advice } = STATES[printer.state];
    const lost = isLost(receipts[0]) && receipts[0].height && !receipts[0].private;
    const then = presses.waiting > 0 ? ' Then what is waiting prints.' : lost ? ' Then tap Print it again.' : '';
    return { short, advice: advice + then, blocked: true, waits: true };
  }
  if (presses.printing > 0) return { short: 'Printing…' };
  if (presses.quiet)
    return { short: 'Printer resting', advice: 'These are the quiet hours. You can still play.', blocked: true };
  if (presses.left === 0)
    return {
      short: 'Printer resting',
      advice: 'That is all the receipts for this hour. You can still play.',
      blocked: true,
    };
  if (button.state === 'stuck')
    return { short: 'Button stuck', advice: 'The button is stuck down. See whether something is holding it.' };
  if (button.state === 'error')
    return { short: 'Button trouble', advice: 'The button is not working. Print from here.' };
  if (printer.state === 'paper-low' || paper.low) return { short: 'Paper is low', advice: 'Have a new roll ready.' };
  if (failing.length > 0)
    return {
      short: `${failing[0].title} is not printing`,
      advice: `Tell whoever set up the box. ${failing[0].message}`,
    };
  return { short: printer.mock ? 'Mock printer ready' : 'Printer ready' };
}
