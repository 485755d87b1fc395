export const MAX_OUTLINE_LETTERS = 12;

/** Whether a word in capitals can be the outline of a maze. */
export function canBeOutline(word: string): boolean {
  return /^[\p{Script=Latin}\p{Script=Cyrillic}\d '!?&-]+$/u.test(word) && [...word].length <= MAX_OUTLINE_LETTERS;
}

/** Returns the word that a maze in the shape of a name spells: its first, if that can be an outline. */
export function outlineWordOf(name: string): string | undefined {
  const word = name.normalize('NFC').split(' ')[0].replace(/[’ʼ]/g, "'").replace(/[".,]/g, '');
  return canBeOutline(word.toUpperCase()) ? word : undefined;
}
