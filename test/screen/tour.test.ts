// A short tour of the screen: a child's press and game, an empty roll, and a change by the owner.
import { expect, test } from 'vitest';
import { mazeFromCode, solve } from '../../src/index.js';
import { BOX_NAME, useChromium } from '../support/chromium.js';
import { daemonWith, startDaemon } from '../support/daemon.js';
import { arrowFor, movesOf } from '../support/mazes.js';
import { openOwnersPage, PHONE } from '../support/owners-page.js';
import { networkPrinter } from '../support/paper.js';

const open = useChromium();

test('a press appears, and its maze is played to the end by keyboard, with a best time that is kept', async () => {
  const daemon = await startDaemon();
  const page = await open(daemon.url);
  await page.shows('Press the button!');
  const { code } = (await daemon.press({ difficulty: 0.1 })).maze;
  await page.getByRole('region', { name: 'The latest receipt' }).getByAltText(code).waitFor();
  await page.choose('Play this maze');
  const maze = mazeFromCode(code);
  const { path } = solve(maze);
  expect([await page.cell(), new URL(page.url()).hash]).toEqual([maze.start, `#${code}`]);
  const letters = { ArrowUp: 'w', ArrowLeft: 'a', ArrowDown: 'S', ArrowRight: 'd' };
  for (const [i, move] of movesOf(maze, path).entries())
    await page.keyboard.press(i % 2 ? arrowFor(move) : letters[arrowFor(move)]);
  await page.shows(`${path.length - 1} moves. The fewest possible is ${path.length - 1}.`);
  await page.shows('new best time');
  await page.reload();
  await page.getByRole('term').getByText('Best').waitFor();
  await page.keyboard.press('Escape');
  await page.shows('Press the button!');
});

test('when the roll runs out, the screen says what to do, shows a refusal, and clears by itself', async () => {
  const printer = await networkPrinter();
  const daemon = await startDaemon(['--printer', printer.uri]);
  const page = await open(daemon.url);
  await page.shows('Printer ready');
  printer.cause('paper-out');
  await page.shows('Put in a new roll');
  await page.choose('Print', 'EXPERT');
  await page.shows('Waiting…');
  await page.choose('Print', 'Surprise me');
  await page.getByRole('alert').getByText('One receipt is waiting already').waitFor();
  printer.clearFaults();
  await page.shows('Printer ready');
  await expect.poll(() => daemon.get('receipts')).toMatchObject([{ state: 'printed', maze: { label: 'EXPERT' } }]);
});

test('from a phone, she makes the mazes easy and stops the 8-Ball, and is told that the line is not private', async () => {
  const daemon = await daemonWith(`[server]\nnames = ["${BOX_NAME}"]\ntoken = "for-printing"`);
  const page = await openOwnersPage(open, daemon, PHONE, daemon.url.replace('127.0.0.1', BOX_NAME));
  await page.shows('not encrypted');
  await page.choose('The button');
  await page.menu('Difficulty to', page.card('Maze')).selectOption({ label: 'NO SWEAT' });
  await page.tapOn(page.card('8-Ball').getByRole('button', { name: 'How often: less' }));
  await page.shows('The button never prints it');
  await page.save();
  for (const _ of [1, 2, 3])
    expect((await daemon.endOf(await daemon.press({}, { Authorization: 'Bearer for-printing' }))).label).toMatch(
      /TRIVIAL|NO SWEAT/,
    );
  await page.tapOn(page.card('Maze').getByRole('button', { name: 'How often: less' }));
  await page.choose('Save');
  await page.shows('Everything is set to 0, so a press would have nothing to print');
  await page.choose('Cancel');
  expect([await page.text('How often').first().inputValue(), await page.button('Save').isDisabled()]).toEqual([
    '1',
    true,
  ]);
});
