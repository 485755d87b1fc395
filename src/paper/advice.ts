/** For a receipt with an answer key, on a box that has a button. */
export const HOLD_HINT = 'Stuck? Hold the button for the answer.';

/** It goes before the number at the top of a prize. */
export const PRIZE_NUMBER = 'No.';

export function prizeBanner(number: number, words: Readonly<Record<string, string>> = {}): string {
  return `${words[PRIZE_NUMBER] ?? PRIZE_NUMBER} ${number}`;
}
