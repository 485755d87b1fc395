import { expect, test } from 'vitest';
import mazeModule from '../../modules/maze/index.js';
import { MAZE_DEFAULTS } from '../../modules/maze/options.js';
import { decodeCode, LABELS, mazeFromCode, PICTURES, themesFor } from '../../src/index.js';
import { composed } from '../support/modules.js';

/** What a box's button gives, one maze after another. */
function recipes(options, count, first = 4800, today = undefined, more = undefined) {
  return Array.from({ length: count }, (_, i) => {
    const { code, maze } = composed(mazeModule, options, first + i, today, more);
    return { ...decodeCode(code), code, cell: maze.cell };
  });
}
const kindOf = ({ shape, goal, crayon, silhouette, reveal, rule }) =>
  rule
    ? rule
    : crayon
      ? 'crayon'
      : reveal
        ? 'reveal'
        : silhouette
          ? 'silhouette'
          : goal && shape !== 'circle'
            ? 'centre'
            : shape;
const shareOf = (all, kinds) => all.filter((each) => kinds.includes(kindOf(each))).length / all.length;

test.each([384, 576])(
  'on %i dots with no settings, labels and kinds come round, and a pencil fits',
  { tags: 'long' },
  (width) => {
    const all = recipes({}, 144, 0, undefined, { paper: { width, dotsPerMm: 8, grain: 1 } });
    for (const level of LABELS.keys()) expect(all.filter((each) => each.level === level)).toHaveLength(12);
    expect(new Set(all.map(kindOf)).size).toBe(12);
    expect(shareOf(all, ['silhouette', 'reveal'])).toBeGreaterThanOrEqual(1 / 3);
    expect(shareOf(all, ['letters', 'collect', 'jump'])).toSatisfy((share) => share > 0.21 && share < 0.3);
    expect(new Set(all.flatMap(({ silhouette }) => silhouette ?? [])).size).toBeGreaterThanOrEqual(
      Object.keys(PICTURES).length - 2,
    );
    const leastMm = ({ level, shape }) =>
      level <= 4 ? 3 : level <= 8 || width > 384 || shape !== 'square' ? 2.25 : 1.5;
    expect(
      all.filter((each) => each.cell < 8 * leastMm(each) || (each.rule && (each.cell < 32 || each.level === 0))),
    ).toEqual([]);
  },
);

test('a picture that is named, and cannot reach its label in cells that a pencil fits, is labelled easier', () => {
  const all = recipes({ silhouette: 'star', difficulty: ['no sweat', 'hurt me'] }, 11);
  expect(all.filter(({ level, cell }) => cell < (level <= 4 ? 24 : 18))).toEqual([]);
});

test('a maze into the middle has hexagons only while they are large', () => {
  const shapes = { ...Object.fromEntries(Object.keys(MAZE_DEFAULTS.shapes).map((kind) => [kind, 0])), centre: 1 };
  const shapesAt = (difficulty) => new Set(recipes({ difficulty, shapes }, 4).map(({ shape }) => shape));
  expect(shapesAt([0.2, 0.3])).toEqual(new Set(['square', 'hex']));
  expect(shapesAt([0.62, 0.66])).toEqual(new Set(['square']));
});

test('a kind whose weight is 0 never comes', () => {
  const shapes = { weave: 0, silhouette: 0, centre: 0, letters: 0, collect: 0 };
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
  expect(new Set(inJuly.map(({ silhouette }) => silhouette))).toSatisfy(
    (all) => all.size > 6 && !all.has('snowman') && !all.has('pumpkin'),
  );
  expect(mazeFromCode('AKPW-NFJS-G85Y')).toMatchObject({ silhouette: 'tree', theme: 'ghost' });
});

test('a hidden picture from the button is a third of its maze or more, in cells that a child can colour', () => {
  const all = recipes({ difficulty: ['time consuming', 'challenging'], shapes: { reveal: 1e6 } }, 12);
  const hidden = all.filter(({ reveal }) => reveal);
  expect(new Set(hidden.map(({ reveal }) => reveal)).size).toBeGreaterThanOrEqual(8);
  for (const { code, cell } of hidden) {
    const { picture } = mazeFromCode(code);
    expect(picture.filter(Boolean).length / picture.length).toSatisfy((share) => share > 1 / 3 && share < 0.65);
    expect(cell / 8).toBeGreaterThanOrEqual(2.25);
  }
});
