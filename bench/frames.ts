import assert from 'node:assert';
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { generate, writeMaze } from 'mazebox';
import { chromium, type Page } from 'playwright-core';
import { chromiumPath } from '../scripts/chromium.js';
import { packagePath } from '../src/base/paths.js';
import { figure, ratio, report } from './measure.js';
import { withDaemon } from './running.js';

const MICE = ['clueless', 'short-sighted', 'long-sighted', 'nosy', 'systematic', 'wall-follower', 'flood-fill'];
const FRAMES = 180;

/** Chromium's own count of script time, over frames in each of which all 100 mice move. */
async function scriptMs(page: Page, side: number): Promise<number> {
  const text = writeMaze(
    generate({ shape: 'square', rows: side, cols: side, algorithm: 'backtracker', seed: 1 }),
    'posts',
  );
  await page.getByRole('button', { name: 'File' }).click();
  await page.getByRole('button', { name: 'Open' }).click();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: `side-${side}`, mimeType: 'text/plain', buffer: Buffer.from(text) });
  await page.getByText(`side-${side}`).waitFor();
  for (let i = 0; i < 100; i++) {
    await page.getByLabel('Mouse', { exact: true }).selectOption(MICE[i % MICE.length]);
    await page.getByRole('button', { name: 'Add mouse' }).dispatchEvent('click');
  }
  await page.getByLabel('Speed').fill('7');
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const seconds = async (): Promise<number> =>
    Number((await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ScriptDuration')?.value);
  const before = await seconds();
  await page.evaluate(async (frames) => {
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  }, FRAMES);
  const ms = (((await seconds()) - before) * 1000) / FRAMES;
  const counts = await page.locator('.standing').allTextContents();
  assert(counts.length === 100 && counts.every((count) => Number.parseInt(count, 10) >= FRAMES));
  return ms;
}

export async function frames(): Promise<void> {
  const assets = packagePath('dist/screen/assets');
  const sizes = readdirSync(assets)
    .filter((name) => name.endsWith('.js') && !name.startsWith('owner'))
    .map((name) => gzipSync(readFileSync(`${assets}/${name}`)).length / 1000);
  report(
    "JavaScript without the owner's page, compressed",
    sizes.reduce((sum, size) => sum + size),
    ' kB',
    sizes.map(figure).join(' + '),
    { atMost: 100 },
  );
  await withDaemon([], async ({ url }) => {
    const browser = await chromium.launch({
      executablePath: chromiumPath(),
      args: ['--disable-background-networking'],
    });
    try {
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
      await page.goto(`${url}/#mice`);
      const usual = await scriptMs(page, 200);
      report('script a frame, 100 mice on 200×200', usual, ' ms', '', { atMost: 4 });
      ratio('ten times the cells', await scriptMs(page, 632), usual, 'ms');
    } finally {
      await browser.close();
    }
  });
}
