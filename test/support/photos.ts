import { createCanvas } from '@napi-rs/canvas';
import sharp from 'sharp';
import { generate, Random } from '../../src/index.js';
import { pictureOf } from './drawings.js';
import { bmpOf } from './pictures.js';

// Photographs the tests' drawings as people do: on tables, in books, on monitors, askew and in poor light.

const CAMERA = {
  /** The picture's width, and the share of its height that the sheet takes. */
  width: 900,
  fill: 0.8,
  turn: 0,
  /** How much further away the sheet's right and bottom are than its middle. */
  lean: [0, 0],
  bow: 0,
  vignette: 0,
  tint: [1, 1, 1],
  table: '#1a1a1e',
  things: 0,
  /** A monitor's bezel, as a share of the sheet. */
  bezel: 0,
  noise: 4,
  blur: 0.6,
  quality: 80,
};

function tableOf(width, height, { table, things }, random) {
  const context = createCanvas(width, height).getContext('2d');
  context.fillStyle = table;
  context.fillRect(0, 0, width, height);
  for (let i = 0; i < things; i++) {
    const x = random.below(width);
    const y = random.below(height);
    const size = random.between(20, width / 6);
    context.fillStyle = random.pick(['#ddd', '#b22', '#282', '#248', '#000', '#c93']);
    context.beginPath();
    if (random.chance(0.5)) context.arc(x, y, size / 2, 0, 7);
    else context.rect(x, y, size * 1.5, size / random.between(1, 12));
    context.fill();
  }
  return context.getImageData(0, 0, width, height).data;
}

export async function photoOf(drawing, given, seed = 1) {
  const camera = { ...CAMERA, ...given };
  const { width, fill, turn, lean, bow, vignette, tint, bezel, noise } = camera;
  const height = Math.round(width * 0.75);
  const random = new Random(seed);
  const { data: sheet, info } = await sharp(drawing).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const cos = Math.cos((turn * Math.PI) / 180);
  const sin = Math.sin((turn * Math.PI) / 180);
  const size = Math.max(info.width, info.height);
  const table = tableOf(width, height, camera, random);
  const out = new Uint8ClampedArray(width * height * 3);
  for (let i = 0; i < width * height; i++) {
    const col = (i % width) - width / 2;
    const row = Math.floor(i / width) - height / 2;
    const light = 0.9 * (1 - vignette * Math.min(1, (col * col + row * row) / (0.28 * height * height)));
    const grain = (random.below(201) / 100 - 1) * noise;
    let red = 0;
    let green = 0;
    let blue = 0;
    // Four rays for each pixel.
    for (let ray = 0; ray < 4; ray++) {
      const u = (col + (ray % 2) / 2) / (fill * height);
      const v = (row + (ray >> 1) / 2) / (fill * height);
      const depth = 1 - lean[0] * u - lean[1] * v;
      const x = (u * cos + v * sin) / depth;
      const y = ((v * cos - u * sin) / depth) * (1 + bow * (4 * x * x - 1));
      const atX = Math.floor(x * size + info.width / 2);
      const atY = Math.floor(y * size + info.height / 2);
      const beyond = depth > 0 ? Math.max(-atX, -atY, atX + 1 - info.width, atY + 1 - info.height) : size;
      const [from, at] = beyond <= 0 ? [sheet, 3 * (atY * info.width + atX)] : [table, 4 * i];
      if (beyond > 0 && beyond < bezel * size) continue;
      red += from[at];
      green += from[at + 1];
      blue += from[at + 2];
    }
    for (const [channel, sum] of [red, green, blue].entries())
      out[3 * i + channel] = (12 + sum / 4.2) * light * tint[channel] + grain;
  }
  return sharp(out, { raw: { width, height, channels: 3 } })
    .blur(camera.blur)
    .jpeg({ quality: camera.quality })
    .toBuffer();
}

const TINTS = [
  [1, 1, 1],
  [1, 0.88, 0.66],
  [0.8, 0.9, 1],
  [0.9, 1, 0.85],
];

/** For each kind: the range of its sides, its drawing, and its camera if it has one. */
const KINDS = {
  card: (within, random) => ({
    sides: [4, 5],
    style: {
      pitch: 120,
      wall: within(8, 22),
      margin: within(0, 0.15),
      ...(random.chance(0.6) && { ends: 'marks', openCorners: true, green: random.pick(['#18b030', '#14452c']) }),
    },
    camera: { fill: within(0.3, 0.7), turn: within(-12, 12), lean: [0, within(-0.15, 0.15)], things: 12 },
  }),
  sheet: (within, random) => ({
    style: { margin: within(0, 0.6) },
    camera: { turn: within(-10, 10), things: 8, table: random.pick(['#1a1a1e', '#5a3a20', '#8a6a44']) },
  }),
  steep: (within) => ({
    camera: {
      fill: 0.56,
      turn: within(-25, 25),
      lean: [within(-0.4, 0.4), within(0.35, 0.75)],
      vignette: within(0, 0.8),
      table: '#999',
    },
  }),
  bowed: (within) => ({
    style: { title: true, margin: 3 },
    camera: { fill: 0.95, bow: within(-0.1, 0.1), turn: within(-6, 6), vignette: within(0, 0.4) },
  }),
  monitor: (within) => ({
    style: { margin: within(0.3, 2) },
    camera: {
      bezel: 0.05,
      table: '#aaa',
      lean: [within(-0.3, 0.3), within(-0.2, 0.2)],
      turn: within(-4, 4),
      things: 6,
    },
  }),
  webcam: (within) => ({
    style: { wall: within(7, 12) },
    camera: { width: 480, pixelsACell: 10, turn: within(-8, 8), noise: 10, blur: within(0.5, 0.8), quality: 65 },
  }),
  cluttered: (within, random) => ({
    style: { margin: 3, frame: within(0.4, 2.2), finger: random.chance(0.5), figures: random.between(0, 4) },
    camera: { fill: 0.95, turn: within(-8, 8) },
  }),
  coloured: (_, random) => ({
    style: {
      pitch: 30,
      ...random.pick([
        { ends: 'marks', green: '#1030f0' },
        { ends: 'cells', green: '#00f' },
        { ends: 'cells' },
        { gradient: true },
      ]),
    },
  }),
  dense: (_, random) => ({
    sides: [20, 50],
    style: random.pick([1, 3].map((wall) => ({ pitch: wall + 2, wall, margin: 0 }))),
  }),
  labelled: (_, random) => ({
    sides: [9, 18],
    style: { pitch: 36, wall: 3, margin: 2, labels: true, room: random.chance(0.6) },
  }),
  bmp: () => ({ style: { pitch: 20, wall: 2 }, isBmp: true }),
};

export const PHOTO_KINDS = Object.keys(KINDS);

/** Opens the walls among the middle cells. */
function withRoom(maze) {
  const { rows, cols } = maze.grid;
  const open = maze.open.slice();
  const first = ((rows >> 1) - 1) * cols + (cols >> 1) - 1;
  for (const [i, sides] of [0b0110, 0b1110, 0b1100, 0b0011, 0b1011, 0b1001].entries())
    open[first + (i % 3) + (i > 2 ? cols : 0)] |= sides;
  return { ...maze, open };
}

/** A maze, and a picture file of it of one kind, by chance. */
export async function anyPhoto(kind, seed) {
  const random = new Random(seed);
  const within = (least, most) => least + ((most - least) * random.below(1001)) / 1000;
  const { sides = [6, 20], style: own, camera, isBmp } = KINDS[kind](within, random);
  const style = { pitch: 48, wall: camera ? within(4, 9) : 3, margin: 1, ...own };
  const algorithm = random.pick(['backtracker', 'prim', 'kruskal', 'wilson', 'recursive-division', 'sidewinder']);
  const rows = random.between(...sides);
  const cols = Math.max(sides[0], Math.round(rows * within(0.7, 1.1)));
  let maze = generate({ shape: 'square', rows, cols, algorithm, seed });
  const last = rows * cols - 1;
  // biome-ignore format: both sides of two opposite corners.
  const doors = style.openCorners ? [[0, 0], [0, 3], [last, 1], [last, 2]] : [];
  if (style.ends) maze = { ...maze, doors, start: last, goals: [0] };
  if (style.room) maze = withRoom(maze);
  const drawing = await pictureOf(maze, style);
  if (!camera) return { maze, bytes: isBmp ? await bmpOf(drawing) : drawing };
  const fill = camera.pixelsACell && {
    fill: (camera.pixelsACell * (Math.max(rows, cols) + 2)) / (0.75 * camera.width),
  };
  return { maze, bytes: await photoOf(drawing, { tint: random.pick(TINTS), ...camera, ...fill }, seed) };
}
