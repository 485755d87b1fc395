import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { isRectangle } from '../../src/maze/grids/grid.js';
import { servePty } from '../../src/printer/virtual/serve-pty.js';
import { serveTcp } from '../../src/printer/virtual/serve-tcp.js';
import { VirtualPrinter } from '../../src/printer/virtual/virtual-printer.js';
import { folderWith, mazebox } from './mazebox.js';
import { isInRoom } from './mazes.js';

function isBlack({ width, height, data }, x, y) {
  return (
    x >= 0 && y >= 0 && x < width && y < height && (data[y * ((width + 7) >> 3) + (x >> 3)] & (0x80 >> (x & 7))) > 0
  );
}

/** A virtual printer that keeps its sheets. */
export function virtualPrinter(settings = {}) {
  const printer = Object.assign(new VirtualPrinter({ tearRows: 96, ...settings }), { sheets: [] });
  return printer.on('sheet', (sheet) => printer.sheets.push(sheet));
}

export async function networkPrinter(settings = {}, port = 0) {
  const printer = virtualPrinter(settings);
  const served = await serveTcp(printer, '127.0.0.1', port);
  onTestFinished(served.close);
  return Object.assign(printer, served);
}

/** A virtual printer on a pseudo-terminal, behind a wire of this speed. */
export async function serialPrinter(settings = {}, baud = 115_200) {
  const printer = virtualPrinter(settings);
  const served = await servePty(printer, `${folderWith()}/tty`, baud);
  onTestFinished(served.close);
  return Object.assign(printer, served);
}

export function complaintsOf(printer) {
  printer.tearOff();
  return printer.sheets.flatMap(({ complaints }) => complaints);
}

/** The rows of a raster down to its last black dot, as hex. Printers differ in the blank paper that follows. */
export function inkOf({ width, data }) {
  const rows = Math.ceil((data.findLastIndex(Boolean) + 1) / (width / 8));
  return Buffer.from(data.subarray(0, (rows * width) / 8)).toString('hex');
}

/** The one sheet that some bytes print, with no complaint. */
export function sheetOf(bytes, settings = {}) {
  const printer = virtualPrinter(settings);
  printer.receive(bytes);
  expect(printer.sheets.map(({ complaints }) => complaints)).toEqual([[]]);
  return printer.sheets[0].dots;
}

/** The bytes of each receipt in a mock printer's folder. */
export function mockBytes(folder) {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.bin'))
    .sort()
    .map((name) => readFileSync(join(folder, name)));
}

/** Prints with the command, and returns each receipt with the dots that its bytes make. */
export async function printed(flags, toml = '', files = {}) {
  const cwd = folderWith({ 'mazebox.toml': toml, ...files });
  const words = typeof flags === 'string' ? flags.split(' ') : flags;
  const result = await mazebox(['print', '--printer', 'mock:out', '--json', ...words], { cwd });
  expect(result.stderr).toMatch(/^(No such maze on this paper.*\n)*$/);
  const bytes = mockBytes(`${cwd}/out`);
  return result.json().map((receipt, i) => ({ ...receipt, cwd, dots: sheetOf(bytes[i], { dots: receipt.width }) }));
}

/** The most black dots in a row, and the longest run, counted dot by dot. */
export function heatOf(dots) {
  let most = 0;
  let longest = 0;
  for (let y = 0; y < dots.height; y++) {
    for (let x = 0, count = 0, run = 0; x < dots.width; x++) {
      run = isBlack(dots, x, y) ? run + 1 : 0;
      count += Math.sign(run);
      most = Math.max(most, count);
      longest = Math.max(longest, run);
    }
  }
  return { most, longest };
}

export function expectCool(dots) {
  const { most, longest } = heatOf(dots);
  expect(most).toBeLessThanOrEqual(dots.width / 2);
  expect(longest).toBeLessThanOrEqual(dots.width / 3);
}

/** Points along the middle of a side, a dot or so apart. */
function pointsAlong(line, cell, margin) {
  const pieces = line.slice(1).map((to, i) => [line[i], to]);
  const count = Math.ceil(cell / pieces.length);
  const points = pieces.flatMap(([[ax, ay], [bx, by]]) =>
    Array.from({ length: count }, (_, i) => [
      ax + ((bx - ax) * (i + 0.5)) / count,
      ay + ((by - ay) * (i + 0.5)) / count,
    ]),
  );
  return points.slice(Math.floor(points.length * margin), Math.ceil(points.length * (1 - margin)));
}

/** The separate pieces of ink that touch some points. */
function wallPieces(dots, points) {
  const seen = new Set();
  const around = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]));
  const claim = (x, y) => isBlack(dots, x, y) && !seen.has(y * dots.width + x) && seen.add(y * dots.width + x);
  const spread = (stack) => {
    for (let dot = stack.pop(); dot; dot = stack.pop())
      for (const [dx, dy] of around) if (claim(dot[0] + dx, dot[1] + dy)) stack.push([dot[0] + dx, dot[1] + dy]);
    return true;
  };
  return points.map((point) => point.map(Math.floor)).filter((dot) => claim(...dot) && spread([dot])).length;
}

/**
 * Reads the walls of a grid out of printed dots, knowing only the grid, the cell size and the tilt. It finds the maze
 * by its outer wall. A wall must be inked from end to end, and a passage must be clear.
 */
export function readWalls(dots, grid, cell, { angle = 1, shear = false, draft = false } = {}) {
  const cos = Math.cos((angle * Math.PI) / 180);
  const sin = Math.sin((angle * Math.PI) / 180);
  const onPaper = ([across, down]) => {
    const x = (across - grid.width / 2) * cell;
    const y = (down - grid.height / 2) * cell;
    return shear ? [x, y - (x * sin) / cos] : [x * cos + y * sin, y * cos - x * sin];
  };
  const sides = [];
  for (let at = 0; at < grid.size; at++) {
    for (let side = 0; side < grid.sides; side++)
      if (grid.edge(at, side).length > 0) sides.push({ at, side, outer: grid.neighbour(at, side) < 0 });
  }
  const rim = sides
    .filter(({ outer }) => outer)
    .map(({ at, side }) => onPaper(pointsAlong(grid.edge(at, side), 9, 0.45)[0]));
  const highest = Math.min(...rim.map(([, y]) => y));
  const fits = [];
  for (let x = dots.width / 2 - 4; x <= dots.width / 2 + 4; x += 0.5) {
    for (let y = -highest; y < 520 - highest; y += 0.5) {
      fits.push({
        x,
        y,
        hits: rim.reduce((sum, point) => sum + isBlack(dots, Math.floor(x + point[0]), Math.floor(y + point[1])), 0),
      });
    }
  }
  const most = Math.max(...fits.map(({ hits }) => hits));
  const best = fits.filter(({ hits }) => hits >= most - 1);
  const [x, y] = ['x', 'y'].map((key) => best.reduce((sum, fit) => sum + fit[key], 0) / best.length);
  const inkWithin = (reach) => (point) => {
    const [across, down] = onPaper(point);
    const steps = Array.from({ length: 2 * reach + 1 }, (_, i) => i - reach);
    return steps.some((dx) =>
      steps.some((dy) => isBlack(dots, Math.floor(x + across + dx), Math.floor(y + down + dy))),
    );
  };
  // A draft dot is two wide, so ink may lie a dot further from a wall's line, or nearer the middle of a passage.
  // The smallest hexagon's passage is only five dots wide.
  const onWall = inkWithin(draft && (isRectangle(grid) || cell > 16) ? 2 : 1);
  const inPassage = inkWithin(draft || (grid.shape === 'hex' && cell <= 12) ? 0 : 1);

  const open = new Uint8Array(grid.size);
  const doors = [];
  const broken = [];
  for (const { at, side, outer } of sides) {
    if (pointsAlong(grid.edge(at, side), cell, 0).every(onWall)) continue;
    if (pointsAlong(grid.edge(at, side), cell, 0.45).some(inPassage)) broken.push([at, side]);
    else if (outer) doors.push([at, side]);
    else open[at] |= 1 << side;
  }
  const xs = sides
    .filter(({ outer }) => outer)
    .flatMap(({ at, side }) => grid.edge(at, side).map((point) => x + onPaper(point)[0]));
  const isInked = (point) => isBlack(dots, ...onPaper(point).map((at, i) => Math.floor(at + (i ? y : x))));
  return {
    open,
    doors,
    broken,
    isInked,
    pieces: wallPieces(
      dots,
      rim.map(([across, down]) => [x + across, y + down]),
    ),
    left: Math.min(...xs),
    right: Math.max(...xs),
  };
}

/** The dots hold exactly this maze, whole and unclipped. Returns the share of the head's width that it takes. */
export function expectMaze(dots, maze, cell, tilt = undefined) {
  const { open, doors, broken, pieces, left, right } = readWalls(dots, maze.grid, cell, tilt);
  // The prize in a goal's room covers the passages between the room's cells.
  const isUnderPrize = ([at, side]) =>
    maze.doors.length === 1 && [at, maze.grid.neighbour(at, side)].every((each) => each >= 0 && isInRoom(maze, each));
  for (const at of open.keys()) {
    for (let side = 0; side < maze.grid.sides; side++) if (isUnderPrize([at, side])) open[at] |= 1 << side;
  }
  expect(broken.filter((side) => !isUnderPrize(side))).toEqual([]);
  expect(doors).toEqual(maze.doors.toSorted((a, b) => a[0] - b[0]));
  expect(Buffer.from(open).equals(maze.open), 'the passages on paper are those of the maze').toBe(true);
  // Each door parts the walls of a perfect maze. A gap of one dot anywhere in the outer wall would make more.
  expect(pieces).toBe(maze.doors.length);
  expect(left).toBeGreaterThanOrEqual(1);
  expect(right).toBeLessThanOrEqual(dots.width - 1);
  expectCool(dots);
  return (right - left) / dots.width;
}
