import type { Command } from 'commander';
import { InputError, known } from '../../errors.js';
import { checkPath, readPath } from '../../maze/check-path.js';
import { gridText } from '../../maze/formats/character-grid.js';
import type { OpenOptions } from '../../maze/formats/index.js';
import { decodeText } from '../../maze/formats/text.js';
import { type Maze, placeName } from '../../maze/maze.js';
import { solidifyPath } from '../../maze/solidify.js';
import { SOLVERS, type SolverName, solve } from '../../maze/solvers/index.js';
import { counted } from '../../words.js';
import { examples, readingFlags } from '../flags.js';
import { builtInMazes, loadMaze, readInput } from '../input.js';
import { say, write } from '../say.js';

interface Flags extends OpenOptions {
  algorithm?: SolverName;
  check?: string;
  json?: boolean;
  quiet?: boolean;
}

const SIGNS = 'X ose';
const OTHER_NAMES: Record<string, string> = {
  'a*': 'astar',
  'a-star': 'astar',
  trémaux: 'tremaux',
  'breadth-first': 'bfs',
  'depth-first': 'dfs',
};

/** True if a path was found. */
function report(maze: Maze, algorithm: SolverName, { json, quiet }: Flags, name?: string): boolean {
  const { grid } = maze;
  const { outcome, path, visited } = solve(maze, algorithm);
  const moves = path && path.length - 1;
  if (json) {
    say(
      JSON.stringify({
        maze: name,
        rows: grid.rows,
        cols: grid.cols,
        algorithm,
        moves,
        path,
        visited: visited.length,
        outcome,
      }),
    );
    return path !== null;
  }
  const verdict = {
    found: `found a path of ${counted(moves ?? 0, 'move')}`,
    'no-path': 'found that there is no path',
    'gave-up': 'gave up: it came back to where it began. Another solver may find a way',
  }[outcome];
  if (!quiet && grid.shape === 'square') write(gridText(maze, SIGNS, path ?? []));
  else if (!quiet && path)
    say(
      `A ${grid.shape} maze cannot be drawn in text. The path, as row,column:\n${path.map((cell) => placeName(grid, cell)).join(' ')}`,
    );
  say(
    `${name ? `${name}: ` : ''}${SOLVERS[algorithm].title} ${verdict} (${counted(visited.length, 'cell')} visited).${name && !quiet ? '\n' : ''}`,
  );
  return path !== null;
}

/** True if the path is right. */
async function check(maze: Maze, file: string, { json, quiet }: Flags): Promise<boolean> {
  const { grid } = maze;
  const path = readPath(decodeText(await readInput(file)), grid);
  const faults = checkPath(maze, path);
  const fewest = (solve(maze).path?.length ?? 0) - 1;
  const moves = path.length - 1;
  if (json)
    say(
      JSON.stringify({
        rows: grid.rows,
        cols: grid.cols,
        valid: faults.length === 0,
        moves,
        fewest: fewest < 0 ? null : fewest,
        faults,
      }),
    );
  else {
    if (!quiet && grid.shape === 'square') {
      const jumps = new Set(faults.filter(({ kind }) => kind === 'jump').map(({ step }) => step));
      const squaresOf = (step: number): number[] =>
        solidifyPath(maze, path.slice(jumps.has(step) ? step : Math.max(0, step - 1), step + 1)).slice(
          maze.solid ? -1 : -2,
        );
      const ends = new Set([maze.start ?? 0, ...maze.goals].flatMap((cell) => solidifyPath(maze, [cell])));
      const marks = path
        .flatMap((_, step) => squaresOf(step))
        .filter((square) => !ends.has(square))
        .map((square): [number, string] => [square, 'o']);
      for (const { kind, step } of faults) if (kind === 'repeat') marks.push([squaresOf(step).at(-1) ?? 0, 'R']);
      for (const { kind, step } of faults) if (kind === 'wall') marks.push([squaresOf(step)[0], 'G']);
      write(gridText(maze, SIGNS, [], marks));
    }
    if (!quiet) for (const { message } of faults) say(message);
    const shortest = moves === fewest ? 'the fewest possible' : `where the fewest possible is ${fewest}`;
    say(
      faults.length > 0
        ? `The path is wrong: ${counted(faults.length, 'fault')}.`
        : `The path is right: ${counted(moves, 'move')}, ${shortest}.`,
    );
  }
  return faults.length === 0;
}

async function run(name: string | undefined, flags: Flags): Promise<void> {
  if (name === undefined) {
    if (flags.check || flags.start || flags.end)
      throw new InputError('--check, --start and --end need a maze. Name a file, a code or a built-in maze.');
    for (const [builtIn, file] of builtInMazes()) {
      const maze = await loadMaze(file, {});
      for (const algorithm of flags.algorithm ? [flags.algorithm] : (['dfs', 'bfs'] as const))
        report(maze, algorithm, flags, builtIn);
    }
    return;
  }
  if (name === '-' && flags.check === '-')
    throw new InputError('The maze and the path cannot both come from standard input.');
  const maze = await loadMaze(name, flags);
  if (!(flags.check ? await check(maze, flags.check, flags) : report(maze, flags.algorithm ?? 'bfs', flags)))
    process.exitCode = 1;
}

export function define(command: Command): void {
  command
    .description('find the way through a maze, or check your own')
    .argument('[maze]', 'a file, a code, a built-in maze or - (default: both searches on all the built-in mazes)')
    .option('--algorithm <NAME>', `${Object.keys(SOLVERS).join(', ')} (default: bfs)`, (name) =>
      known(SOLVERS, OTHER_NAMES[name.toLowerCase()] ?? name, 'solver'),
    );
  readingFlags(command)
    .option('--check <PATHFILE>', 'judge a path: ranks, or a row,column pair on each line')
    .option('--quiet', 'the verdict only')
    .option('--json', 'a JSON line')
    .action(run);
  examples(command, 'small-maze --algorithm dfs', 'room.map --start 1,4 --end 7,6 --json');
}
