import { msg, type Translator } from '../base/i18n.js';

/** For a receipt with an answer key, on a box that has a button. */
export const HOLD_HINT = 'Stuck? Hold the button for the answer.';

/** It goes before the number at the top of a prize. */
export const PRIZE_NUMBER = msg('No.');

/** A prize's number is its series times this, plus its place among all prizes. */
export const PRIZES_A_SERIES = 1_000_000;

export function prizeBanner(number: number, { t }: Translator, isCopy = false): string {
  const series = Math.floor(number / PRIZES_A_SERIES);
  const banner = `${t(PRIZE_NUMBER)} ${series > 0 ? `${series}-` : ''}${number % PRIZES_A_SERIES}`;
  return isCopy ? `${banner}\n${t('COPY')}` : banner;
}
