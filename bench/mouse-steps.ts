import assert from 'node:assert';
import { Arena, generate, type Maze, openNeighbours, Run } from 'mazebox';
import { figure, median, ratio, report, time } from './measure.js';

const STEPS = 2_000_000;

/** The obvious random walk: a list of neighbours for each cell, and Math.random. */
function plainWalk(maze: Maze): () => number {
  const lists = Array.from(maze.open, (_, cell) => openNeighbours(maze, cell));
  return () => {
    let cell = maze.start ?? 0;
    for (let step = 0; step < STEPS; step++) cell = lists[cell][Math.floor(Math.random() * lists[cell].length)];
    return cell;
  };
}

export async function mouseSteps(): Promise<void> {
  for (const side of [200, 632]) {
    const maze = generate({ shape: 'square', rows: side, cols: side, algorithm: 'backtracker', seed: 1 });
    const arena = new Arena(maze);
    const running = (): Run => {
      const run = new Run(arena, 'clueless', 1);
      run.advance(STEPS);
      return run;
    };
    // After an even number of steps, a walker is an even way from the start.
    const checkParity = (cell: number): void => assert.equal(maze.grid.fewestMoves(cell, arena.start) % 2, 0);
    const ours = await time(7, running, (run) => checkParity(run.cell));
    ratio(
      `${side}×${side}: a bare random walk / clueless mouse`,
      (await time(7, plainWalk(maze), checkParity)) / 2,
      ours / 2,
      'ns a step',
    );
  }
  for (const algorithm of ['backtracker', 'kruskal'] as const) {
    const times: number[] = [];
    for (let seed = 1; seed <= 9; seed++) {
      const run = new Run(
        new Arena(generate({ shape: 'square', rows: 500, cols: 500, algorithm, seed })),
        'flood-fill',
        1,
      );
      times.push(
        await time(
          1,
          () => run.advance(STEPS),
          () => assert.equal(run.state, 'fed'),
        ),
      );
    }
    const from = `the slowest of nine mazes; median ${figure(median(times))} ms`;
    report(`500×500, ${algorithm}: the flood-fill mouse`, Math.max(...times), ' ms', from, { atMost: 1000 });
  }
}
