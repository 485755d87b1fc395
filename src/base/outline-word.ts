export const MAX_OUTLINE_LETTERS = 12;

/** Whether a word in capitals can be the outline of a maze. */
export function canBeOutline(word: string): boolean {
  return /^[\p{Script=Latin}\p{Script=Cyrillic}\d '!?&-]+$/u.test(word) && [...word].length <= MAX_OUTLINE_LETTERS;
}

/** Returns the word that a maze in the shape of a name spells: its first, or the first after a surname in capitals. */
export function outlineWordOf(name: string): string | undefined {
  const words = name.normalize('NFC').split(' ');
  const first = (/^\p{Lu}{2}\P{Ll}*$/u.test(words[0]) && words.find((each) => /\p{Ll}/u.test(each))) || words[0];
  const word = first.replace(/[’ʼ]/g, "'").replace(/[".,]/g, '');
  return canBeOutline(word.toUpperCase()) ? word : undefined;
}
