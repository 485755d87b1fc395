import { availableParallelism } from 'node:os';
import { phrase } from '../base/phrase.js';
import { sideTowards } from '../maze/grids/grid.js';
import type { Maze } from '../maze/maze.js';
import { Arena } from '../maze/mice/arena.js';
import type { MouseName } from '../maze/mice/index.js';
import { Run } from '../maze/mice/run.js';
import type { Entrant } from './entrants.js';
import { type Outcome, Referee, type Rules } from './referee.js';
import { type Confinement, type Runner, Workspace } from './workspace.js';

export interface Course {
  name: string;
  maze: Maze;
}

export interface Result extends Outcome {
  maze: string;
  /** Where it went, as an SVG path in cells. */
  trail: string;
}

export interface Standing {
  /** Equals share a place. */
  place: number;
  mouse: string;
  builtIn: boolean;
  /** False if it could not be built or started. It then comes after all that ran. */
  started: boolean;
  /** The file that starts it, and a sentence about that if others could have. */
  main?: string;
  choice?: string;
  found: number;
  /** The sum over all the mazes. */
  score: number;
  mazes: Result[];
}

export interface Plan extends Rules, Confinement {
  seed: number;
  /** Whether the trails are wanted. */
  trails: boolean;
  onProgress(ended: number, runs: number): void;
}

/** Does tasks in their order, as many at once as there are cores. */
async function onAllCores<Done>(tasks: readonly (() => Promise<Done>)[]): Promise<Done[]> {
  const done: Done[] = [];
  const waiting: Iterable<[number, () => Promise<Done>]> = tasks.entries();
  const work = async (): Promise<void> => {
    for (const [i, task] of waiting) done[i] = await task();
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return done;
}

async function heat({ name, maze }: Course, plan: Plan, play: Runner): Promise<Result> {
  const referee = new Referee(maze, plan);
  const strokes = new Set<string>();
  if (plan.trails) referee.robot.onStep = (from, to): void => void strokes.add(`M${[from, to].sort().join(' ')}`);
  const outcome = await play(referee);
  return { maze: name, ...outcome, trail: [...strokes].join('') };
}

/** A built-in mouse steers the same robot, a cell at a time, so it is scored as a program is. */
function steer(referee: Referee, mouse: MouseName, seed: number): Outcome {
  const { robot } = referee;
  const run = new Run(new Arena(robot.maze), mouse, `${seed} ${mouse} 0`);
  while (run.state === 'running' && !referee.isOver) {
    const from = run.cell;
    run.advance(1);
    if (run.cell === from) break;
    const rights = (sideTowards(robot.maze.grid, from, run.cell) - robot.heading / 2) & 3;
    for (const line of [...(rights === 3 ? ['turnLeft'] : Array(rights).fill('turnRight')), 'moveForward'])
      if (!referee.isOver) referee.hear(line);
  }
  referee.verdict ??= phrase('It gave up, sure that it could not arrive.');
  return referee.outcome;
}

/** Mice are ranked first by mazes solved, since on a large maze an arrival can score worse than no arrival. */
function ranked(rows: readonly Pick<Standing, 'mouse' | 'builtIn' | 'main' | 'choice' | 'mazes'>[]): Standing[] {
  const totals = rows.map(({ mazes, ...who }) => ({
    ...who,
    started: mazes.some(({ started }) => started !== false),
    found: mazes.filter(({ found }) => found).length,
    score: Math.round(100 * mazes.reduce((sum, { score }) => sum + score, 0)) / 100,
    mazes,
  }));
  type Total = Omit<Standing, 'place'>;
  const order = (a: Total, b: Total): number =>
    Number(b.started) - Number(a.started) || b.found - a.found || a.score - b.score;
  return totals.sort(order).map((row) => ({ place: 1 + totals.findIndex((each) => order(each, row) === 0), ...row }));
}

/** Runs every mouse on every maze, once. */
export async function tournament(
  entrants: readonly Entrant[],
  marks: readonly MouseName[],
  courses: readonly Course[],
  plan: Plan,
): Promise<Standing[]> {
  const workspace = new Workspace(plan);
  try {
    const plays = [
      ...(await onAllCores(entrants.map((entrant) => () => workspace.prepare(entrant)))),
      ...marks.map(
        (mouse) =>
          async (referee: Referee): Promise<Outcome> =>
            steer(referee, mouse, plan.seed),
      ),
    ];
    let ended = 0;
    const results = await onAllCores(
      plays.flatMap((play) =>
        courses.map(
          (course) => () =>
            heat(course, plan, play).finally(() => plan.onProgress(++ended, plays.length * courses.length)),
        ),
      ),
    );
    return ranked(
      [...entrants.map(({ name }) => name), ...marks].map((mouse, i) => ({
        mouse,
        builtIn: i >= entrants.length,
        main: entrants[i]?.main,
        choice: entrants[i]?.choice,
        mazes: results.slice(i * courses.length, (i + 1) * courses.length),
      })),
    );
  } finally {
    workspace.close();
  }
}
