import type { Grid, Tiling } from './grid.js';

/** Makes a grid from a tiling by precomputing every neighbour. With a mask, only the kept cells get ranks. */
export function tabulate(tiling: Tiling, mask: Uint8Array | null): Grid {
  const { shape, rows, cols, sides, width, height } = tiling;
  const rankOf = new Int32Array(tiling.size).fill(-1);
  const whole = new Int32Array(tiling.size);
  let size = 0;
  for (let cell = 0; cell < tiling.size; cell++) {
    if (mask && !mask[cell]) continue;
    rankOf[cell] = size;
    whole[size++] = cell;
  }
  const kept = (cell: number): number => (cell < 0 ? -1 : rankOf[cell]);
  const table = new Int32Array(size * sides);
  const inner = new Uint8Array(size);
  for (let cell = 0; cell < size; cell++) {
    for (let side = 0; side < sides; side++) {
      table[cell * sides + side] = kept(tiling.neighbour(whole[cell], side));
      if (table[cell * sides + side] >= 0) inner[cell] |= 1 << side;
    }
  }
  const backs = new Uint8Array(table.length).map((_, i) =>
    table[i] < 0 ? 0 : table.indexOf(Math.floor(i / sides), table[i] * sides) % sides,
  );
  const neighbour = (cell: number, side: number): number => table[cell * sides + side];
  return {
    shape,
    rows,
    cols,
    size,
    sides,
    width,
    height,
    mask,
    neighbour,
    through: neighbour,
    back: (cell, side) => backs[cell * sides + side],
    inner: (cell) => inner[cell],
    ahead: (cell, side) => tiling.ahead(whole[cell], side),
    centre: (cell) => tiling.centre(whole[cell]),
    edge: (cell, side) => tiling.edge(whole[cell], side),
    doorSide: (cell, end) => tiling.doorSide(whole[cell], end),
    rank: (row, col) => kept(tiling.rank(row, col)),
    place: (cell) => tiling.place(whole[cell]),
    fewestMoves: (from, to) => tiling.fewestMoves(whole[from], whole[to]),
  };
}
