import sharp from 'sharp';
import { expect, test } from 'vitest';
import { generate, solve, writeMaze } from '../../src/index.js';
import { useChromium } from '../support/chromium.js';
import { startDaemon } from '../support/daemon.js';
import { pictureOf } from '../support/drawings.js';

const open = useChromium();
const maze = generate({ shape: 'square', rows: 8, cols: 6, algorithm: 'wilson', seed: 1 });

async function phone() {
  const page = await open((await startDaemon()).url, { viewport: { width: 390, height: 844 } });
  await page.choose('Open');
  return page;
}

test('a photo of a page is played over its picture', async () => {
  const page = await phone();
  const style = {
    pitch: 90,
    wall: 6,
    margin: 3,
    turn: 6,
    askew: 0.2,
    shade: 0.4,
    noise: 8,
    title: true,
    paper: '#f0d090',
    quality: 80,
  };
  const chooser = page.waitForEvent('filechooser');
  await page.choose('Take a photo…');
  expect(await (await chooser).element().getAttribute('accept')).toBe('image/*');
  await (await chooser).setFiles({ name: 'IMG_1.jpg', mimeType: 'image/jpeg', buffer: await pictureOf(maze, style) });
  await page.button('Hint').waitFor();
  const place = await page.placer(maze);
  const { x, y } = place([3.5, 4.5]);
  const [red, , blue] = await sharp(await page.screenshot({ clip: { x, y, width: 1, height: 1 } }))
    .raw()
    .toBuffer();
  expect(red - blue).toBeGreaterThan(15);
  await page.stroke(...solve(maze).path.map((cell) => place(maze.grid.centre(cell))));
  await page.shows('Perfect!');
});

test('a wall in doubt is shown in the editor, and mended there', async () => {
  const { path } = solve(maze);
  const cell = path.find((at, i) => path[i + 1] === at + 1);
  const stub = { create: { width: 2, height: 25, channels: 3, background: '#000' } };
  const picture = sharp(await pictureOf(maze, { pitch: 40 })).composite([
    { input: stub, left: 40 * ((cell % 6) + 1), top: 40 * Math.floor(cell / 6) },
  ]);
  const page = await phone();
  await page.pick('torn.png', await picture.png().toBuffer());
  await page.shows('Check 1 red wall');
  await page.choose('Erase');
  const [across, down] = maze.grid.centre(cell);
  await page.stroke((await page.placer(maze))([across + 0.5, down]));
  await page.shows(`The shortest way is ${path.length - 1} moves`);
  await page.choose('Done');
  await page.button('Hint').waitFor();
});

test('an SVG opens, and runs and loads nothing; a round maze is refused, and opens as pixels when that is chosen', async () => {
  const page = await phone();
  const asked = [];
  page.on('request', (request) => request.url().includes('bait') && asked.push(request.url()));
  const bait = `<script>fetch("${page.url()}bait")</script><image href="${page.url()}bait.png" width="1" height="1"/></svg>`;
  await page.pick('maze.svg', writeMaze(maze, 'svg').replace('</svg>', bait));
  await page.button('Hint').waitFor();
  expect([await page.cell(), asked]).toEqual([maze.start, []]);
  const round = await sharp(
    Buffer.from(writeMaze(generate({ shape: 'circle', rows: 6, cols: 1, algorithm: 'prim', seed: 1 }), 'svg')),
  )
    .png()
    .toBuffer();
  await page.choose('File', 'Open');
  await page.pick('round.png', round);
  await page.shows('Its lines are curved');
  await page.choose('File', 'Open', 'Each pixel is a square');
  await page.pick('round.png', round);
  await page.shows('Where is the start?');
});
