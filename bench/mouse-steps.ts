import assert from 'node:assert';
import { Arena, generate, type Maze, openNeighbours, Run } from 'mazebox';
import { ratio, report, time } from './measure.js';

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
    const running = (mouse: 'clueless' | 'flood-fill') => (): Run => {
      const run = new Run(arena, mouse, 1);
      run.advance(STEPS);
      return run;
    };
    // After an even number of steps, a walker is an even way from the start.
    const checkParity = (cell: number): void => assert.equal(maze.grid.fewestMoves(cell, arena.start) % 2, 0);
    const ours = await time(7, running('clueless'), (run) => checkParity(run.cell));
    ratio(
      `${side}×${side}: a bare random walk / clueless mouse`,
      (await time(7, plainWalk(maze), checkParity)) / 2,
      ours / 2,
      'ns a step',
    );
    let units = 0;
    const ms = await time(3, running('flood-fill'), (run) => {
      assert.equal(run.state, 'fed');
      units = run.time;
    });
    report(`${side}×${side}: a step of the flood-fill mouse`, (ms * 1000) / units, ' µs', `${units} steps`);
  }
}
