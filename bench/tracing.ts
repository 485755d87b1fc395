import assert from 'node:assert';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generate, solve, writeMaze } from 'mazebox';
import sharp from 'sharp';
import { median, ratio, report } from './measure.js';
import { withPeak } from './running.js';

const RUNS = 3;

/** The whole command on a file: its seconds, its most memory in MB, and what it wrote. */
function measured(...args: string[]): { seconds: number; mb: number; stdout: string; status: number | null } {
  const runs = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    return { ...withPeak(args), seconds: (performance.now() - start) / 1000 };
  });
  return { ...runs[0], seconds: median(runs.map((run) => run.seconds)), mb: median(runs.map((run) => run.mb)) };
}

/** A turned, tinted JPEG of a maze, with about so many million pixels. */
async function photo(folder: string, side: number, megapixels: number): Promise<ReturnType<typeof measured>> {
  const maze = generate({ shape: 'square', rows: side, cols: side, algorithm: 'wilson', seed: 1 });
  const [width, height] = [4, 3].map((share) => Math.round(share * Math.sqrt((megapixels * 1e6) / 12)));
  const drawn = await sharp(Buffer.from(writeMaze({ ...maze, start: null, goals: [] }, 'svg')), {
    density: (72 * 0.9 * height) / (20 * side + 20),
  })
    .rotate(3, { background: '#ffffff' })
    .toBuffer();
  const file = join(folder, 'photo.jpg');
  await sharp({ create: { width, height, channels: 3, background: '#e8dcc0' } })
    .composite([{ input: drawn, blend: 'multiply' }])
    .jpeg({ quality: 85 })
    .toFile(file);
  const result = measured('solve', file, '--json');
  assert.equal(result.status, 0);
  assert.deepEqual(JSON.parse(result.stdout).path, solve(maze).path);
  return result;
}

export async function tracing(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'mazebox-bench-'));
  for (const side of [20, 200]) {
    const { seconds, mb } = await photo(folder, side, 12);
    report(`12 megapixels, ${side}×${side} cells`, seconds, ' s', '', { atMost: 3 });
    report('its memory', mb, ' MB', '', { atMost: 400 });
  }
  ratio('24 megapixels / 6', (await photo(folder, 20, 24)).seconds, (await photo(folder, 20, 6)).seconds, 's');
  const fine = join(folder, 'fine.png');
  const noisy = { type: 'gaussian', mean: 128, sigma: 90 } as const;
  await sharp({ create: { width: 4000, height: 3000, channels: 3, background: '#000', noise: noisy } }).toFile(fine);
  report('refusing 12 megapixels of coloured noise', measured('solve', fine).seconds, ' s', '', { atMost: 10 });
  const dark = join(folder, 'dark.jpg');
  const noise = { type: 'gaussian', mean: 80, sigma: 8 } as const;
  await sharp({ create: { width: 4000, height: 3000, channels: 3, background: '#000', noise } })
    .greyscale()
    .toFile(dark);
  const refusal = measured('solve', dark);
  assert.equal(refusal.status, 2);
  report('refusing a dark photo of 12 megapixels', refusal.seconds, ' s', '', { atMost: 3 });
  for (const [name, head, unit] of [
    ['one line of 0,', '', '0,'],
    ['prose', '', 'It was a dark and stormy night.\n'],
    ['a class list', 'Name,Surname,Grade\n', 'Ann,Example,4\n'],
    ['brackets in maze JSON', '{"format":"mazebox-maze","version":1,"passages":', '['],
  ]) {
    writeFileSync(join(folder, 'bad'), head + unit.repeat(60e6 / unit.length));
    const { seconds, mb, status } = measured('solve', join(folder, 'bad'));
    assert.equal(status, 2);
    report(`refusing 60 MB of ${name}`, seconds, ' s', '', { atMost: 2 });
    report('its memory', mb, ' MB', '', { atMost: 300 });
  }
  const svg = measured('generate', '--rows', '2000', '--cols', '2000', '-o', join(folder, 'large.svg'));
  report('writing a 2000×2000 SVG', svg.mb, ' MB');
  rmSync(folder, { recursive: true });
}
