import type { ReceiptRecord } from '../../api/public.js';
import { msg, t } from '../../base/i18n.js';
import { phrase } from '../../base/phrase.js';
import type { BoxState } from '../state/box.js';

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
    short: msg('Out of paper'),
    advice: msg('Put in a new roll and shut the cover.'),
  },
  'cover-open': { short: msg('Cover open'), advice: msg("Shut the printer's cover until it clicks.") },
  offline: {
    short: msg('Printer offline'),
    advice: msg('Check that the printer is switched on, plugged in and has paper.'),
  },
  error: {
    short: msg('Printer trouble'),
    advice: msg('Look for jammed paper, then switch the printer off and on.'),
  },
};

export function isLost(receipt: ReceiptRecord | undefined): boolean {
  return receipt?.state === 'failed' || receipt?.state === 'expired';
}

/** Why a receipt did not print. */
export function reasonOf({ state, phrase: cause }: ReceiptRecord): string {
  return t(cause ?? (state === 'expired' ? phrase('It waited too long.') : phrase('The printer stopped.')));
}

/** The box's state in plain words. Null where there is no box. Only Home has a button to print a receipt again. */
export function stateInWords({ link, ownerLink, status, receipts }: BoxState, isAtHome = false): Words | null {
  if ((ownerLink ?? link) === 'down')
    return { short: t('Reconnecting…'), advice: t('The box is starting again. You can still play.'), blocked: true };
  if (!status) return null;
  const { printer, presses, button, failing, paper } = status;
  if (STATES[printer.state]) {
    const { short, advice = '' } = STATES[printer.state];
    const lost = isAtHome && isLost(receipts[0]) && receipts[0].height && !receipts[0].private;
    const then =
      (status.prizesOwed > 0 && t('Then the prize prints.')) ||
      (presses.waiting > 0 && t('Then what is waiting prints.')) ||
      (lost && t('Then tap Print it again.')) ||
      '';
    return { short: t(short), advice: `${t(advice)} ${then}`.trim(), blocked: true, waits: true };
  }
  if (presses.printing > 0) return { short: t('Printing…') };
  if (status.prizesOwed > 0 && presses.waiting === 0)
    return { short: t('A prize is waiting'), advice: t('It did not print. The box will try again soon.') };
  if (presses.quiet)
    return { short: t('Printer resting'), advice: t('These are the quiet hours. You can still play.'), blocked: true };
  if (presses.left === 0)
    return {
      short: t('Printer resting'),
      advice: t('That is all the receipts for this hour. You can still play.'),
      blocked: true,
    };
  if (button.state === 'stuck')
    return { short: t('Button stuck'), advice: t('The button is stuck down. See whether something is holding it.') };
  if (button.state === 'error')
    return { short: t('Button trouble'), advice: t('The button is not working. Print from here.') };
  if (printer.state === 'paper-low' || paper.low)
    return { short: t('Paper is low'), advice: t('Have a new roll ready.') };
  if (failing.length > 0)
    return {
      short: t('{title} is not printing', { title: t(failing[0].title) }),
      advice: t('Tell whoever set up the box. {message}', { message: failing[0].phrase }),
    };
  return { short: printer.mock ? t('Mock printer ready') : t('Printer ready') };
}
