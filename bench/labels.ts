import { generate, LABELS, levelOf, type Maze, Random, RULES, type RuleName, rate } from 'mazebox';
import { type Kind, MAZE_DEFAULTS } from '../modules/maze/options.js';
import { pickMaze } from '../modules/maze/pick.js';
import { judge, wrongOrder } from './judge.js';
import { judgeRule } from './judge-rules.js';
import { median, ratio, report } from './measure.js';

const EACH = 40;
const FIRST_HARD = LABELS.indexOf('CHALLENGING');
const KINDS = Object.keys(MAZE_DEFAULTS.shapes) as Kind[];
const RULE_NAMES = Object.keys(RULES) as RuleName[];

interface Sample {
  maze: Maze;
  score: number;
  ms: number;
}

/** Mazes as the button makes them, by label, when it always tries one kind first. A square stands in where that fails. */
function samples(width: number, kind: Kind): Sample[][] {
  const random = new Random(width);
  const shapes = { ...MAZE_DEFAULTS.shapes };
  for (const each of KINDS) shapes[each] = each === kind ? 1e9 : Number(each === 'square');
  return LABELS.map((label, level) =>
    Array.from({ length: EACH }, () => {
      let drawn = -1;
      while (levelOf(drawn) !== level) drawn = random.below(1001) / 1000;
      const options = { ...MAZE_DEFAULTS, shapes, difficulty: [drawn, drawn] as [number, number] };
      const start = performance.now();
      const { maze } = pickMaze({
        random,
        paper: { width, dotsPerMm: 8, grain: 1 },
        options,
        seed: random.below(2 ** 31),
        today: '',
      });
      const ms = performance.now() - start;
      if (maze.label !== label) throw new Error(`${maze.code} was to be ${label}, and is ${maze.label}.`);
      return { maze, score: maze.rule ? judgeRule(maze) : judge(maze), ms };
    }),
  );
}

function isPlain({ grid, doors, picture, crayon }: Maze): boolean {
  return grid.shape === 'square' && !grid.mask && doors.length === 2 && !picture && !crayon;
}

function reportKind(name: string, own: Sample[][], squares: Sample[][]): void {
  const scores = own.map((each, level) => [...new Set([...each, ...squares[level]])].map(({ score }) => score));
  const made = own.map((each) => each.filter(({ maze }) => !isPlain(maze)).length);
  const from = own === squares ? '' : `of ${EACH} a label, these were of the kind: ${made.join(' ')}`;
  report(`${name}: wrong, one label apart`, 100 * wrongOrder(scores, 1), '%', from, { atMost: 2 });
  report(`${name}: wrong, two apart`, 100 * wrongOrder(scores, 2), '%', '', { atMost: 0 });
  // A hidden picture's way is long, so the rule on wrong turnings is not for that kind.
  const hard = own.slice(FIRST_HARD).flatMap((each) => each.filter(({ maze }) => !maze.picture));
  const shares = hard.map(({ maze }) => 100 * (rate(maze)?.wrongShare ?? 0));
  report(`${name}: least on wrong turnings`, Math.min(...shares), '%', `median ${median(shares).toFixed(0)}%`, {
    atLeast: 60,
  });
  reportTime(name, own);
}

/** A rule's scores are in moves, so they are compared only with each other. */
function reportRule(name: string, all: Sample[][]): void {
  const own = all.map((each) => each.filter(({ maze }) => maze.rule)).filter((each) => each.length > 0);
  const scores = own.map((each) => each.map(({ score }) => score));
  const medians = `medians: ${scores.map((each) => median(each).toFixed(0)).join(' ')}`;
  report(`${name}: wrong, one label apart`, 100 * wrongOrder(scores, 1), '%', medians);
  report(`${name}: wrong, two apart`, 100 * wrongOrder(scores, 2), '%', `of ${own.flat().length} mazes`);
  reportTime(name, own);
}

function reportTime(name: string, own: Sample[][]): void {
  const times = own.flat().map(({ ms }) => ms);
  report(`${name}: slowest choice`, Math.max(...times), ' ms', `median ${median(times).toFixed(0)} ms`, {
    atMost: 1000,
  });
}

export function labels(): void {
  for (const [paper, width] of [
    [58, 384],
    [80, 576],
  ]) {
    const squares = samples(width, 'square');
    for (const rule of RULE_NAMES) reportRule(`${paper} mm, ${rule}`, samples(width, rule));
    for (const kind of KINDS.filter((each) => !(each in RULES)))
      reportKind(`${paper} mm, ${kind}`, kind === 'square' ? squares : samples(width, kind), squares);
    const [easiest, hardest] = [squares[0], squares[11]].map((each) => median(each.map(({ score }) => score)));
    ratio(`${paper} mm: HURT ME / TRIVIAL`, hardest, easiest, "of the judge's units", { atLeast: 40 });
    const unchosen = squares[11].map(({ maze: { grid } }, seed) =>
      judge(generate({ shape: 'square', rows: grid.rows, cols: grid.cols, algorithm: 'backtracker', seed })),
    );
    ratio(`${paper} mm: HURT ME / a backtracker's of its size`, hardest, median(unchosen), "of the judge's units");
  }
}
