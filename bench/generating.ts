import assert from 'node:assert';
import { flood, type GeneratorName, generate, type Maze, solidify, solidMaze } from 'mazebox';
import { Map as RotMap } from 'rot-js';
import { ratio, time } from './measure.js';

const PAIRS = [
  ['eller', RotMap.EllerMaze],
  ['recursive-division', RotMap.DividedMaze],
] as const;

/** Every cell can be reached, and there is no loop. */
function checkPerfect(maze: Maze, cells: number): void {
  const { cols } = maze.grid;
  assert.equal(flood(maze, [cols + 1]).visited.length, 2 * cells - 1);
}

function timeOurs(algorithm: GeneratorName, side: number, runs: number): Promise<number> {
  const make = (): Maze => generate({ shape: 'square', rows: side, cols: side, algorithm, seed: 1 });
  return time(runs, make, (maze) => checkPerfect(solidify({ ...maze, doors: [] }), side * side));
}

function timeRot(Generator: (typeof PAIRS)[number][1], side: number, runs: number): Promise<number> {
  const squares = 2 * side + 1;
  const make = (): Uint8Array => {
    const solid = new Uint8Array(squares * squares);
    new Generator(squares, squares).create((x, y, wall) => {
      solid[y * squares + x] = wall;
    });
    return solid;
  };
  return time(runs, make, (solid) => checkPerfect(solidMaze(squares, squares, solid), side * side));
}

export async function generating(): Promise<void> {
  for (const [algorithm, Generator] of PAIRS) {
    const ours = await timeOurs(algorithm, 500, 15);
    const tenfold = await timeOurs(algorithm, 1581, 3);
    ratio(`${algorithm}, 500×500: rot-js / mazebox`, await timeRot(Generator, 500, 7), ours, 'ms', { atLeast: 2 });
    ratio(`${algorithm}, 1581×1581: rot-js / mazebox`, await timeRot(Generator, 1581, 1), tenfold, 'ms', {
      atLeast: 2,
    });
    ratio('ten times the cells', tenfold, ours, 'ms');
  }
}
