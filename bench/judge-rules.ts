import { type Maze, openNeighbours, Random } from 'mazebox';

// Second solvers for mazes with a rule. They are written from the rules as a receipt states them, and share no code
// with the engine's search or its models of effort.

export function jumpsFrom({ grid: { rows, cols }, rule }: Maze, cell: number): number[] {
  const far = rule?.name === 'jump' ? rule.numbers[cell] : 0;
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

/** Where a line can go next without using a cell twice. It ends at the goal. */
function onward(maze: Maze, way: number[]): number[] {
  const cell = way[way.length - 1];
  if (cell === maze.goals[0]) return [];
  const moves = maze.rule?.name === 'jump' ? jumpsFrom(maze, cell) : openNeighbours(maze, cell);
  return moves.filter((next) => !way.includes(next));
}

function wins({ rule, goals }: Maze, way: number[]): boolean {
  return way.at(-1) === goals[0] && (rule?.name !== 'collect' || rule.items.every((item) => way.includes(item)));
}

/** The moves that someone takes who tries at random, and starts again when she is stuck. */
function movesByTrial(maze: Maze, random: Random): number {
  for (let moves = 0; ; ) {
    const way = [maze.start ?? 0];
    for (let next = onward(maze, way); next.length > 0; next = onward(maze, way)) way.push(random.pick(next));
    moves += way.length - 1;
    if (wins(maze, way)) return moves;
  }
}

/** The moves that someone takes who tries at random, and goes back to her last choice when she is stuck. */
function movesByBacktracking(maze: Maze, random: Random): number {
  let moves = 0;
  const leadsToWin = (way: number[]): boolean => {
    const choices = Int32Array.from(onward(maze, way));
    random.shuffle(choices);
    return (
      wins(maze, way) ||
      choices.some((next) => {
        moves++;
        return leadsToWin([...way, next]);
      })
    );
  };
  leadsToWin([maze.start ?? 0]);
  return moves;
}

/** The mean moves of several tries. A line of jumps is hard to retrace on paper, so that solver starts again instead. */
export function judgeRule(maze: Maze, tries = 30): number {
  const random = new Random(maze.code ?? '');
  const movesOf = maze.rule?.name === 'jump' ? movesByTrial : movesByBacktracking;
  let total = 0;
  for (let i = 0; i < tries; i++) total += movesOf(maze, random);
  return total / tries;
}
