import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generate, solidify, solve } from 'mazebox';
import { blankDots, flipDot } from '../src/paper/dots.js';
import { dotsToPng } from '../src/paper/png.js';
import { inTurn, ratio, report } from './measure.js';
import { inScratchFolder, MAIN, withPeak } from './running.js';

/** The peak resident megabytes of a command, and the JSON that it prints. */
function peakOf(folder: string, ...args: string[]): { mb: number; json: Record<string, unknown> } {
  const { mb, stdout } = withPeak([...args, '--json'], folder);
  return { mb, json: JSON.parse(stdout) };
}

function solvePng(folder: string, side: number): number {
  const thin = generate({ shape: 'square', rows: side >> 1, cols: side >> 1, algorithm: 'kruskal', seed: 1 });
  const dots = blankDots(side, side);
  for (const [cell, wall] of solidify(thin).solid.entries())
    if (wall) flipDot(dots, cell % side, Math.floor(cell / side));
  writeFileSync(join(folder, 'maze.png'), dotsToPng(dots));
  const { mb, json } = peakOf(folder, 'solve', 'maze.png');
  assert.equal(json.moves, 2 * Number(solve(thin).path?.length));
  return mb;
}

function printScroll(folder: string, mm: number): number {
  const { mb, json } = peakOf(
    folder,
    'print',
    'maze',
    '--difficulty',
    '1',
    '--length',
    String(mm),
    '--printer',
    'file:out',
    '--state',
    '.',
  );
  assert(json.state === 'sent' && Number(json.mm) > mm);
  return mb;
}

export async function memory(): Promise<void> {
  await inScratchFolder(async (folder) => {
    report('solve, a 2001×2001 PNG', solvePng(folder, 2001), ' MB', '', { atMost: 300 });
    ratio('solve, ten times the cells (4743² / 1501²)', solvePng(folder, 4743), solvePng(folder, 1501), 'MB', {
      atMost: 10,
    });
    ratio('print, a scroll of 3 m / one of 0.3 m', printScroll(folder, 3000), printScroll(folder, 300), 'MB');
  });
}

export async function startUp(): Promise<void> {
  await inScratchFolder(async (cwd) => {
    writeFileSync(join(cwd, 'empty.js'), '');
    writeFileSync(join(cwd, 'small.txt'), 'S.#\n#.#\n#.E\n');
    const ms = (args: string[], says: RegExp): number => {
      const start = performance.now();
      assert.match(execFileSync(process.execPath, args, { cwd, env: {}, encoding: 'utf8' }), says);
      return performance.now() - start;
    };
    const [ours, empty] = await inTurn(
      41,
      () => ms([MAIN, 'solve', 'small.txt'], /4 moves/),
      () => ms(['empty.js'], /^$/),
    );
    ratio('solve, a small file / an empty Node program', ours, empty, 'ms', { atMost: 2 });
  });
}
