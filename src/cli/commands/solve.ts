import type { Command } from 'commander';
import { known, UsageError } from '../../base/errors.js';
import { counted } from '../../base/plural.js';
import { gridText } from '../../maze/formats/character-grid.js';
import type { OpenOptions } from '../../maze/formats/index.js';
import { type Maze, placeName } from '../../maze/maze.js';
import { hasOwnMoves } from '../../maze/rules/rule.js';
import { SOLVERS, type SolverName, solve } from '../../maze/solvers/index.js';
import { examples, READING_FLAGS, readingFlags, refuseUnless, refuseWith } from '../flags.js';
import { builtInMazes, loadMaze } from '../input.js';
import { type MarkingFlags, markPaths, SIGNS } from '../marking.js';
import { say, write } from '../stdout.js';

interface Flags extends OpenOptions, MarkingFlags {
  check?: string;
  trace?: boolean;
}

const OTHER_NAMES: Record<string, string> = {
  'a*': 'astar',
  'a-star': 'astar',
  trémaux: 'tremaux',
  'breadth-first': 'bfs',
  'depth-first': 'dfs',
};

/** True if a path was found. */
function report(maze: Maze, algorithm: SolverName, { json, quiet, trace }: Flags, name?: string): boolean {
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
        order: trace && [...visited],
      }),
    );
    return path !== null;
  }
  const verdict = {
    found: `found a path of ${counted(moves ?? 0, 'move')}`,
    'no-path': 'found that there is no path',
    'gave-up': hasOwnMoves(maze)
      ? 'gave up: there are too many ways to try'
      : 'gave up: it came back to where it began. Another solver may find a way',
  }[outcome];
  if (!quiet && grid.shape === 'square' && !maze.rule) write(gridText(maze, SIGNS, path ?? []));
  else if (!quiet && path)
    say(
      `A ${maze.rule?.name ?? grid.shape} maze cannot be drawn in text. The path, as row,column:\n${path.map((cell) => placeName(grid, cell)).join(' ')}`,
    );
  if (trace)
    say(`The order of visiting, as row,column:\n${Array.from(visited, (cell) => placeName(grid, cell)).join(' ')}`);
  say(
    `${name ? `${name}: ` : ''}${SOLVERS[algorithm].title} ${verdict} (${counted(visited.length, 'cell')} visited).${name && !quiet ? '\n' : ''}`,
  );
  return path !== null;
}

async function run(name: string | undefined, flags: Flags): Promise<void> {
  refuseWith(flags, 'json', ['csv']);
  refuseWith(flags, 'check', ['trace']);
  if (!flags.check && (flags.csv || flags.zeroBased)) throw new UsageError('--csv and --zero-based need --check.');
  if (name === undefined) {
    refuseUnless(false, flags, ['check', ...READING_FLAGS], 'needs a maze. Name a file, a code or a built-in maze');
    for (const [builtIn, file] of builtInMazes()) {
      const maze = await loadMaze(file, {});
      for (const algorithm of flags.algorithm ? [flags.algorithm] : (['dfs', 'bfs'] as const))
        report(maze, algorithm, flags, builtIn);
    }
    return;
  }
  if (name === '-' && flags.check === '-')
    throw new UsageError('The maze and the path cannot both come from standard input.');
  const maze = await loadMaze(name, flags);
  if (!(flags.check ? await markPaths(maze, flags.check, flags) : report(maze, flags.algorithm ?? 'bfs', flags)))
    process.exitCode = 1;
}

export function define(command: Command): void {
  command
    .description('find the way through a maze, or check your own')
    .argument('[maze]', 'a file, a code, a built-in maze or - (default: both searches on all the built-in mazes)')
    .option(
      '--algorithm <NAME>',
      `${Object.keys(SOLVERS).join(', ')} (default: bfs). With --check, one that finds a shortest path demands that`,
      (name) => known(SOLVERS, OTHER_NAMES[name.toLowerCase()] ?? name, 'solver'),
    );
  readingFlags(command)
    .option('--check <FILE|DIR>', 'judge a path, or a folder of them: ranks, row,column pairs or directions')
    .option('--trace', 'also give the cells in the order of visiting')
    .option('--zero-based', "the path's rows and columns count from 0")
    .option('--csv', 'the marks, for a spreadsheet')
    .option('--quiet', 'the verdict only')
    .option('--json', 'a JSON line')
    .action(run);
  examples(command, 'small-maze --algorithm dfs', 'room.map --start 1,4 --end 7,6 --json');
}
