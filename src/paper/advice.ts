import { msg, type Translator } from '../base/i18n.js';

/** For a receipt with an answer key, on a box that has a button. */
export const HOLD_HINT = 'Stuck? Hold the button for the answer.';

/** It goes before the number at the top of a prize. */
export const PRIZE_NUMBER = msg('No.');

export function prizeBanner(number: number, { t }: Translator): string {
  return `${t(PRIZE_NUMBER)} ${number}`;
}
