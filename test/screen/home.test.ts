import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import sirv from 'sirv';
import { expect, onTestFinished, test } from 'vitest';
import { decodeCode } from '../../src/index.js';
import { useChromium } from '../support/chromium.js';
import { daemonWith, spawnDaemon, spawnDaemonWith, startDaemon } from '../support/daemon.js';
import { folderWithModules, SUMS, TEXT } from '../support/modules.js';
import { pinOf } from '../support/owner.js';

const open = useChromium();

test('three pictures print a crayon maze, a picture and a hard maze; for under-fives only the first is left', async () => {
  const daemon = await startDaemon();
  const page = await open(daemon.url);
  for (const [i, kind] of ['crayon', 'picture', 'hard'].entries()) {
    await page.choose(`Print a ${kind} maze`);
    await expect.poll(async () => (await daemon.get('status')).totals.printed).toBe(i + 1);
    // A pause ends the burst of taps.
    await page.waitForTimeout(1100);
  }
  const [hard, picture, crayon] = (await daemon.get('receipts')).map(({ code }) => decodeCode(code));
  expect([crayon.crayon, Boolean(picture.silhouette), hard.level >= 9]).toEqual([true, true, true]);

  await page.choose('Owner', ...pinOf(daemon), 'Log in', 'The button', 'Under 5', 'Save');
  await page.getByText('Saved.', { exact: true }).waitFor();
  for (const _ of [1, 2, 3]) expect(decodeCode((await daemon.print()).code).crayon).toBe(true);
  await page.goto(daemon.url);
  await expect.poll(() => page.locator('.quick button').count()).toBe(1);
});

test("an outsider's module has its presets in the Print dialog, and its name and answer key on Home", async () => {
  const cwd = folderWithModules({ sums: SUMS, joke: `title: '<b>Joke</b>', compose: () => ({ ${TEXT} })` });
  const daemon = await startDaemon([], cwd);
  const page = await open(daemon.url, { hasTouch: true });
  const tap = page.choose;
  await tap('Print', 'Hard sums');
  await page
    .getByAltText(/^Sums hard S\d+/)
    .first()
    .waitFor();
  await tap('Answer key');
  await expect.poll(() => daemon.get('receipts')).toMatchObject([{ state: 'printed', facts: { solution: true } }, {}]);
  const [key, puzzle] = await daemon.get('receipts');
  expect(key.code).toBe(puzzle.code);
  await sleep(1000);
  await tap('Print', '<b>Joke</b>');
  await page.button('Answer key').waitFor({ state: 'detached' });
});

test('a module that fails is named on Home, until a reload mends it', async () => {
  const daemon = await spawnDaemonWith('[modules.maze]\nmask = "pumpkin.png"');
  const page = await open(daemon.url);
  await page.shows('Maze is not printing');
  await page.shows('"pumpkin.png" cannot be drawn as a maze');
  writeFileSync(`${daemon.cwd}/mazebox.toml`, '[modules.eight-ball]\nweight = 0');
  await daemon.reload();
  await page.shows('printer ready');
  await page.shows('Out comes a new Maze');
});

test('it reconnects by itself when the daemon restarts', async () => {
  const daemon = await spawnDaemon();
  const page = await open(daemon.url);
  await page.shows('printer ready');
  daemon.child.kill('SIGKILL');
  await page.shows('Reconnecting');
  const again = await spawnDaemon(['--port', new URL(daemon.url).port], { cwd: daemon.cwd });
  const { facts } = await again.press({ module: 'eight-ball' });
  await page.getByAltText(facts.answer).first().waitFor();
  await page.shows('printer ready');
});

test('left alone the kiosk returns home and shows mice running, and Play this maze opens theirs', async () => {
  const daemon = await daemonWith('[screen]\nidle_seconds = 2');
  const { code } = (await daemon.print({ module: 'maze' })).maze;
  const page = await open(`${daemon.url}/?kiosk=1#${code}`);
  const idleRace = page.getByRole('img', { name: 'Mice running' });
  await expect.poll(() => new URL(page.url()).hash).toBe('');
  const before = await idleRace.screenshot();
  await expect.poll(async () => before.equals(await idleRace.screenshot())).toBe(false);
  await page.choose('Play this maze');
  await page.cell();
  const played = new URL(page.url()).hash.slice(1);
  expect([played === code, decodeCode(played)]).toMatchObject([false, { rows: 9, cols: 8, algorithm: 'growing-tree' }]);
});

test('with a token set, Print asks for it, and says when it is wrong', async () => {
  const daemon = await daemonWith('[server]\ntoken = "open-sesame"');
  const page = await open(daemon.url);
  await page.choose('Print', 'Ask the 8-Ball');
  await page.getByLabel('Token', { exact: true }).fill('open-barley');
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').getByText("That is not the box's token.").waitFor();
  await page.getByLabel('Token', { exact: true }).fill('open-sesame');
  await page.keyboard.press('Enter');
  await expect.poll(() => daemon.get('receipts')).toMatchObject([{ module: 'eight-ball' }]);
});

test("the same build works as a static site in a folder, from a receipt's QR code, without the printing", async () => {
  const files = sirv('dist/screen');
  const server = createServer((request, response) =>
    files(
      Object.assign(request, {
        url: request.url.replace(/^\/mazes|.*/, (start) => (start === '/mazes' ? '' : '/none')),
      }),
      response,
    ),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const page = await open(`http://127.0.0.1:${server.address().port}/mazes/#648P-J6KD-MX03`);
  await page.shows('TRIVIAL');
  await page.choose('File');
  expect(await page.getByRole('button', { name: /Print/ }).count()).toBe(0);
  await page.choose('Close', 'Home');
  await page.shows('Find the way!');
  expect(await page.button('Print').count()).toBe(0);
  await (await open(page.url(), { locale: 'de-CH' })).shows('Finde den Weg!');
});
