import type { PlainContext2D } from '../../context-2d.js';
import { InputError } from '../../errors.js';
import { drawSheet, sheetSize } from '../drawing/sheet.js';
import type { Maze } from '../maze.js';
import type { Format } from './format.js';

const CELL = 20;
const MAX_CELLS = 4_100_000;

function short(value: number): number {
  return Math.round(value * 100) / 100;
}

/** Writes down what it is asked to draw. */
class SvgContext implements PlainContext2D {
  readonly elements: string[] = [];
  fillStyle: unknown = '';
  strokeStyle: unknown = '';
  lineWidth = 1;
  lineCap = 'butt';
  lineJoin = 'miter';
  private path: string[] = [];

  beginPath(): void {
    this.path = [];
  }

  moveTo(x: number, y: number): void {
    this.path.push(`M${short(x)} ${short(y)}`);
  }

  lineTo(x: number, y: number): void {
    this.path.push(`L${short(x)} ${short(y)}`);
  }

  fillRect(x: number, y: number, width: number, height: number): void {
    this.elements.push(
      `<path fill="${this.fillStyle}" d="M${short(x)} ${short(y)}h${short(width)}v${short(height)}h${-short(width)}z"/>`,
    );
  }

  fill(): void {
    this.elements.push(`<path fill="${this.fillStyle}" d="${this.path.join('')}"/>`);
  }

  stroke(): void {
    const style = `stroke="${this.strokeStyle}" stroke-width="${short(this.lineWidth)}" stroke-linecap="${this.lineCap}" stroke-linejoin="${this.lineJoin}"`;
    this.elements.push(`<path fill="none" ${style} d="${this.path.join('')}"/>`);
  }
}

function write(maze: Maze, path?: readonly number[]): string {
  if (maze.grid.size > MAX_CELLS) throw new InputError('SVG holds at most about 4 million cells. Use png.');
  const context = new SvgContext();
  const [width, height] = sheetSize(maze, CELL);
  drawSheet(context, maze, CELL, path);
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}>\n${context.elements.join('\n')}\n</svg>\n`;
}

export const svg: Format = { title: 'SVG picture', extension: 'svg', write, showsPath: true };
