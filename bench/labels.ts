import { LABELS, levelOf, Random } from 'mazebox';
import { MAZE_DEFAULTS } from '../modules/maze/options.js';
import { pickMaze } from '../modules/maze/pick.js';
import { judge, wrongOrder } from './judge.js';
import { median, ratio, report } from './measure.js';

const EACH = 40;
const TREATS = { square: 0, hex: 1, triangle: 1, circle: 1, silhouette: 1 };

/** The judge's scores of mazes as the button makes them, by label. */
function scores(width: number, shapes: typeof TREATS): number[][] {
  const random = new Random(width);
  return LABELS.map((label, level) =>
    Array.from({ length: EACH }, () => {
      let drawn = -1;
      while (levelOf(drawn) !== level) drawn = random.below(1001) / 1000;
      const options = { ...MAZE_DEFAULTS, shapes, difficulty: [drawn, drawn] as [number, number] };
      const { maze } = pickMaze({ random, paper: { width, dotsPerMm: 8, grain: 1 }, options, today: '' });
      if (maze.label !== label) throw new Error(`${maze.code} was to be ${label}, and is ${maze.label}.`);
      return judge(maze);
    }),
  );
}

export function labels(): void {
  for (const [paper, width] of [
    [58, 384],
    [80, 576],
  ]) {
    const squares = scores(width, { square: 1, hex: 0, triangle: 0, circle: 0, silhouette: 0 });
    const mixed = scores(width, TREATS).map((treats, level) => [...treats, ...squares[level]]);
    for (const [kind, all] of Object.entries({ squares, 'half of them treats': mixed })) {
      report(
        `${paper} mm, ${kind}: wrong, one label apart`,
        100 * wrongOrder(all, 1),
        '%',
        `${all[0].length} mazes a label`,
        { atMost: 2 },
      );
      report(`${paper} mm, ${kind}: wrong, two apart`, 100 * wrongOrder(all, 2), '%', '', { atMost: 0 });
    }
    ratio(`${paper} mm: HURT ME / TRIVIAL`, median(squares[11]), median(squares[0]), "of the judge's units", {
      atLeast: 40,
    });
  }
}
