import { type Maze, openNeighbours, Random } from 'mazebox';

// A second model of a person solving, to judge the labels by. It shares no code with the model that
// chooses the mazes: that one adds up expected costs on a tree, and this one moves a pencil and times it.

interface Person {
  /** The cells that they can see along a branch. */
  sight: number;
  /** How often they take the branch that points at their target. */
  greed: number;
  /** The moves after which they change to the other end. */
  patience: number;
}

function endsWithin(maze: Maze, from: number, cell: number, sight: number, wanted: Set<number>): boolean {
  if (wanted.has(cell)) return false;
  const onward = openNeighbours(maze, cell).filter((next) => next !== from);
  return onward.length === 0 || (sight > 1 && onward.every((next) => endsWithin(maze, cell, next, sight - 1, wanted)));
}

function pencilTime(maze: Maze, person: Person, random: Random): number {
  const { grid } = maze;
  const ends = [maze.start ?? 0, maze.goals[0]];
  const trails = ends.map((cell) => [cell]);
  const marked = ends.map((cell) => new Set([cell]));
  let time = 0;
  for (let moves = 0; ; moves++) {
    const end = Math.floor(moves / person.patience) % 2;
    const trail = trails[end];
    const mine = marked[end];
    const theirs = marked[1 - end];
    const cell = trail[trail.length - 1];
    const ways = openNeighbours(maze, cell).filter(
      (next) => !mine.has(next) && !endsWithin(maze, cell, next, person.sight, theirs),
    );
    if (ways.length === 0) {
      trail.pop();
      time += 0.3;
      continue;
    }
    const [targetX, targetY] = grid.centre(ends[1 - end]);
    const away = (next: number): number => Math.hypot(grid.centre(next)[0] - targetX, grid.centre(next)[1] - targetY);
    const next = random.chance(person.greed) ? ways.sort((a, b) => away(a) - away(b))[0] : random.pick(ways);
    const [[ax, ay], [bx, by], [cx, cy]] = [trail.at(-2) ?? cell, cell, next].map((at) => grid.centre(at));
    const turned = Math.abs((bx - ax) * (cy - by) - (by - ay) * (cx - bx)) > 0.3;
    time += 1 + (turned ? 0.8 : 0) + (ways.length > 1 ? 2 : 0);
    if (theirs.has(next)) return time;
    mine.add(next);
    trail.push(next);
  }
}

/** The mean time of a panel of simulated people. Half of them work from both ends. */
export function judge(maze: Maze, people = 16): number {
  const random = new Random(maze.code ?? '');
  let total = 0;
  for (let i = 0; i < people; i++) {
    const patience = i % 2 ? random.between(10, 60) : Number.POSITIVE_INFINITY;
    total += pencilTime(maze, { sight: random.between(1, 5), greed: random.between(40, 90) / 100, patience }, random);
  }
  return total / people;
}

/** Of all pairs of mazes whose labels are `gap` apart, the share in which the harder label has the lower score. */
export function wrongOrder(scores: readonly (readonly number[])[], gap: number): number {
  let wrong = 0;
  let pairs = 0;
  for (let level = 0; level + gap < scores.length; level++) {
    for (const easier of scores[level]) wrong += scores[level + gap].filter((harder) => harder <= easier).length;
    pairs += scores[level].length * scores[level + gap].length;
  }
  return wrong / pairs;
}
