/** Breaks a text at its spaces into lines of at most `length` characters. A longer word is cut. */
export function wrapWords(text: string, length: number): string[] {
  return text.match(new RegExp(`\\S.{0,${length - 1}}(?=\\s|$)|\\S{${length}}`, 'gu')) ?? [];
}
