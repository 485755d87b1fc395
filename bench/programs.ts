import assert from 'node:assert';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generate, type Maze, writeMaze } from 'mazebox';
import { Referee } from '../src/programs/referee.js';
import { runProgram } from '../src/programs/run-program.js';
import { inTurn, ratio, time } from './measure.js';

/** Answers each question from a list, and knows nothing of mazes. */
async function bareLoop(command: string, answers: readonly string[]): Promise<number> {
  const child = spawn('sh', ['-c', `exec ${command}`]);
  let given = 0;
  let rest = '';
  child.stdout.on('data', (bytes: Buffer) => {
    const lines = (rest + bytes).split('\n');
    rest = lines.pop() as string;
    for (const line of lines) {
      if (line.startsWith('set')) continue;
      if (given < answers.length) child.stdin.write(`${answers[given++]}\n`);
      else child.kill('SIGKILL');
    }
  });
  await once(child, 'close');
  return given;
}

/** The answers that a program gets on its way. */
function answersTo(command: string, maze: Maze): string[] {
  const folder = mkdtempSync(join(tmpdir(), 'mazebox-bench-'));
  const file = join(folder, 'answers');
  const program = `while read a; do echo $a >> ${file}; echo $a; done | ${command}`;
  spawnSync(process.execPath, ['dist/bin/mazebox.cjs', 'mice', '-', '--runs', '1', '--trust', '--program', program], {
    input: writeMaze(maze, 'json'),
  });
  const answers = readFileSync(file, 'utf8').trim().split('\n');
  rmSync(folder, { recursive: true });
  return answers;
}

export async function programs(): Promise<void> {
  const square = (side: number): Maze =>
    generate({ shape: 'square', rows: side, cols: side, algorithm: 'wilson', seed: 1 });
  const cases: [string, Maze][] = [
    ['node examples/mice/left-paw.mjs', square(60)],
    ['python3 examples/mice/downhill.py', { ...square(16), start: 240, goals: [119, 120, 135, 136] }],
  ];
  for (const [command, maze] of cases) {
    const answers = answersTo(command, maze);
    const [ours, bare] = await inTurn(
      5,
      () =>
        time(
          1,
          () => runProgram({ argv: ['sh', '-c', command] }, new Referee(maze, { timeout: 60 })),
          ({ found }) => assert(found),
        ),
      () =>
        time(
          1,
          () => bareLoop(command, answers),
          (given) => assert.equal(given, answers.length),
        ),
    );
    ratio(`${command} / a bare loop`, ours, bare, `ms, ${answers.length} answers`, { atMost: 1.5 });
  }
}
