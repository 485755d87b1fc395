import { createCanvas } from '@napi-rs/canvas';
import sharp from 'sharp';
import { decodeImage } from '../../src/cli/pictures.js';
import { generate, Random } from '../../src/index.js';
import { openMazeFile } from '../../src/maze/formats/open-file.js';

// Draws mazes as other people's programs do, sharing no drawing code with ours, and spoils them as scanners and phones do.

const PLAIN = {
  pitch: 16,
  wall: 2,
  border: 1,
  margin: 0,
  ink: '#000',
  paper: '#fff',
  round: false,
  title: false,
  /** How many cells away a frame is. */
  frame: 0,
  green: '#18b030',
  gradient: false,
  /** Words at the gaps, and one in the middle. */
  labels: false,
  room: false,
  finger: false,
  /** How many small figures stand in its corridors and gaps. */
  figures: 0,
  /** The picture is dark beyond this many cells from the outer wall, as round a card on a table. */
  table: 0,
  /** The arrows point up, from the lower door to the upper. */
  upwards: false,
  ends: 'gaps',
  turn: 0,
  askew: 0,
  shade: 0,
  noise: 0,
  blur: 0,
  resize: 1,
  quality: 0,
};

/** A maze and a style, by chance. `rough` styles may be past reading. */
export function anyDrawing(seed, rough = false) {
  const random = new Random(seed);
  const within = (least, most) => least + ((most - least) * random.below(1001)) / 1000;
  const maybe = (chance, value, otherwise = 0) => (random.chance(chance) ? value : otherwise);
  const side = () => random.pick([random.between(5, 9), random.between(8, 30), random.between(8, 45)]);
  const algorithm = random.pick(['backtracker', 'prim', 'kruskal', 'wilson', 'recursive-division', 'sidewinder']);
  const recipe = { shape: 'square', rows: side(), cols: side(), algorithm, seed, braid: maybe(0.2, 0.4) };
  const isScan = random.chance(0.5);
  const pitch = rough ? within(4, 16) : isScan ? within(14, 34) : random.pick([8, 10, 16, 20, within(9, 30)]);
  const style = {
    pitch,
    wall: Math.max(isScan && !rough ? 1.5 : 1, Math.min(pitch / 3, random.pick([1, 2, pitch * within(0.06, 0.33)]))),
    border: maybe(0.2, 1.6, 1),
    margin: isScan ? within(2.5, 5) : random.pick([0, 0.5, 3]),
    ink: random.pick(['#000', '#000', '#333', '#123a8c', '#4b2e14']),
    paper: random.pick(['#fff', '#fff', '#f4e9c8', '#dfeeff', ...(isScan ? [] : ['transparent'])]),
    round: random.chance(0.3),
    ends: random.pick(['gaps', 'gaps', 'arrows', 'marks', 'coloured arrows']),
    resize: maybe(0.4, within(rough ? 0.5 : 0.8, 1.7), 1),
    quality: maybe(0.5, random.between(rough ? 8 : 55, 92)),
    ...(isScan && {
      title: random.chance(0.7),
      frame: maybe(0.2, 2.3),
      turn: within(-5, 5),
      askew: maybe(0.4, within(-0.15, 0.15)),
      shade: maybe(0.5, within(0, 0.45)),
      noise: within(0, rough ? 60 : 14),
      blur: maybe(0.4, within(0.4, rough ? 2 : 0.8)),
    }),
  };
  const maze = generate(recipe);
  const marked = {
    doors: [],
    start: random.below(maze.grid.cols * 2),
    goals: [maze.grid.size - 1 - random.below(maze.grid.cols * 2)],
  };
  return { maze: style.ends === 'marks' ? { ...maze, ...marked } : maze, style };
}

function drawWalls(context, { grid, open, doors }, { pitch, wall, border, ink, round, gradient }) {
  const colours = context.createLinearGradient(0, 0, grid.cols * pitch, grid.rows * pitch);
  for (const [i, colour] of ['#14c', '#203', '#d12', '#180'].entries()) colours.addColorStop(i / 3, colour);
  const corners = [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
    [0, 0],
  ];
  Object.assign(context, { strokeStyle: gradient ? colours : ink, lineCap: round ? 'round' : 'square' });
  for (let cell = 0; cell < grid.size; cell++) {
    for (let side = 0; side < 4; side++) {
      const next = grid.neighbour(cell, side);
      if (next > cell || open[cell] & (1 << side) || doors.some((door) => door[0] === cell && door[1] === side))
        continue;
      context.lineWidth = next < 0 ? Math.min(wall * border, Math.max(wall, pitch / 3)) : wall;
      context.beginPath();
      for (const [x, y] of corners.slice(side, side + 2))
        context.lineTo(((cell % grid.cols) + x) * pitch, (Math.floor(cell / grid.cols) + y) * pitch);
      context.stroke();
    }
  }
}

function drawEnds(context, { grid, start, goals }, { pitch, wall, ends, ink, upwards, green }) {
  for (const [cell, colour, way] of ends === 'gaps'
    ? []
    : [
        [start, green, -1],
        [goals[0], '#e02018', 1],
      ]) {
    const [x, y] = grid.centre(cell).map((at) => at * pitch);
    context.fillStyle = ends === 'arrows' ? ink : colour;
    context.beginPath();
    if (ends === 'marks') context.arc(x, y, 0.27 * pitch, 0, 7);
    else if (ends === 'cells') context.rect(x - (pitch - wall) / 2, y - (pitch - wall) / 2, pitch - wall, pitch - wall);
    else
      for (const [across, down] of [
        [-0.06, -0.4],
        [0.06, -0.4],
        [0.06, 0.1],
        [0.2, 0.1],
        [0, 0.4],
        [-0.2, 0.1],
        [-0.06, 0.1],
      ])
        context.lineTo(x + across * pitch, y + (way * 0.8 + (upwards ? -down : down)) * pitch);
    context.fill();
  }
}

function drawClutter(context, { grid, open, start, goals }, { pitch, labels, room, finger, figures }) {
  const random = new Random(grid.size);
  const at = (cell, down) => [grid.centre(cell)[0] * pitch, (grid.centre(cell)[1] + down) * pitch];
  Object.assign(context, { fillStyle: '#000', font: `bold ${pitch * 0.6}px sans-serif`, textAlign: 'center' });
  if (labels) context.fillText('Start', ...at(start, -0.7));
  if (labels) context.fillText('Finish', ...at(goals[0], 1.15));
  if (room) context.fillText('HOME', ...at(grid.rank(grid.rows >> 1, grid.cols >> 1), -0.3));
  for (let i = 0; i < figures; i++) {
    // The first stands in a gap, and others in a cell or astride a passage.
    const cell = i ? random.below(grid.size) : start;
    const [x, y] = at(cell, i === 0 || open[cell] & 1 ? -0.5 : 0);
    context.fillStyle = random.pick(['#000', '#444', '#c80']);
    context.beginPath();
    context.ellipse(x, y + 0.05 * pitch, 0.17 * pitch, 0.24 * pitch, 0, 0, 7);
    context.arc(x, y - 0.24 * pitch, 0.11 * pitch, 0, 7);
    context.fill();
  }
  if (!finger) return;
  context.fillStyle = '#c8906c';
  context.beginPath();
  context.ellipse(-2.8 * pitch, grid.rows * pitch * 0.6, 3.1 * pitch, 1.2 * pitch, 0.1, 0, 7);
  context.fill();
}

/** Leans the page back, dims it from one side and adds noise. */
function photographed(data, width, height, { askew, shade, noise }) {
  const random = new Random(width);
  const out = Buffer.alloc(data.length);
  for (let i = 0; i < width * height; i++) {
    const x = (i % width) / width - 0.5;
    const y = Math.floor(i / width) / height - 0.5;
    const depth = (1 + askew * y) / (1 + Math.abs(askew));
    const [col, row] = [(x / depth + 0.5) * width, (y / depth + 0.5) * height].map((at) => at + 1e-6);
    const isPage = col >= 0 && row >= 0 && col < width - 1 && row < height - 1;
    const grain = ((random.below(1001) - 500) * noise) / 500;
    for (let channel = 0; channel < 3; channel++) {
      const at = (down) => {
        const first = 4 * ((Math.floor(row) + down) * width + Math.floor(col)) + channel;
        return data[first] + (data[first + 4] - data[first]) * (col % 1);
      };
      const level = isPage ? at(0) + (at(1) - at(0)) * (row % 1) : 70;
      out[4 * i + channel] = Math.max(0, Math.min(255, level * (1 - shade * (x + 0.5)) + grain));
    }
    out[4 * i + 3] = 255;
  }
  return out;
}

/** A picture file of a square maze. */
export async function pictureOf(maze, given = {}) {
  const style = { ...PLAIN, ...given };
  const { pitch, wall, border, margin, turn, title, frame, paper, askew, shade, noise, blur, resize, quality } = style;
  const across = maze.grid.cols * pitch;
  const down = maze.grid.rows * pitch;
  const sine = Math.abs(Math.sin((turn * Math.PI) / 180));
  const room = margin * pitch + (wall * border) / 2;
  const [width, height] = [across + down * sine, down + across * sine].map((side) => Math.ceil(side + 2 * room));
  const canvas = createCanvas(width, height);
  const context = canvas.getContext('2d');
  context.fillStyle = paper;
  context.fillRect(0, 0, width, height);
  context.translate(width / 2, height / 2);
  context.rotate((turn * Math.PI) / 180);
  context.translate(-across / 2, -down / 2);
  if (style.table) {
    const rim = style.table * pitch + wall / 2;
    context.fillStyle = '#18181c';
    context.fillRect(-width, -height, 3 * width, 3 * height);
    context.fillStyle = paper;
    context.fillRect(-rim, -rim, across + 2 * rim, down + 2 * rim);
  }
  drawWalls(context, maze, style);
  drawEnds(context, maze, style);
  Object.assign(context, { fillStyle: '#000', font: `${pitch * 0.8}px sans-serif`, lineWidth: 2 });
  if (title) {
    context.fillText('Maze 4   Name', 0, -1.4 * pitch);
    context.fillRect(across / 2, -1.3 * pitch, across / 2, 1.5);
    context.fillText('Find the way out!', 0, down + 2.1 * pitch);
  }
  if (frame) context.strokeRect(-frame * pitch, -frame * pitch, across + 2 * frame * pitch, down + 2 * frame * pitch);
  drawClutter(context, maze, style);
  const { data } = context.getImageData(0, 0, width, height);
  const pixels = askew || shade || noise ? photographed(data, width, height, style) : Buffer.from(data);
  let image = sharp(pixels, { raw: { width, height, channels: 4 } });
  if (blur) image = image.blur(blur);
  if (resize !== 1) image = image.resize(Math.round(width * resize));
  return (quality ? image.flatten({ background: '#fff' }).jpeg({ quality }) : image.png()).toBuffer();
}

export const opened = async (bytes, options = {}) => (await openMazeFile(bytes, decodeImage, options)).maze;
