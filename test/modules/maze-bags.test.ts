import { expect, test } from 'vitest';
import mazeModule from '../../modules/maze/index.js';
import { MAZE_DEFAULTS } from '../../modules/maze/options.js';
import { decodeCode, LABELS, mazeFromCode, PICTURES, themesFor } from '../../src/index.js';
import { composed } from '../support/modules.js';

/** What a box's button gives, one maze after another. */
function recipes(options, count, first = 4800, today = undefined) {
  return Array.from({ length: count }, (_, i) => {
    const { code, maze } = composed(mazeModule, options, first + i, today);
    return { ...decodeCode(code), code, cell: maze.cell };
  });
}
const kindOf = ({ shape, goal, crayon, silhouette, reveal }) =>
  crayon ? 'crayon' : reveal ? 'reveal' : silhouette ? 'silhouette' : goal && shape !== 'circle' ? 'centre' : shape;
const shareOf = (all, kinds) => all.filter((each) => kinds.includes(kindOf(each))).length / all.length;

test('with no settings, labels, kinds and pictures all come round, and pictures come often', { tags: 'long' }, () => {
  const all = recipes({}, 72);
  for (const level of LABELS.keys())
    expect(Math.abs(all.filter((each) => each.level === level).length - 6)).toBeLessThanOrEqual(1);
  expect(new Set(all.map(kindOf)).size).toBe(9);
  for (let from = 0; from + 30 <= all.length; from++) {
    const sheet = all.slice(from, from + 30);
    expect(shareOf(sheet, ['silhouette', 'reveal'])).toBeGreaterThanOrEqual(1 / 4);
    expect(
      shareOf(
        sheet.filter(({ level }) => level <= 6),
        ['silhouette'],
      ),
    ).toBeGreaterThanOrEqual(1 / 3);
  }
  const silhouettes = all.flatMap(({ silhouette }) => silhouette ?? []);
  expect(new Set(silhouettes).size).toBeGreaterThanOrEqual(Object.keys(PICTURES).length - 1);
  expect(silhouettes.filter((name, i) => name === silhouettes[i - 1])).toEqual([]);
});

test('a maze into the middle has hexagons only while they are large', () => {
  const shapes = { ...Object.fromEntries(Object.keys(MAZE_DEFAULTS.shapes).map((kind) => [kind, 0])), centre: 1 };
  const shapesAt = (difficulty) => new Set(recipes({ difficulty, shapes }, 4).map(({ shape }) => shape));
  expect(shapesAt([0.2, 0.3])).toEqual(new Set(['square', 'hex']));
  expect(shapesAt([0.62, 0.66])).toEqual(new Set(['square']));
});

test('a kind whose weight is 0 never comes', () => {
  const shapes = { weave: 0, silhouette: 0, centre: 0 };
  expect(new Set(recipes({ difficulty: [0.2, 0.3], shapes }, 24).map(kindOf))).toEqual(
    new Set(['square', 'hex', 'triangle', 'circle']),
  );
});

test('most TRIVIAL mazes are for crayons, unless that kind has no weight', () => {
  const difficulty = ['trivial', 'trivial'];
  expect(shareOf(recipes({ difficulty }, 24), ['crayon'])).toBeGreaterThan(0.6);
  expect(shareOf(recipes({ difficulty, shapes: { crayon: 0 } }, 24), ['crayon'])).toBe(0);
});

test("a silhouette's story suits it, in season too, and a code keeps the theme that it has", () => {
  const options = { difficulty: ['no sweat', 'easy-peasy'], shapes: { silhouette: 1e6 } };
  for (const { silhouette, theme = 'mouse' } of recipes(options, 24)) expect(themesFor(silhouette)).toContain(theme);
  const inJuly = recipes({ ...options, theme: 'seasons' }, 12, 0, '2027-07-01');
  expect(new Set(inJuly.map(({ silhouette }) => silhouette))).toEqual(new Set(['heart', 'fish', 'balloon']));
  expect(mazeFromCode('AKPW-NFJS-G85Y')).toMatchObject({ silhouette: 'tree', theme: 'ghost' });
});

test('a hidden picture from the button is about half of its maze, in cells that a child can colour', () => {
  const all = recipes({ difficulty: ['time consuming', 'challenging'], shapes: { reveal: 1e6 } }, 12);
  const hidden = all.filter(({ reveal }) => reveal);
  expect(new Set(hidden.map(({ reveal }) => reveal)).size).toBeGreaterThanOrEqual(8);
  for (const { code, cell } of hidden) {
    const { picture } = mazeFromCode(code);
    expect(picture.filter(Boolean).length / picture.length).toSatisfy((share) => share > 0.4 && share < 0.65);
    expect(cell / 8).toBeGreaterThanOrEqual(2.3);
  }
});
