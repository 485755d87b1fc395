/**
 * Capitals and digits of 5 × 5 cells, with strokes one cell wide. A glyph is its rows, each a digit of base 32 whose bits
 * are the cells. Every stroke joins the next along a side, so each glyph is one piece that can be walked.
 */
// biome-ignore format: a table.
const GLYPHS: Record<string, string> = {
  A: 'vhvhh', B: 'uivhv', C: 'vgggv', D: 'ujhju', E: 'vgugv', F: 'vgugg', G: 'vgjhv', H: 'hhvhh', I: 'e444e',
  J: '711hv', K: 'jmsmj', L: 'ggggv', M: 'rvlhh', N: 'ptlnj', O: 'vhhhv', P: 'vhvgg', Q: 'uiiv3', R: 'vhvij',
  S: 'vgv1v', T: 'v4444', U: 'hhhhv', V: 'hhre4', W: 'hhlvr', X: 're4er', Y: 'hhv44', Z: 'v3eov',
  0: 'eaaae', 1: 'c444e', 2: 'v1vgv', 3: 'v1f1v', 4: 'hhv11', 5: 'vgu2u', 6: 'vgvhv', 7: 'v1322', 8: 'vhvhv', 9: 'vhv1v',
  '-': '00e00', "'": '44000', ' ': '00000',
  Б: 'vgvhv', Г: 'vgggg', Д: 'eaavh', Ж: 'llvll', З: 'v1f1v', И: 'jnltp', Л: 'f999p', П: 'vhhhh', У: 'hhv1v', Ф: 'vllv4',
  Ц: 'iiiv1', Ч: 'hhv11', Ш: 'llllv', Щ: 'lllv1', Ъ: 'o8f9f', Ы: 'hhtlt', Ь: 'ggvhv', Э: 'v171v', Ю: 'nltln', Я: 'vhv9p',
};
/** Cyrillic capitals that look like Latin ones. */
const ALIKE = { cyrillic: 'АВЕКМНОРСТХ', latin: 'ABEKMHOPCTX' };
export const GLYPH_SIDE = 5;

const rowsOf = (digits: string): boolean[][] =>
  [...digits].map((digit) =>
    [...Number.parseInt(digit, 32).toString(2).padStart(GLYPH_SIDE, '0')].map((bit) => bit === '1'),
  );

/** A word as rows of cells, one letter under another. Returns undefined if it has a letter that the table lacks. */
export function blockRows(word: string): boolean[][] | undefined {
  const rows: boolean[][] = [];
  for (const letter of word.normalize('NFC').trim().toUpperCase()) {
    const [base, accent] = letter.normalize('NFD');
    const glyph = GLYPHS[base] ?? GLYPHS[ALIKE.latin[ALIKE.cyrillic.indexOf(base)]];
    if (!glyph) return undefined;
    // A cedilla or an ogonek hangs below. Any other accent is a bar above.
    const [above, below] = /[\u0323-\u0328]/.test(accent) ? ['', '4'] : [accent ? 'e0' : '', ''];
    const trimmed = `${above}${glyph}${below}`.replace(/^0+|0+$/g, '');
    rows.push(...rowsOf(`${trimmed}0`));
  }
  return rows.slice(0, -1);
}
