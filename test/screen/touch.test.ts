import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { mazeFromCode, readMaze, solve } from '../../src/index.js';
import { useChromium } from '../support/chromium.js';
import { startDaemon } from '../support/daemon.js';
import { arrowFor, movesOf } from '../support/mazes.js';

const open = useChromium();
const SMALL = { viewport: { width: 480, height: 320 } };
const movesShown = async (page) => Number(await page.getByRole('definition').first().textContent());

async function walk(page, maze, path) {
  await page.cell();
  for (const move of movesOf(maze, path)) await page.keyboard.press(arrowFor(move));
}

describe('a tap is for what its finger saw', () => {
  test.each([
    ['4TD1-TGBR-2T0M', mazeFromCode('4TD1-TGBR-2T0M')],
    ['built-in:course-10x10', readMaze(readFileSync('mazes/course-10x10.map'))],
  ])('the tap that wins %s presses nothing in the celebration, nor does its double', async (link, maze) => {
    const page = await open(`${(await startDaemon()).url}/#${link}`, SMALL);
    // Wherever the exit is, a button appears there.
    await page.addStyleTag({
      content: '.celebration .paper { mask: none } .celebration .primary { position: fixed; inset: 0 }',
    });
    await walk(page, maze, solve(maze).path.slice(0, -1));
    const exit = (await page.placer(maze))(maze.grid.centre(maze.goals[0]));
    await page.quickTaps(exit, exit);
    await page.rest(600);
    expect([await page.getByText('Perfect!').count(), new URL(page.url()).hash]).toEqual([1, `#${link}`]);
    await page.choose('Next maze');
    await expect.poll(() => new URL(page.url()).hash).not.toBe(`#${link}`);
  });

  test('a double tap on any choice of the Print dialog opens nothing behind it, and one on Print chooses nothing', async () => {
    const daemon = await startDaemon();
    const page = await open(daemon.url, SMALL);
    await page.button('Print').waitFor();
    const print = await page.middleOf('Print');
    const behind = [];
    for (const level of ['NOT SO HARD', 'EXPERT', 'HURT ME']) {
      await page.quickTaps(print, print);
      await page.rest(1100);
      const point = await page.middleOf(level);
      await page.quickTaps(point, { x: point.x + 5, y: point.y + 3 });
      await page.rest(600);
      expect([page.url(), await page.getByRole('dialog').count()]).toEqual([`${daemon.url}/`, 0]);
      behind.push(
        await page.evaluate(({ x, y }) => document.elementFromPoint(x, y).closest('button')?.ariaLabel, point),
      );
    }
    expect(behind.filter(Boolean).length).toBeGreaterThan(0);
    await expect
      .poll(async () => (await daemon.get('receipts')).map(({ label }) => label))
      .toEqual(['HURT ME', 'EXPERT', 'NOT SO HARD']);
  });

  test('a tap outside a dialog closes it, but not the second of the double tap that opened it', async () => {
    const page = await open(`${(await startDaemon()).url}/#648P-J6KD-MX03`);
    await page.addStyleTag({ content: 'dialog { --top: 120px }' });
    const file = await page.middleOf('File');
    await page.quickTaps(file, file);
    await sleep(800);
    expect(await page.getByRole('dialog').count()).toBe(1);
    await page.quickTaps(file);
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  });
});

describe('the keypad', () => {
  const places = (page) =>
    page.locator('dialog button').evaluateAll((all) => all.map((each) => JSON.stringify(each.getBoundingClientRect())));

  test.each([
    [480, 320],
    [360, 640],
  ])('at %i×%i no key moves when a typo is named, and the widest code fits', async (width, height) => {
    const page = await open((await startDaemon()).url, { viewport: { width, height } });
    await page.choose('Code');
    const before = await places(page);
    await page.choose(...'WWWWWWWWWWWW');
    await page.getByRole('alert').waitFor();
    expect(await places(page)).toEqual(before);
    const field = page.getByLabel('Maze code');
    expect(await field.evaluate((input) => input.scrollWidth - input.clientWidth)).toBe(0);
    const remove = await page.middleOf('Delete');
    await page.quickTaps(remove, remove);
    await expect.poll(() => field.inputValue()).toBe('WWWW-WWWW-WW');
    await page.choose('Clear');
    expect([await field.inputValue(), await places(page)]).toEqual(['', before]);
  });

  test.each([
    ['deleted and typed again', 6, ['Delete', 'J']],
    ['typed over', 5, ['J']],
  ])('one wrong character is %s at the caret', async (_, caret, keys) => {
    const page = await open((await startDaemon()).url, SMALL);
    await page.choose('Code', ...'648PT6KDMX03');
    await page.getByLabel('Maze code').evaluate((input, at) => input.setSelectionRange(at, at), caret);
    await page.choose(...keys);
    await page.shows('TRIVIAL · 648P-J6KD-MX03');
  });
});

describe('on a maze that scrolls', () => {
  const maze = mazeFromCode('6HZ8-K45F-K60C');
  const { path } = solve(maze);
  /** The middle of the figure's own colour on the page. */
  const figure = (page) =>
    page.locator('.surface canvas:last-child').evaluate(async (canvas) => {
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const inked = [...Array(data.length / 4).keys()].filter((i) => data[4 * i + 3]);
      const mean = (of) => inked.reduce((sum, i) => sum + of(i), 0) / inked.length;
      const { left, top } = canvas.getBoundingClientRect();
      return { x: left + mean((i) => i % canvas.width), y: top + mean((i) => Math.floor(i / canvas.width)) };
    });
  const started = async (moves) => {
    const page = await open(`${(await startDaemon()).url}/#${maze.code}`, { reducedMotion: 'reduce' });
    await walk(page, maze, path.slice(0, moves + 1));
    return page;
  };

  test('a finger that drags one square and then trembles makes one move, and the view follows when it lifts', async () => {
    const page = await started(58);
    const from = await figure(page);
    const [[across, down]] = movesOf(maze, path.slice(58, 60));
    const to = { x: from.x + 20 * across, y: from.y + 20 * down };
    await page.touch('touchStart', from);
    await page.touch('touchMove', to);
    for (let i = 0; i < 30; i++) await page.touch('touchMove', { x: to.x + (i % 2) * 3, y: to.y + (i % 3) });
    expect(await movesShown(page)).toBe(59);
    const held = await figure(page);
    await page.touch('touchEnd');
    await expect.poll(() => figure(page)).not.toEqual(held);
    expect(await movesShown(page)).toBe(59);
  });

  test('a flick in any direction looks ahead and makes no move', async () => {
    const page = await started(58);
    const before = await figure(page);
    for (const [across, down] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
      [0, -1],
    ])
      await page.stroke(...[0, 30, 60].map((by) => ({ x: 120 + by * across, y: 150 + by * down })));
    expect([await movesShown(page), (await figure(page)).y < before.y]).toEqual([58, true]);
  });
});

describe('the editor', () => {
  const BLANK = { grid: { width: 8, height: 7 } };
  const blankPage = async (address = '/#play') => {
    const page = await open(`${(await startDaemon()).url}${address}`);
    await page.choose('File', 'Blank page');
    await page.shows('The shortest way is 13 moves');
    const place = await page.placer(BLANK);
    return {
      page,
      place,
      wallIn: () =>
        page.stroke(
          ...[
            [1, 0.3],
            [1, 1],
            [0.3, 1],
          ].map(place),
        ),
    };
  };

  test('the first finger of a pan draws nothing', async () => {
    const { page, place, wallIn } = await blankPage();
    const first = { ...place([1, 0.5]), id: 0 };
    const second = { ...place([4, 3.5]), id: 1 };
    await page.touch('touchStart', first);
    await page.touch('touchStart', [first, second]);
    await page.touch(
      'touchMove',
      [first, second].map((each) => ({ ...each, y: each.y + 40 })),
    );
    await page.touch('touchEnd');
    expect(await page.button('Undo').isDisabled()).toBe(true);
    // Had that wall stayed, this one would shut the start in.
    await page.stroke(place([0.5, 1]));
    await expect.poll(() => page.button('Undo').isDisabled()).toBe(false);
    expect(await page.getByRole('status').textContent()).toBe('The shortest way is 13 moves.');
    await wallIn();
    await page.shows('no way through');
  });

  test.each(['/#play', '/?kiosk=1#play'])('at %s Clear clears, and U and Ctrl+Z undo', async (address) => {
    const { page, wallIn } = await blankPage(address);
    await wallIn();
    await page.shows('no way through');
    await page.choose('Clear');
    await page.shows('13 moves');
    await page.keyboard.press('u');
    await page.shows('no way through');
    await page.keyboard.press('Control+z');
    await page.shows('13 moves');
  });
});
