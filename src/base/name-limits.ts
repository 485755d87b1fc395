/** For a list of names, on paper or on worksheets. */
export const MAX_NAMES = 200;
export const MAX_NAME_LENGTH = 40;
