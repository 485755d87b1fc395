import { isTable } from '../../base/tables.js';
import { type Grid, isRectangle } from '../grids/grid.js';
import { MAX_ANSWER } from '../rules/riddles.js';
import { RULES, type Rule } from '../rules/rule.js';

const MAX_RIDDLE = 300;
const MAX_ITEMS = 20;

/** The rule in a JSON file, or undefined if it is not a sound one for the grid. */
export function readRule(given: unknown, grid: Grid): Rule | undefined {
  if (!isTable(given) || !isRectangle(grid) || Math.max(grid.rows, grid.cols) > RULES.letters.sides[1])
    return undefined;
  const { name, answer, letters, riddle, gaps, items, numbers } = given;
  const isBelow =
    (limit: number) =>
    (value: unknown): boolean =>
      Number.isInteger(value) && Number(value) >= 0 && Number(value) < limit;
  const isText = (value: unknown, most: number): value is string =>
    typeof value === 'string' && value !== '' && [...value].length <= most;
  if (
    name === 'collect' &&
    Array.isArray(items) &&
    items.length > 0 &&
    items.length <= MAX_ITEMS &&
    items.every(isBelow(grid.size))
  )
    return { name, items: [...new Set<number>(items)] };
  if (name === 'jump' && Array.isArray(numbers) && numbers.length === grid.size && numbers.every(isBelow(100)))
    return { name, numbers };
  if (name !== 'letters' || !isText(answer, MAX_ANSWER) || !isTable(letters)) return undefined;
  if (
    !Object.entries(letters).every(
      ([rank, letter]) => /^\d+$/.test(rank) && Number(rank) < grid.size && isText(letter, 1),
    )
  )
    return undefined;
  if (riddle !== undefined && !isText(riddle, MAX_RIDDLE)) return undefined;
  return {
    name,
    answer,
    letters: letters as Record<number, string>,
    riddle,
    ...(Array.isArray(gaps) && { gaps: gaps.filter(isBelow(MAX_ANSWER)) }),
  };
}
