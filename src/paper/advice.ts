/** For a receipt with an answer key, on a box that has a button. */
export const HOLD_HINT = 'Stuck? Hold the button for the answer.';
