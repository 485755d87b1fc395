export interface Gradient {
  addColorStop(offset: number, colour: string): void;
}

/** As much of a Context2D as lines and shapes need, which is all that a maze is drawn with. */
export interface PlainContext2D {
  fillStyle: unknown;
  strokeStyle: unknown;
  lineWidth: number;
  lineCap: string;
  lineJoin: string;
  beginPath(): void;
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  fillRect(x: number, y: number, width: number, height: number): void;
  fill(): void;
  stroke(): void;
}

/** The same with text, which a maze's rule needs. */
export interface TextContext2D extends PlainContext2D {
  font: string;
  textAlign: string;
  fillText(text: string, x: number, y: number): void;
}

/**
 * The part of a Canvas 2D context that a module can count on. It is spelt out here so that a program which
 * imports mazebox needs the types of neither Node nor a browser.
 */
export interface Context2D extends PlainContext2D {
  /** A colour or a gradient. */
  fillStyle: string | object;
  strokeStyle: string | object;
  globalAlpha: number;
  lineCap: 'butt' | 'round' | 'square';
  lineJoin: 'bevel' | 'miter' | 'round';
  font: string;
  textAlign: 'left' | 'center' | 'right' | 'start' | 'end';

  save(): void;
  restore(): void;
  translate(x: number, y: number): void;
  scale(x: number, y: number): void;
  rotate(radians: number): void;
  transform(a: number, b: number, c: number, d: number, e: number, f: number): void;

  closePath(): void;
  quadraticCurveTo(towardX: number, towardY: number, x: number, y: number): void;
  bezierCurveTo(firstX: number, firstY: number, secondX: number, secondY: number, x: number, y: number): void;
  arcTo(cornerX: number, cornerY: number, x: number, y: number, radius: number): void;
  arc(x: number, y: number, radius: number, from: number, to: number, counterclockwise?: boolean): void;
  ellipse(x: number, y: number, across: number, down: number, rotation: number, from: number, to: number): void;
  rect(x: number, y: number, width: number, height: number): void;
  fill(rule?: 'evenodd' | 'nonzero'): void;
  clip(rule?: 'evenodd' | 'nonzero'): void;
  setLineDash(lengths: number[]): void;

  strokeRect(x: number, y: number, width: number, height: number): void;
  fillText(text: string, x: number, y: number, maxWidth?: number): void;
  strokeText(text: string, x: number, y: number, maxWidth?: number): void;
  measureText(text: string): { width: number };

  createLinearGradient(fromX: number, fromY: number, toX: number, toY: number): Gradient;
  createRadialGradient(x0: number, y0: number, radius0: number, x1: number, y1: number, radius1: number): Gradient;
}
