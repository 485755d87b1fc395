import type { Command } from 'commander';
import { rate } from '../../maze/difficulty/rate.js';
import type { OpenOptions } from '../../maze/formats/index.js';
import { hasOwnMoves } from '../../maze/rules/rule.js';
import { examples, readingFlags } from '../flags.js';
import { loadMaze } from '../input.js';
import { say } from '../stdout.js';
import { table } from '../table.js';

async function run(name: string, flags: OpenOptions & { json?: boolean }): Promise<void> {
  const maze = await loadMaze(name, flags);
  const rating = rate(maze);
  if (!rating) throw new Error('There is no path from the start to the end, so the maze cannot be rated.');
  const { shape, rows, cols } = maze.grid;
  const { label, level, effort, ...all } = rating;
  const statistics = hasOwnMoves(maze) ? { rule: String(maze.rule?.name), cells: all.cells, moves: all.moves } : all;
  if (flags.json) return say(JSON.stringify({ shape, rows, cols, label, level, effort, ...statistics }));
  say(`${label} (${level + 1} of 12), with an effort of ${effort}. That is a model's figure, not timed on people.\n`);
  say(
    table(
      Object.entries({ shape, rows, cols, ...statistics }).map(([key, value]) => [
        key.replace(/[A-Z]/g, ' $&').toLowerCase(),
        value,
      ]),
    ),
  );
}

export function define(command: Command): void {
  command
    .description('tell how hard a maze is: its label, its effort and its statistics')
    .argument('<maze>', 'a file, a code, a built-in maze or -');
  examples(readingFlags(command).option('--json', 'a JSON line').action(run), 'contest-16x16');
}
