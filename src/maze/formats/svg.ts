import type { TextContext2D } from '../../base/context-2d.js';
import { InputError } from '../../base/errors.js';
import { msg } from '../../base/i18n.js';
import { phrase } from '../../base/phrase.js';
import { Random } from '../../base/random.js';
import { drawSheet, sheetSize } from '../drawing/sheet.js';
import { MAX_SQUARES } from '../limits.js';
import type { Maze } from '../maze.js';
import type { Format } from './format.js';
import { json } from './json.js';

const CELL = 20;
const STEPS_A_PART = 4096;
const MAX_CELLS = 4_100_000;
const MAX_CELLS_IN_METADATA = 250_000;
const OWN_SVG = /^<svg [^>]*>\n(.*)\n<metadata data-mazebox="(\d+)">([^<]*)<\/metadata>\s*<\/svg>\s*$/s;

function short(value: number): number {
  return Math.round(value * 100) / 100;
}

/** Builds SVG path data, joining it in chunks, as millions of small strings take many times their length in memory. */
class PathBuilder {
  private readonly done: string[] = [];
  private steps: string[] = [];

  add(step: string, isNewLine: boolean): void {
    if (isNewLine && this.steps.length >= STEPS_A_PART) this.parts();
    this.steps.push(step);
  }

  parts(): string[] {
    if (this.steps.length > 0) this.done.push(this.steps.join(''));
    this.steps = [];
    return this.done;
  }
}

/** A drawing context that records SVG. */
class SvgContext implements TextContext2D {
  readonly elements: string[] = [];
  fillStyle: unknown = '';
  strokeStyle: unknown = '';
  lineWidth = 1;
  lineCap = 'butt';
  lineJoin = 'miter';
  font = '';
  textAlign = 'center';
  private path = new PathBuilder();
  /** Rectangles of one colour that follow each other are one element. */
  private bars = { fill: '' as unknown, path: new PathBuilder() };

  beginPath(): void {
    this.path = new PathBuilder();
  }

  moveTo(x: number, y: number): void {
    this.path.add(`M${short(x)} ${short(y)}`, true);
  }

  lineTo(x: number, y: number): void {
    this.path.add(`L${short(x)} ${short(y)}`, false);
  }

  fillRect(x: number, y: number, width: number, height: number): void {
    if (this.bars.fill !== this.fillStyle) this.flush();
    this.bars.fill = this.fillStyle;
    this.bars.path.add(`M${short(x)} ${short(y)}h${short(width)}v${short(height)}h${-short(width)}z`, true);
  }

  /** Text is always centred. */
  fillText(text: string, x: number, y: number): void {
    this.flush();
    const escaped = (raw: string): string =>
      raw.replace(/[<>&"\p{Cc}]/gu, (sign) => (sign < ' ' ? '' : `&#${sign.charCodeAt(0)};`));
    const style = `fill="${this.fillStyle}" text-anchor="middle" style="font: ${escaped(this.font)}"`;
    this.elements.push(`<text x="${short(x)}" y="${short(y)}" ${style}>${escaped(text)}</text>`);
  }

  private put(style: string, path: PathBuilder): void {
    for (const part of path.parts()) this.elements.push(`<path ${style} d="${part}"/>`);
  }

  flush(): void {
    this.put(`fill="${this.bars.fill}"`, this.bars.path);
    this.bars.path = new PathBuilder();
  }

  fill(): void {
    this.flush();
    this.put(`fill="${this.fillStyle}"`, this.path);
  }

  stroke(): void {
    this.flush();
    const pen = `stroke-width="${short(this.lineWidth)}" stroke-linecap="${this.lineCap}" stroke-linejoin="${this.lineJoin}"`;
    this.put(`fill="none" stroke="${this.strokeStyle}" ${pen}`, this.path);
  }
}

function checksum(drawing: string): string {
  return String(new Random(drawing).below(2 ** 32));
}

/** A drawing with few walls, or not of squares, cannot be traced. So the file carries its maze as JSON too. */
function metadata(maze: Maze, drawing: string): string {
  if (maze.grid.size > MAX_CELLS_IN_METADATA) return '';
  const data = String(json.write?.(maze))
    .trim()
    .replace(/[<>&]/g, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`);
  return `<metadata data-mazebox="${checksum(drawing)}">${data}</metadata>\n`;
}

function write(maze: Maze, path?: readonly number[]): string {
  const { grid, solid } = maze;
  if (grid.size > MAX_CELLS) {
    const fitsPng = solid || (2 * grid.rows + 1) * (2 * grid.cols + 1) <= MAX_SQUARES;
    throw new InputError(
      phrase('SVG holds at most about 4 million cells. Use {format}.', { format: fitsPng ? 'png' : 'posts' }),
    );
  }
  const context = new SvgContext();
  const [width, height] = sheetSize(maze, CELL);
  drawSheet(context, maze, CELL, path);
  context.flush();
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const drawing = context.elements.join('\n');
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}>\n${drawing}\n${metadata(maze, drawing)}</svg>\n`;
}

/** Returns the maze in an SVG that mazebox wrote. If the drawing has been changed since, it must be read as a picture. */
export function mazeInOwnSvg(text: string): Maze | undefined {
  const [, drawing, check, data] = OWN_SVG.exec(text.replaceAll('\r\n', '\n')) ?? [];
  return (data && check === checksum(drawing) && json.read?.({ text: data, lines: [] })) || undefined;
}

export const svg: Format = { title: msg('SVG picture'), extension: 'svg', write, showsPath: true };
