import { levelOf, type MazeSpec, type Outline } from 'mazebox';
import { blockRows, GLYPH_SIDE } from './block-letters.js';

// A name in the font's letters needs some 170 cells a letter, so a long one is always hard. An easier one is built from
// block letters, with strokes a few cells wide.

const FONT_CELLS_A_LETTER = 170;
/** The usual cells of a TRIVIAL maze, and the factor from each level to the next. */
const FIRST_CELLS = 42;
const CELLS_FACTOR = 1.425;
/** The widths of a stroke, in cells. */
const STROKES = [1, 2, 3];
const LARGEST_CELL_SHARE = 1 / 7;

function blockSpec(rows: boolean[][], stroke: number, spec: MazeSpec): MazeSpec {
  const width = GLYPH_SIDE * stroke;
  const height = rows.length * stroke;
  const wide = spec.widthAt(0);
  const cell = Math.floor(Math.min(wide / width, wide * LARGEST_CELL_SHARE, spec.maxHeight / height));
  const mask: Outline = {
    isThin: true,
    aspect: height / width,
    covers: (x, y) => rows[Math.floor(y * rows.length)][Math.floor(x * GLYPH_SIDE)],
  };
  // Room for exactly this grid. The extra tenth of a dot guards against rounding.
  return { ...spec, mask, cell, minCell: cell, widthAt: () => width * cell + 0.1, maxHeight: height * cell + 0.1 };
}

/** The spec for a maze that spells a word, in the letters whose number of cells is nearest to its level's. */
export function nameSpec(word: string, spec: MazeSpec): MazeSpec {
  const font = spec.mask as Outline;
  const aspect = Math.min(font.aspect, spec.maxHeight / spec.widthAt(0));
  const squashed = { ...spec, mask: spec.fills ? font : { ...font, aspect } };
  const rows = (spec.shape ?? 'square') === 'square' ? blockRows(word) : undefined;
  if (!rows) return squashed;
  const wanted = FIRST_CELLS * CELLS_FACTOR ** levelOf(spec.difficulty);
  const filled = rows.flat().filter(Boolean).length;
  const choices: [cells: number, MazeSpec][] = [
    ...STROKES.map((stroke): [number, MazeSpec] => [filled * stroke * stroke, blockSpec(rows, stroke, spec)]),
    [FONT_CELLS_A_LETTER * [...word].length, squashed],
  ];
  const off = (cells: number): number => Math.abs(Math.log(cells / wanted));
  return choices
    .filter(([, { minCell }]) => minCell >= spec.minCell)
    .reduce((best, each) => (off(each[0]) < off(best[0]) ? each : best))[1];
}
