import { createCanvas } from '@napi-rs/canvas';
import { PrinterTypes, ThermalPrinter } from 'node-thermal-printer';
import sharp from 'sharp';
import { drawWalls } from '../src/maze/drawing/walls.js';
import type { Maze } from '../src/maze/maze.js';

export async function printPng(png: Buffer): Promise<Buffer> {
  const printer = new ThermalPrinter({ type: PrinterTypes.EPSON, interface: '' });
  await printer.printImageBuffer(png);
  return printer.getBuffer();
}

/** The obvious use of the three libraries: a PNG from canvas, a PNG from sharp, then printImageBuffer. */
export async function plainPipeline(maze: Maze, cell: number): Promise<Buffer> {
  const canvas = createCanvas(maze.grid.cols * cell + 2, maze.grid.rows * cell + 2);
  const context = canvas.getContext('2d');
  context.fillStyle = '#ffffff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  drawWalls(context, maze, { cell, x: 1, y: 1, wall: 2, ink: '#000000' });
  return printPng(await sharp(canvas.toBuffer('image/png')).rotate(-1, { background: '#ffffff' }).png().toBuffer());
}
