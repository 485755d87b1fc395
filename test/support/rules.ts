import { chooseMaze, openNeighbours, Random } from '../../src/index.js';

export function ruledMaze(rule, level, seed, more = {}) {
  const room = { cell: 40, minCell: 12, maxHeight: 1008, widthAt: () => 360 };
  return chooseMaze({ ...room, rule, difficulty: level / 11, ...more }, new Random(seed)).maze;
}

// What follows is written from the rules as a receipt states them, and uses nothing of the engine's.

export function jumpsFrom({ grid: { rows, cols }, rule }, cell) {
  const far = rule.numbers[cell];
  const row = Math.floor(cell / cols);
  const col = cell % cols;
  const landings = [
    [row - far, col],
    [row, col + far],
    [row + far, col],
    [row, col - far],
  ];
  return landings.filter(([r, c]) => far > 0 && r >= 0 && r < rows && c >= 0 && c < cols).map(([r, c]) => r * cols + c);
}

/** Every shortest way from a cell to the goal. */
export function shortestJumps(maze, from = maze.start) {
  const seen = new Set([from]);
  for (let ways = [[from]]; ways.length > 0; ) {
    const won = ways.filter((way) => way.at(-1) === maze.goals[0]);
    if (won.length > 0) return won;
    ways = ways.flatMap((way) =>
      jumpsFrom(maze, way.at(-1))
        .filter((next) => !seen.has(next))
        .map((next) => [...way, next]),
    );
    for (const way of ways) seen.add(way.at(-1));
  }
  return [];
}

/** Every way through that uses no cell twice. */
export function allWays(maze, way = [maze.start]) {
  if (way.at(-1) === maze.goals[0]) return [way];
  return openNeighbours(maze, way.at(-1)).flatMap((next) => (way.includes(next) ? [] : allWays(maze, [...way, next])));
}

/** The moves that someone takes who tries at random, and remembers only the line that she is drawing. */
export function movesByTrial(maze, random) {
  const { rule, start, goals } = maze;
  let moves = 0;
  for (;;) {
    const way = [start];
    for (;;) {
      const cell = way.at(-1);
      if (cell === goals[0] && (rule.items ?? []).every((item) => way.includes(item))) return moves;
      const onward = (rule.numbers ? jumpsFrom(maze, cell) : openNeighbours(maze, cell)).filter(
        (next) => !way.includes(next),
      );
      if (onward.length === 0 || cell === goals[0]) break;
      way.push(random.pick(onward));
      moves++;
    }
  }
}

/** The moves that someone takes who tries at random, and goes back to her last choice when she is stuck. */
export function movesByBacktracking(maze, random, way = [maze.start], count = { moves: 0, isDone: false }) {
  const { rule, goals } = maze;
  const cell = way.at(-1);
  if (cell === goals[0]) count.isDone = (rule.items ?? []).every((item) => way.includes(item));
  const onward = Int32Array.from(
    cell === goals[0] ? [] : rule.numbers ? jumpsFrom(maze, cell) : openNeighbours(maze, cell),
  );
  random.shuffle(onward);
  for (const next of onward) {
    if (count.isDone || way.includes(next)) continue;
    count.moves++;
    movesByBacktracking(maze, random, [...way, next], count);
  }
  return count.moves;
}
