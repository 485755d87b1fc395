import fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { logoAsText, readLogo } from '../../src/config/logo.js';
import { readArtwork } from '../../src/paper/artwork.js';
import { isBlack } from '../../src/paper/dots.js';
import { prepareLogo } from '../../src/paper/logo.js';
import { render } from '../../src/paper/render.js';
import { folderWith, mazebox } from '../support/mazebox.js';
import { mockBytes, sheetOf } from '../support/paper.js';
import { bmpOf, likeness, markPng, markSvg } from '../support/pictures.js';

const paper = { width: 384, dotsPerMm: 8, grain: 1 };
const printed = (image) => render([{ type: 'picture', image, logo: true, width: 192 }], paper);
const svg = (body) => Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="300" height="300">${body}</svg>`);
const jpeg = (settings) => sharp(markSvg(settings)).jpeg({ quality: 60 }).toBuffer();
const plain = await printed(await markPng());

test('a plain logo is cropped, sized and solid black', () => {
  expect(plain.height).toBe(77);
  const row = Array.from({ length: 384 }, (_, x) => Number(isBlack(plain, x, 14))).join('');
  expect(row).toMatch(/^0{96,}1+0+1{100,102}0{96}$/);
});

const KINDS = {
  'white on transparent': () => markPng({ left: '#fff', ground: 'none' }),
  'black on transparent': () => markPng({ ground: 'none' }),
  'white and orange on transparent': () => markPng({ left: '#fff', right: '#f80', ground: 'none' }),
  'white on navy': () => markPng({ left: '#fff', ground: '#124' }),
  'pale yellow': () => markPng({ left: '#ffe680' }),
  'black and pale green': () => markPng({ right: '#bfb' }),
  'coloured, as a rough JPEG': () => jpeg({ left: '#f80', right: '#3be' }),
  'with wide, tinted margins': () => jpeg({ ground: '#faf6ea', width: 1900, height: 1500 }),
  'with no margins': () => markPng({ width: 400, height: 160 }),
  'as an SVG': markSvg,
  'as a BMP': async () => bmpOf(await markPng({ left: '#c00', width: 441 })),
  'on its side, with a note that says so': () =>
    sharp(markSvg()).rotate(270).withMetadata({ orientation: 6 }).jpeg().toBuffer(),
  'in a photo of 27 megapixels, lit from one side': () => {
    const light =
      '<linearGradient id="light"><stop stop-color="#ddd6c6"/><stop offset="1" stop-color="#a09888"/></linearGradient>';
    const page = String(markSvg({ left: '#333', ground: 'url(#light)', width: 6000, height: 4500, scale: 6 }));
    return sharp(Buffer.from(page.replace('<rect', `${light}<rect`)))
      .jpeg()
      .toBuffer();
  },
  'prepared once already': async () =>
    readLogo(await logoAsText((await prepareLogo(await markPng({ left: '#fff', ground: '#000' }))).png)),
};

test.each(Object.keys(KINDS))('a logo %s prints as the plain one does', { tags: 'long' }, async (kind) => {
  expect(likeness(await printed(await KINDS[kind]()), plain)).toBeGreaterThan(0.9);
});

test('any colour on any ground that differs from it prints as the plain one does', { tags: 'long' }, async () => {
  const colour = fc.tuple(fc.nat(255), fc.nat(255), fc.nat(255));
  const pairs = fc.tuple(colour, colour).filter(([a, b]) => a.some((level, i) => Math.abs(level - b[i]) > 50));
  await fc.assert(
    fc.asyncProperty(pairs, async ([ink, ground]) => {
      const dots = await printed(await markPng({ left: `rgb(${ink})`, ground: `rgb(${ground})` }));
      expect(likeness(dots, plain)).toBeGreaterThan(0.9);
    }),
    { numRuns: 12 },
  );
});

test.each([
  ['#24a', '#fd3', 'paper'],
  ['#000', '#fff', 'paper'],
  ['#fd3', '#000', 'ink'],
  ['#fff', '#246', 'ink'],
])('on a badge of %s, a mark of %s stands out as %s', async (badge, mark, middle) => {
  const { ink } = await readArtwork(
    svg(
      `<circle cx="150" cy="150" r="140" fill="${badge}"/><path d="M130 80h40v50h50v40h-50v50h-40v-50H80v-40h50z" fill="${mark}"/>`,
    ),
  );
  const at = (share) =>
    ink.data[Math.floor(share * ink.height) * ink.width + Math.floor(share * ink.width)] ? 'paper' : 'ink';
  expect([at(0.5), at(0.25)]).toEqual([middle, middle === 'ink' ? 'paper' : 'ink']);
});

test('a photograph keeps its greys, with or without a margin', async () => {
  const clouds =
    '<filter id="f" x="0" y="0" width="1" height="1"><feTurbulence type="fractalNoise" baseFrequency=".02" numOctaves="4"/><feColorMatrix values="2 0 0 0 -.5 0 2 0 0 -.5 0 0 2 0 -.5 0 0 0 0 1"/></filter>';
  for (const box of ['width="300" height="300"', 'x="50" y="50" width="200" height="200"']) {
    const photo = sharp(svg(`${clouds}<rect ${box} filter="url(#f)"/>`)).flatten({ background: '#fff' });
    for (const each of [photo, photo.clone().greyscale()])
      expect(new Set((await readArtwork(await each.jpeg().toBuffer())).tones?.data).size).toBeGreaterThan(100);
  }
});

test('a file that cannot be a logo is refused in plain words', async () => {
  const png = await markPng();
  const bmp = await bmpOf(await markPng());
  const vast = Buffer.from(bmp);
  vast.writeUInt32LE(900_000, 18);
  for (const [bytes, says] of [
    [Buffer.from('Dear Sir'), /damaged, or is not a picture/],
    [Buffer.from('BM'), /damaged, or is not a picture/],
    [Buffer.alloc(0), /damaged, or is not a picture/],
    [png.subarray(0, 300), /damaged, or is not a picture/],
    [Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'latin1'), /HEIC photo.*as a JPEG/],
    [vast, /900000 by 200 pixels.*16 megapixels/],
  ])
    await expect(readArtwork(bytes)).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringMatching(says),
    });
});

test("receipt.logo is read as a logo, at receipt.logo_width's share of the paper", async () => {
  const cwd = folderWith({
    'logo.png': await KINDS['white on transparent'](),
    'mazebox.toml': '[receipt]\nlogo = "logo.png"\nlogo_width = 0.25',
  });
  await mazebox('print eight-ball --printer mock:out', { cwd });
  const small = await render([{ type: 'picture', image: await markPng(), logo: true, width: 96 }], paper);
  const sheet = sheetOf(mockBytes(`${cwd}/out`)[0]);
  expect(likeness({ ...sheet, height: small.height }, small)).toBeGreaterThan(0.9);
});

test('a mask of any colour gives the maze that a black one gives', async () => {
  const disc = (fill, ground) =>
    svg(`<rect width="300" height="300" fill="${ground}"/><circle cx="150" cy="150" r="120" fill="${fill}"/>`);
  const cwd = folderWith({
    'black.png': await sharp(disc('#000', '#fff')).png().toBuffer(),
    'orange.png': await sharp(disc('#f90', 'none')).png().toBuffer(),
    'white.bmp': await bmpOf(disc('#fff', '#124')),
  });
  const maskOf = async (file) =>
    (await mazebox(`generate --mask ${file} --cols 20 --format json`, { cwd })).json()[0].mask;
  const black = await maskOf('black.png');
  expect(black[0]).toMatch(/^0+1+0+$/);
  expect([await maskOf('orange.png'), await maskOf('white.bmp')]).toEqual([black, black]);
});
