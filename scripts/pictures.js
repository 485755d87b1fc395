// Makes docs/pictures from the product itself: receipts from the mock printer, and screenshots from Chromium.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { PICTURES, THEMES } from 'mazebox';
import { chromium } from 'playwright-core';
import sharp from 'sharp';
import { chromiumPath } from './chromium.js';

const MAIN = 'dist/bin/mazebox.cjs';
const GAP = 24;
const work = mkdtempSync(join(tmpdir(), 'mazebox-pictures-'));
const QUIET = ['--config', '/dev/null', '--state', work];

/**
 * @param {string} flags
 * @returns {string} the receipt's PNG file
 */
function receipt(flags) {
  const tray = mkdtempSync(join(work, 'tray-'));
  execFileSync(process.execPath, [MAIN, 'print', ...flags.split(' '), '--printer', `mock:${tray}`, ...QUIET]);
  return join(tray, String(readdirSync(tray).find((name) => name.endsWith('.png'))));
}

/**
 * @param {string} name
 * @param {string[][]} rows the flags of each receipt
 * @returns {Promise<void>}
 */
function sheet(name, rows) {
  return montage(
    name,
    rows.map((row) => row.map(receipt)),
  );
}

/**
 * The first sixty presses of a new box, down one column after another, at half size.
 * @returns {Promise<void>}
 */
async function sixty() {
  const [tray, state] = ['tray-', 'state-'].map((name) => mkdtempSync(join(work, name)));
  const flags = ['--count', '60', '--printer', `mock:${tray}`, '--config', '/dev/null', '--state', state];
  execFileSync(process.execPath, [MAIN, 'print', ...flags]);
  const files = readdirSync(tray).filter((name) => name.endsWith('.png'));
  const layers = [];
  const heights = Array(12).fill(GAP / 2);
  for (const [index, name] of files.sort().entries()) {
    const { data: input, info } = await sharp(join(tray, name)).resize(192).toBuffer({ resolveWithObject: true });
    const column = Math.floor(index / 5);
    layers.push({ input, left: GAP / 2 + column * (192 + GAP / 2), top: heights[column] });
    heights[column] += info.height + GAP / 2;
  }
  const size = { width: 12 * (192 + GAP / 2) + GAP / 2, height: Math.max(...heights) };
  await sharp({ create: { ...size, channels: 3, background: '#d9d2c3' } })
    .composite(layers)
    .png({ palette: true, colours: 16, dither: 0 })
    .toFile('docs/pictures/sixty.png');
}

/** @returns {void} */
function themes() {
  GlobalFonts.registerFromPath('dist/fonts/NotoEmoji.ttf', 'MazeboxEmoji');
  const canvas = createCanvas(1400, 780);
  const context = canvas.getContext('2d');
  context.fillStyle = '#ffffff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  for (const [i, { seeker, sought }] of Object.values(THEMES).entries()) {
    const style = { cell: 76, x: 58 + 200 * (i % 7), y: 52 + 96 * Math.floor(i / 7), ink: '#1b2730', line: 4 };
    seeker(context, style);
    sought(context, { ...style, x: style.x + 84 });
  }
  writeFileSync('docs/pictures/themes.png', canvas.toBuffer('image/png'));
}

/** @returns {Promise<void>} */
function worksheets() {
  const sets = ['--difficulty 0.3 --silhouette fish', '--difficulty 0..0.8 --count 6 --per-page 6'];
  const [[single], set] = sets.map((flags, i) => {
    const file = join(work, `set${i}`);
    const args = [...flags.split(' '), '--seed', '3', '--title', 'Friday puzzles', '--config', '/dev/null'];
    execFileSync(process.execPath, [MAIN, 'generate', ...args, '-o', `${file}.pdf`]);
    execFileSync('pdftoppm', ['-r', '72', '-png', `${file}.pdf`, file]);
    return [`${file}-1.png`, `${file}-2.png`];
  });
  return montage('worksheets', [[single, ...set]]);
}

/** @returns {Promise<void>} */
function lesson() {
  const file = join(work, 'lesson');
  execFileSync(process.execPath, [MAIN, 'lesson', '--seed', '1', '--config', '/dev/null', '-o', `${file}.pdf`]);
  execFileSync('pdftoppm', ['-r', '72', '-png', `${file}.pdf`, file]);
  return montage('lesson', [[`${file}-1.png`, `${file}-2.png`]]);
}

/**
 * @param {string} name
 * @param {string[][]} rows PNG files
 * @returns {Promise<void>}
 */
async function montage(name, rows) {
  const layers = [];
  let top = GAP;
  let width = 0;
  for (const row of rows) {
    let left = GAP;
    let tallest = 0;
    for (const input of row) {
      const size = await sharp(input).metadata();
      layers.push({ input, left, top });
      left += size.width + GAP;
      tallest = Math.max(tallest, size.height);
    }
    top += tallest + GAP;
    width = Math.max(width, left);
  }
  await sharp({ create: { width, height: top, channels: 3, background: '#d9d2c3' } })
    .composite(layers)
    .png({ palette: true })
    .toFile(`docs/pictures/${name}.png`);
}

/**
 * @param {string} url
 * @returns {Promise<void>}
 */
async function screenshots(url) {
  const browser = await chromium.launch({ executablePath: chromiumPath(), args: ['--disable-background-networking'] });
  const page = await browser.newPage({ viewport: { width: 800, height: 480 } });
  /** @type {(name: string) => Promise<void>} */
  const shoot = async (name) => {
    await page.waitForTimeout(2500);
    await sharp(await page.screenshot())
      .png({ palette: true })
      .toFile(`docs/pictures/${name}.png`);
  };
  /** @type {(name: string) => Promise<void>} */
  const choose = (name) => page.getByRole('button', { name, exact: true }).last().click();

  await page.goto(url);
  for (const body of [{ shape: 'circle', difficulty: 0.4 }, { module: 'eight-ball' }, { difficulty: 0.12 }]) {
    await fetch(`${url}/api/press`, { method: 'POST', body: JSON.stringify({ seed: 4, ...body }) });
    await page.waitForTimeout(1000);
  }
  await shoot('home');
  await choose('Play this maze');
  for (const key of ['s', 's', 'a', 'd', 's', 'h']) await page.keyboard.press(key);
  await shoot('play');
  await page.goto(`${url}/#solvers/built-in:contest-16x16`);
  await choose('Pause');
  await page.getByLabel('Scrub').fill('110');
  await shoot('solvers');
  await page.goto(`${url}/#mice/built-in:course-10x10`);
  for (const mouse of ['clueless', 'wall-follower', 'systematic', 'nosy']) {
    await page.getByLabel('Mouse', { exact: true }).selectOption(mouse);
    await choose('Add mouse');
    await page.waitForTimeout(300);
  }
  await choose('Pause');
  await shoot('mice');
  const saved = join(work, 'downhill.json');
  const program = ['--program', 'python3 downhill.py', '--runs', '1', '--save', saved];
  execFileSync(process.execPath, [resolve(MAIN), 'mice', 'contest-16x16', ...program], { cwd: 'examples/mice' });
  for (const name of ['File', 'Open']) await choose(name);
  await page.getByLabel('A maze file').setInputFiles(saved);
  await page.getByLabel('Speed').fill('5');
  await page.getByText(/^([7-9]|1\d)\d cells/).waitFor();
  await choose('Pause');
  await shoot('program');
  await page.goto(`${url}/#owner`);
  await page.getByLabel("The owner's PIN").fill(String(execFileSync(process.execPath, [MAIN, 'pin', ...QUIET])));
  for (const name of ['Log in', 'The receipt']) await choose(name);
  await page.getByRole('textbox', { name: 'Heading' }).fill("The children's library 📚");
  await choose('Back');
  await page.waitForTimeout(600);
  await choose('The button');
  await page.waitForTimeout(600);
  await choose('5 to 8');
  await shoot('owner');
  await browser.close();
}

await sheet('receipts', [
  [
    'maze --seed 4 --crayon',
    'eight-ball --seed 2',
    'maze --seed 2 --shape circle --difficulty 0.5',
    'maze --seed 6 --silhouette dinosaur --difficulty 0.3',
  ],
]);
await sheet(
  'labels',
  [0, 6].map((first) => [0, 1, 2, 3, 4, 5].map((i) => `maze --seed 1 --difficulty ${((first + i) / 11).toFixed(3)}`)),
);
await sheet('shapes', [
  ['--shape hex', '--shape triangle', '--shape circle', '--goal centre', '--shape weave'].map(
    (flags, i) => `maze --seed ${i + 1} --difficulty 0.22 ${flags}`,
  ),
]);
await sheet('hidden', [
  ['heart', 'heart --solution', 'cat --solution', 'M --solution'].map(
    (flags) => `maze --seed 7 --difficulty 0.64 --reveal ${flags}`,
  ),
]);
const pictures = Object.keys(PICTURES).map(
  (name, i) => `maze --seed ${i} --difficulty ${(i % 6) / 10} --silhouette ${name}`,
);
await sheet('silhouettes', [pictures.slice(0, 8), pictures.slice(8, 16), pictures.slice(16)]);
await sheet('rules', [
  [
    'letters --difficulty 0.2',
    'collect --difficulty 0.45',
    'jump --difficulty 0.64',
    'jump --difficulty 0.64 --solution',
  ].map((flags) => `maze --seed 6 --rule ${flags}`),
]);
await sheet('puzzles', [
  [
    'sudoku --seed 1 --difficulty medium',
    'word-search --seed 1 --difficulty easy',
    'word-search --seed 1 --difficulty easy --solution',
    'note --option text="Story\\u0020time\\nat\\u0020three!\\u0020📚"',
  ],
]);
await sheet('names', [
  ['--mask Zoë --difficulty 0', '--mask Zoë --difficulty 0.4', '--mask Zoë --difficulty 0.7'].map(
    (flags) => `maze --seed 1 ${flags}`,
  ),
]);
await sixty();
themes();
await worksheets();
await lesson();

const daemon = spawn(process.execPath, [MAIN, 'run', '--port', '0', '--printer', `mock:${work}/out`, ...QUIET]);
let said = '';
while (!/running at/.test(said)) said += await once(daemon.stdout, 'data');
await screenshots(String(/http:[^\s"]+/.exec(said))).finally(() => daemon.kill());
await once(daemon, 'close');
rmSync(work, { recursive: true });
