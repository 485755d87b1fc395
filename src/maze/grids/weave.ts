import { type Grid, inRows, type ShapeKind, type Tiling } from './grid.js';
import { SquareGrid, square } from './square.js';

// Squares, of which some are bridges. A bridge is a cell of the passage on top. The tunnel under it has no cell: it is
// one move, between the cells on either side.

/** The sides of a bridge through which its tunnel runs. */
export const NORTH_SOUTH = 0b0101;
export const EAST_WEST = 0b1010;

function tile(rows: number, cols: number): Tiling {
  const squares = new SquareGrid(rows, cols);
  return {
    ...inRows(rows, cols),
    shape: 'weave',
    sides: 4,
    width: cols,
    height: rows,
    neighbour: (cell, side) => squares.neighbour(cell, side),
    ahead: (_cell, side) => side,
    centre: (cell) => squares.centre(cell),
    edge: (cell, side) => squares.edge(cell, side),
    doorSide: (cell, end) => squares.doorSide(cell, end),
    fewestMoves: (from, to) => Math.ceil(squares.fewestMoves(from, to) / 2),
  };
}

export const weave: ShapeKind = { tile, fit: square.fit };

/** A weave grid with bridges. Each has a cell at both ends of its tunnel, and neither is a bridge. */
export function withBridges(flat: Grid, bridges: Uint8Array): Grid {
  const through = (cell: number, side: number): number => {
    const next = flat.through(cell, side);
    return bridges[next] & (1 << side) ? flat.through(next, side) : next;
  };
  const inner = (cell: number): number => flat.inner(cell) & ~bridges[cell];
  return {
    ...flat,
    bridges,
    through,
    inner,
    neighbour: (cell, side) => (inner(cell) & (1 << side) ? through(cell, side) : -1),
    edge: (cell, side) => (bridges[cell] & (1 << side) ? [] : flat.edge(cell, side)),
  };
}

/** The cell that lies midway on a straight line between two that are two apart, or -1. */
export function cellBetween(grid: Tiling, from: number, to: number): number {
  const [fromRow, fromCol] = grid.place(from);
  const [toRow, toCol] = grid.place(to);
  const down = Math.abs(toRow - fromRow);
  const across = Math.abs(toCol - fromCol);
  const isLeap = grid.shape === 'weave' && down + across === 2 && down !== 1;
  return isLeap ? grid.rank((fromRow + toRow) / 2, (fromCol + toCol) / 2) : -1;
}
