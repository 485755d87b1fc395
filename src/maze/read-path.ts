import { UsageError } from '../base/errors.js';
import { asPhrase } from '../base/phrase.js';
import { checkPath } from './check-path.js';
import { startOf } from './ends.js';
import { checkTextSize } from './formats/size-check.js';
import { isNumbers, type Line, lineError, linesOf } from './formats/text.js';
import type { Grid } from './grids/grid.js';
import type { Maze } from './maze.js';
import { movesOf } from './rules/moves.js';

/** Each in the order of a square's sides. */
const DIRECTIONS = ['north up n u ↑', 'east right e r →', 'south down s d ↓', 'west left w l ←'].map((names) =>
  names.split(' '),
);
const DIRECTION = new RegExp(
  DIRECTIONS.flat()
    .sort((a, b) => b.length - a.length)
    .join('|'),
  'g',
);
const COLUMN_FIRST = /^\W*col(umn)?s?\W+rows?\W*$/i;
const LABEL = /^\s*(\p{L}[^:=[\]]{0,60})[:=](?!>)/u;

/** What follows "Path:" or "Step 3:" is part of the path. What follows another label, such as "Length:", is not. */
function unlabelled({ number, text }: Line): Line {
  const [label, words] = LABEL.exec(text) ?? [];
  if (!label) return { number, text };
  const rest = text.slice(label.length);
  const isPath = /path|route|solution|way|answer|directions|moves|step/i.test(words) && !/^\s*\d+\D*$/.test(rest);
  return { number, text: isPath ? rest : '' };
}

function contentOf(text: string): Line[] {
  const inJson = /"path"\s*:\s*(\[[\d\s,.[\]-]*\])/.exec(text)?.[1];
  if (inJson === undefined) checkTextSize(text);
  return linesOf((inJson ?? text).replace(/np\.int\d+\((\d+)\)|^```.*/gm, '$1')).map(unlabelled);
}

/** Reads the numbers as ranks, and as pairs if they are. `odd` is the first entry that is no pair, where most are. */
function numbersIn(lines: readonly Line[]): { ranks: number[]; pairs?: number[][]; odd?: number[] } {
  const plain = lines
    .map(({ number, text }) => ({ number, text: text.replace(/[[\](){}→]|[-=]+>|\.0+\b/g, ' ') }))
    .filter((line) => /[^\s,]/.test(line.text));
  // A title is passed over. A line with a number in one of its cells is no title.
  const body = plain.slice(
    Math.max(
      0,
      plain.findIndex((line) => isNumbers(line.text) || line.text.split(/[,;\t]/).some(isNumbers)),
    ),
  );
  const stray = body.find((line) => !isNumbers(line.text));
  if (stray)
    throw lineError(
      stray,
      asPhrase('a path is a list of ranks, of row,column pairs, or of directions such as N E S W'),
    );
  const numbers = (words: string): number[] => words.match(/-?\d+/g)?.map(Number) ?? [];
  const joined = body.map((line) => line.text).join(' ');
  const written = lines.flatMap(({ number, text }) => (number >= body[0]?.number ? text : [])).join('\n');
  const groupings = [
    body.map((line) => line.text),
    written.replace(/\.0+\b/g, '').match(/[[({][^[\](){}]*[\])}]/g) ?? [],
    joined.trim().split(/\s+/),
    written.split(/[-=]+>|[→\n]/).filter((part) => part.trim()),
  ];
  const ranks = numbers(joined);
  const whole = groupings
    .map((groups) => groups.map(numbers))
    .filter((groups) => groups.length > 1 && groups.flat().length === ranks.length);
  const isPair = (group: number[]): boolean => group.length === 2;
  const odd = whole.find((groups) => 2 * groups.filter(isPair).length > groups.length)?.find((group) => !isPair(group));
  return { ranks, pairs: whole.find((groups) => groups.every(isPair)), odd };
}

function cellsAt(pairs: readonly number[][], grid: Grid, first: number): number[] {
  return pairs.map(([row, col]) => {
    const cell = grid.rank(row - first, col - first);
    if (cell >= 0) return cell;
    const hint = first === 1 && row * col === 0 ? ' If these count from 0, add --zero-based.' : '';
    throw new UsageError(`The path's cell ${row},${col} is off the map. Rows and columns count from ${first}.${hint}`);
  });
}

/** The sides that a path of letters or words goes through, after any title. */
function directionsIn(lines: readonly Line[]): number[] | undefined {
  const texts = lines
    .map(({ text }) =>
      text
        .toLowerCase()
        .replace(/[-=]+>|[\s,;.'"[\]()-]/g, ' ')
        .trim(),
    )
    .filter(Boolean);
  const isDirections = (text: string): boolean => text.replace(DIRECTION, '').trim() === '';
  const body = texts.slice(
    texts.length > 1 && !isDirections(texts[0]) && /\p{L}{2}.* \p{L}{2}|^path$/u.test(texts[0]) ? 1 : 0,
  );
  if (body.length === 0 || !body.every(isDirections)) return undefined;
  const joined = body.join(' ');
  // Between letters, an arrow only sets them apart.
  const words = (/[a-z]/.test(joined) ? joined.replaceAll('→', ' ') : joined).match(DIRECTION) ?? [];
  return words.map((word) => DIRECTIONS.findIndex((names) => names.includes(word)));
}

function walk(maze: Maze, sides: readonly number[]): number[] {
  const { grid } = maze;
  if (grid.shape !== 'square') throw new UsageError('Directions can describe a path in a square maze only.');
  const path = [startOf(maze)];
  for (const side of sides) {
    // A step through a wall is followed, so that it can be marked as a fault.
    const next =
      maze.rule?.name === 'jump' ? movesOf(maze).after(path, side) : grid.neighbour(path[path.length - 1], side);
    if (next < 0) throw new UsageError(`Move ${path.length} of the path leaves the map.`);
    path.push(next);
  }
  return path;
}

/** Reads a path: ranks, `row,column` pairs counted from 1, or what `solve --json` prints. */
export function readPath(text: string, grid: Grid): number[] {
  const { ranks, pairs } = numbersIn(contentOf(text));
  return pairs ? cellsAt(pairs, grid, 1) : ranks;
}

export interface Answer {
  path: number[];
  zeroBased: boolean;
}

/**
 * The same, or directions from the start. Pairs count from 0 if that is asked for, or puts the first on the start.
 * They have the column first if that is asked for, or a heading says so.
 */
export function readAnswer(text: string, maze: Maze, fromZero = false, columnFirst = false): Answer {
  const lines = contentOf(text);
  const sides = directionsIn(lines);
  if (sides) return { path: walk(maze, sides), zeroBased: false };
  const { ranks, pairs, odd } = numbersIn(lines);
  if (!pairs && odd && checkPath(maze, ranks).length > 0)
    throw new UsageError(`The path is written in pairs, but "${odd.slice(0, 6)}" is not a row and a column.`);
  if (!pairs) return { path: ranks, zeroBased: false };
  if (columnFirst || lines.some((line) => COLUMN_FIRST.test(line.text))) for (const pair of pairs) pair.reverse();
  const zeroBased = fromZero || maze.grid.rank(pairs[0][0], pairs[0][1]) === startOf(maze);
  return { path: cellsAt(pairs, maze.grid, zeroBased ? 0 : 1), zeroBased };
}
