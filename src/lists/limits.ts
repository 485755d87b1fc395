/** For a list of names, on paper or on worksheets. */
export const MAX_NAMES = 200;
export const MAX_NAME_LENGTH = 40;

export const MAX_CARDS = 2000;
/** For a card's text and answer together. */
export const MAX_CARD_LENGTH = 500;
export const MAX_CARD_LINES = 30;

/** For any list, as it is pasted or read from a file. */
export const MAX_LIST_MB = 2;
export const MAX_LIST_LINES = 20_000;
export const MAX_LINE_LENGTH = 50_000;
