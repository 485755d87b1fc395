import { InputError, known, messageOf, plain } from '../../base/errors.js';
import { type Phrase, phrase, withTechnical } from '../../base/phrase.js';
import { PICTURES } from '../art/pictures.js';
import { THEMES } from '../art/themes.js';
import { decodeCode } from '../code.js';
import { LABELS } from '../difficulty/labels.js';
import { generate, mazeFromCode } from '../generate.js';
import { type Grid, isRectangle, sideTowards } from '../grids/grid.js';
import { createGrid, SHAPES } from '../grids/index.js';
import { cellBetween, EAST_WEST, NORTH_SOUTH, withBridges } from '../grids/weave.js';
import { checkSize } from '../limits.js';
import { type Door, isOpen, type Maze, openNeighbours, solidMaze, toggleSide, walledMaze } from '../maze.js';
import type { Format, Source } from './format.js';
import { readRule } from './json-rule.js';
import { checkDepth, countText } from './size-check.js';

const FORMAT = 'mazebox-maze';
/** A maze with no rule is written as version 1. One with a rule is version 2, which an older reader refuses. */
const VERSION = 2;
const NOT_OURS = phrase('This is no maze: it is JSON without "format": "{format}".', { format: FORMAT });
const SMALL = 1_000_000;

function fault(cause: Phrase): InputError {
  return new InputError(phrase('The maze JSON is faulty: {cause}.', { cause }));
}

function listOf(value: unknown, field: string): unknown[] {
  if (value === undefined || value === null) return [];
  if (!Array.isArray(value)) throw fault(phrase('"{field}" must be a list', { field }));
  return value;
}

function cellIn(grid: Grid, value: unknown, field: string): number {
  if (Number.isInteger(value) && Number(value) >= 0 && Number(value) < grid.size) return Number(value);
  throw fault(
    phrase('"{field}" names a cell that is off the map, whose ranks run from 0 to {size}', {
      field,
      size: grid.size - 1,
    }),
  );
}

function gridOf(
  { shape = 'square', rows, cols, mask, solid }: Record<string, unknown>,
  checkRoom: Source['checkRoom'],
): Grid {
  if (typeof rows !== 'number' || typeof cols !== 'number') throw fault(phrase('"rows" and "cols" must be numbers'));
  if (typeof shape !== 'string') throw fault(phrase('"shape" must be a name'));
  const kind = known(SHAPES, shape, 'shape');
  if (Number.isInteger(rows) && Number.isInteger(cols)) checkRoom?.(SHAPES[kind].tile(rows, cols), solid !== undefined);
  if (mask === undefined) return createGrid(kind, rows, cols);
  return createGrid(kind, rows, cols, () => bitsOf(mask, 'mask', rows * cols));
}

function bitsOf(rows: unknown, field: string, count: number): Uint8Array {
  const bits = listOf(rows, field)
    .map((row) => (typeof row === 'string' ? row : '?'))
    .join('');
  if (bits.length !== count || /[^01]/.test(bits))
    throw fault(phrase('"{field}" must have a 0 or 1 for each cell, a row a string', { field }));
  return Uint8Array.from(bits, Number);
}

/** A weave's bridges are the cells that its passages leap over. */
function bridged(flat: Grid, passages: number[][]): Grid {
  const bridges = new Uint8Array(flat.size);
  for (const [from, to] of passages) {
    const cell = cellBetween(flat, from, to);
    if (cell >= 0) bridges[cell] |= flat.place(from)[0] === flat.place(to)[0] ? EAST_WEST : NORTH_SOUTH;
  }
  for (const [cell, tunnel] of bridges.entries()) {
    const touches = [0, 1, 2, 3].some((side) => tunnel & (1 << side) && bridges[flat.through(cell, side)]);
    if (touches || tunnel === (EAST_WEST | NORTH_SOUTH))
      throw fault(phrase('the tunnel under {cell} ends at a bridge, or crosses another tunnel', { cell }));
  }
  return withBridges(flat, bridges);
}

function wallsOf(flat: Grid, fields: Record<string, unknown>): Maze {
  if (fields.solid !== undefined) {
    if (!isRectangle(flat)) throw fault(phrase('only a plain square maze can have "solid" squares'));
    const solid = new Uint8Array(flat.size);
    for (const cell of listOf(fields.solid, 'solid')) solid[cellIn(flat, cell, 'solid')] = 1;
    return solidMaze(flat.rows, flat.cols, solid);
  }
  if (!Array.isArray(fields.passages)) throw fault(phrase('"passages" must be a list'));
  const passages = fields.passages.map((passage) =>
    [0, 1].map((i) => cellIn(flat, listOf(passage, 'passages')[i], 'passages')),
  );
  const grid = flat.shape === 'weave' ? bridged(flat, passages) : flat;
  const maze = walledMaze(grid);
  for (const [from, to] of passages) {
    const side = sideTowards(grid, from, to);
    if (side < 0) throw fault(phrase('a passage joins {from} and {to}, which are not neighbours', { from, to }));
    if (!isOpen(maze, from, side)) toggleSide(grid, maze.open, from, side);
  }
  const doors = listOf(fields.doors, 'doors').map((door): Door => {
    const [rank, side] = listOf(door, 'doors');
    const cell = cellIn(grid, rank, 'doors');
    const isSide = typeof side === 'number' && Number.isInteger(side) && side >= 0 && side < grid.sides;
    if (!isSide || grid.neighbour(cell, side) >= 0 || grid.edge(cell, side).length === 0)
      throw fault(phrase('a door is not in the outer wall'));
    return [cell, side];
  });
  return { ...maze, doors };
}

/** The fields that affect only the drawing. A theme or a silhouette that this version does not know is ignored. */
function looksOf(
  grid: Grid,
  { theme, silhouette, doorways, picture, crayon, letters }: Record<string, unknown>,
): Partial<Maze> {
  return {
    ...(Object.hasOwn(THEMES, String(theme)) && { theme: theme as Maze['theme'] }),
    ...(Object.hasOwn(PICTURES, String(silhouette)) && { silhouette: silhouette as Maze['silhouette'] }),
    ...(doorways === true && { doorways }),
    ...(typeof letters === 'string' && { letters: bitsOf([letters], 'letters', grid.size) }),
    ...(crayon === true && isRectangle(grid) && { crayon }),
    ...(Array.isArray(picture) && isRectangle(grid) && { picture: bitsOf(picture, 'picture', grid.size) }),
  };
}

/** A file may have been edited since it got its code. */
function isMazeOf(code: string, maze: Maze): boolean {
  try {
    const recipe = decodeCode(code);
    const claimed = SHAPES[recipe.shape].tile(recipe.rows, recipe.cols);
    if (claimed.rows !== maze.grid.rows || claimed.cols !== maze.grid.cols) return false;
    const { grid, open, start, goals, rule } = generate(recipe);
    const facts = (...all: unknown[]): string => all.join(' ');
    return (
      facts(grid.shape, grid.cols, grid.size, start, goals) ===
        facts(maze.grid.shape, maze.grid.cols, maze.grid.size, maze.start, maze.goals) &&
      JSON.stringify(rule) === JSON.stringify(maze.rule) &&
      open.every((sides, cell) => sides === maze.open[cell])
    );
  } catch {
    return false;
  }
}

export function isJson(text: string): boolean {
  return /\{\s{0,999}""?\w{1,99}""?\s{0,999}:/.test(text);
}

/**
 * Parsing takes many times a text's own memory, so this throws for a large text that is far longer than its maze needs.
 */
function checkBulk(text: string): void {
  const counts = countText(text);
  checkDepth(counts);
  if (text.length < SMALL) return;
  if (!text.includes(FORMAT)) throw new InputError(NOT_OURS);
  const [rows, cols] = ['rows', 'cols'].map((key) =>
    Number(new RegExp(`"${key}"+\\s{0,9}:\\s{0,9}(\\d{1,9})`).exec(text)?.[1] ?? 1),
  );
  checkSize(rows, cols);
  // A list holds two numbers at least, and a cell has a few lists at most.
  if (
    counts.brackets > Math.min(5 * rows * cols, counts.commas * 0.6) + SMALL / 100 ||
    counts.commas > 16 * rows * cols + SMALL / 100
  )
    throw fault(phrase('it holds far more than a maze of {rows} × {cols} could', { rows, cols }));
}

/** The lines that are each a whole object. */
function countLines(text: string): number {
  let count = 0;
  for (const _line of text.matchAll(/^\{.*\}[ \t\r]*$/gm)) count++;
  return count;
}

function parse(text: string): Record<string, unknown> {
  const count = countLines(text);
  if (count > 1)
    throw new InputError(
      phrase('The file holds {count} mazes, one a line. Put the one you want in a file of its own.', { count }),
    );
  checkBulk(text);
  const body = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
  try {
    // A spreadsheet doubles the quotes in a cell.
    return JSON.parse(body.startsWith('{""') ? body.replaceAll('""', '"') : body);
  } catch (error) {
    throw fault(withTechnical(phrase('it is damaged, or cut short'), plain(messageOf(error))));
  }
}

function read({ text, checkRoom }: Source): Maze | null {
  if (!isJson(text)) return null;
  const fields = parse(text);
  if (fields.format !== FORMAT) throw new InputError(NOT_OURS);
  if (fields.version !== 1 && fields.version !== VERSION)
    throw new InputError(
      phrase('This maze JSON is not version 1 or {version}, which this mazebox reads. Update mazebox.', {
        version: VERSION,
      }),
    );
  const grid = gridOf(fields, checkRoom);
  const walls = wallsOf(grid, fields);
  const floor = (value: unknown, field: string): number => {
    const cell = cellIn(grid, value, field);
    if (walls.solid?.[cell]) throw fault(phrase('"{field}" is in a wall', { field }));
    return cell;
  };
  const looks = looksOf(grid, fields);
  const rule = walls.solid ? undefined : readRule(fields.rule, grid);
  if (!rule && (fields.rule ?? null) !== null) throw fault(phrase('its "rule" is unknown, or does not fit its cells'));
  const maze: Maze = {
    ...walls,
    ...looks,
    ...(rule && { rule }),
    start: (fields.start ?? null) === null ? null : floor(fields.start, 'start'),
    goals: [...new Set(listOf(fields.goals, 'goals').map((goal) => floor(goal, 'goals')))],
    label: LABELS.find((label) => label === fields.label) ?? null,
  };
  if (typeof fields.code !== 'string') return maze;
  return isMazeOf(fields.code, maze) ? { ...mazeFromCode(fields.code), ...looks } : { ...maze, label: null };
}

/** A JSON list with items for each cell, made a piece at a time because a large maze has millions. */
function perCell(grid: Grid, itemsOf: (cell: number) => string[]): string {
  const pieces: string[] = [];
  for (let first = 0; first < grid.size; first += 4096) {
    const piece = Array.from({ length: Math.min(4096, grid.size - first) }, (_, i) => itemsOf(first + i))
      .flat()
      .join();
    if (piece) pieces.push(piece);
  }
  return `[${pieces.join()}]`;
}

/** Past this, the text would be longer than a string can be. */
const MAX_CELLS = 10_000_000;

function write(maze: Maze, path?: readonly number[]): string {
  const { grid, solid, code, label, start, goals, doors, theme, silhouette } = maze;
  const { shape, rows, cols } = grid;
  if (grid.size > MAX_CELLS) throw new InputError(phrase('JSON holds at most 10 million cells. Use posts.'));
  const [mask, picture] = [grid.mask, maze.picture].map((bits) => bits?.join('').match(new RegExp(`.{${cols}}`, 'g')));
  const head = JSON.stringify({
    format: FORMAT,
    version: maze.rule ? VERSION : 1,
    code,
    shape,
    rows,
    cols,
    label,
    start,
    goals,
    doors,
    rule: maze.rule,
    mask,
    theme,
    crayon: maze.crayon,
    letters: maze.letters?.join(''),
    silhouette,
    doorways: maze.doorways,
    picture,
    path,
  });
  const centres = perCell(grid, (cell) => [`[${grid.centre(cell).map((n) => Math.round(n * 1000) / 1000)}]`]);
  const passages = perCell(grid, (cell) =>
    openNeighbours(maze, cell)
      .filter((next) => next > cell)
      .sort((a, b) => a - b)
      .map((next) => `[${cell},${next}]`),
  );
  const walls = solid ? `,"solid":${perCell(grid, (cell) => (solid[cell] ? [`${cell}`] : []))}` : '';
  return `${head.slice(0, -1)},"centres":${centres},"passages":${passages}${walls}}\n`;
}

export const json: Format = { title: 'JSON', extension: 'json', read, write, showsPath: true };
