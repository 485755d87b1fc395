import { plain } from '../../base/errors.js';
import type { Grid } from '../grids/grid.js';

const LONGEST_TEXT = 10;
/** mms's letters. A capital is the darker shade. */
const COLOUR_LETTERS = 'kbacgorvwyBCAGORVY';

function put<Key, Value>(map: Map<Key, Value>, key: Key, value: Value | undefined): boolean {
  if (map.get(key) === value) return false;
  if (value === undefined) map.delete(key);
  else map.set(key, value);
  return true;
}

function wipe(map: Map<number, string>): boolean {
  const had = map.size > 0;
  map.clear();
  return had;
}

/** The walls, colours and text that a program has set, by rank. They are only shown. */
export class Markings {
  /** By rank × 4 + side. A wall between two cells is kept under the lower rank. */
  readonly walls = new Map<number, true>();
  readonly colours = new Map<number, string>();
  readonly texts = new Map<number, string>();

  constructor(private readonly grid: Grid) {}

  private wall(cell: number, letter: string, stands: true | undefined): boolean {
    const side = letter.length === 1 ? 'nesw'.indexOf(letter.toLowerCase()) : -1;
    if (side < 0) return false;
    const other = this.grid.neighbour(cell, side);
    return put(this.walls, other >= 0 && other < cell ? 4 * other + (side ^ 2) : 4 * cell + side, stands);
  }

  /** Applies a line of the protocol. Returns whether it changed anything. */
  obey(line: string): boolean {
    if (line === 'clearAllColor') return wipe(this.colours);
    if (line === 'clearAllText') return wipe(this.texts);
    const [, command, x, y, rest = ''] = /^(\w+) +(\d+) +(\d+)(?: +(.*))?$/.exec(line) ?? [];
    const cell = command ? this.grid.rank(this.grid.rows - 1 - Number(y), Number(x)) : -1;
    if (cell < 0) return false;
    switch (command) {
      case 'setWall':
        return this.wall(cell, rest, true);
      case 'clearWall':
        return this.wall(cell, rest, undefined);
      case 'setColor':
        return rest.length === 1 && COLOUR_LETTERS.includes(rest) && put(this.colours, cell, rest);
      case 'clearColor':
        return put(this.colours, cell, undefined);
      case 'setText':
        return put(this.texts, cell, plain(rest.slice(0, LONGEST_TEXT)) || undefined);
      case 'clearText':
        return put(this.texts, cell, undefined);
      default:
        return false;
    }
  }
}
