import { InputError } from '../../base/errors.js';
import { phrase } from '../../base/phrase.js';
import { type Maze, solidMaze } from '../maze.js';
import { HUE_LEAD } from './drawn/ink.js';
import { OUR_COLOURS, type Pixels } from './image.js';

// Reads a picture in which each square of the maze is one pixel, or one block of pixels.

/** A square's kind is its colour plus 1 if its lightness is a wall's. */
const PLAIN = 0;
const GREEN = 2;
const RED = 4;
const BLUE = 6;
const OTHER = 8;
const OUR_START = 10;
const OUR_END = 12;
/** A micromouse has four ends. More red squares than that are walls or a path. */
const MOST_RED_ENDS = 4;
/** A program's marks are in full colours. Less chroma is a tinted wall or floor. */
const LEAST_CHROMA = 80;
/** The lightness that is neither black nor white. */
const GREY = { from: 48, to: 208 };
/** Neighbouring greys that differ by less than this shade into each other, as a blurred edge does. */
const BLUR_STEP = 64;
/** The shares of blurred pixels that make a picture shaded, and a photo. A photo may also be nearly all grey. */
const BLURRED = { shaded: 1 / 5000, photo: 1 / 100 };
const GREY_PHOTO = 0.9;

/** A picture as squares of a whole number of pixels. */
export interface Squares {
  rows: number;
  cols: number;
  kinds: Uint8Array;
  scale: number;
  /** Some of its pixels are grey. */
  isShaded: boolean;
  /** Most are, or they shade into each other. */
  isPhoto: boolean;
  /** It has the very colours that mazebox gives to the ends. */
  hasOurEnds: boolean;
  /** Dark squares of some colour are too many to be marks, and too few to be the walls' own colour. */
  hasDoubtfulColour: boolean;
  starts: number[];
  goals: number[];
}

export function isWall(kind: number): boolean {
  return (kind & 1) === 1;
}

function colourOf(red: number, green: number, blue: number): number {
  const chroma = Math.max(red, green, blue) - Math.min(red, green, blue);
  if (chroma < LEAST_CHROMA) return PLAIN;
  if (green - Math.max(red, blue) > HUE_LEAD.green * chroma) return GREEN;
  if (red - Math.max(green, blue) > HUE_LEAD.red * chroma) return RED;
  return blue - Math.max(red, green) > HUE_LEAD.red * chroma ? BLUE : OTHER;
}

function classify(
  { width, height, channels, data }: Pixels,
  invert: boolean,
): Pick<Squares, 'kinds' | 'isShaded' | 'isPhoto'> {
  const kinds = new Uint8Array(width * height);
  let greys = 0;
  let blurs = 0;
  let previous = 0;
  for (let i = 0, at = 0; i < kinds.length; i++, at += channels) {
    const colour = (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
    const light = (77 * data[at] + 150 * data[at + 1] + 29 * data[at + 2]) >> 8;
    if (colour === OUR_COLOURS.start) kinds[i] = OUR_START;
    else if (colour === OUR_COLOURS.end) kinds[i] = OUR_END;
    else {
      kinds[i] = colourOf(data[at], data[at + 1], data[at + 2]) + Number(light < 128 !== invert);
      if (light >= GREY.from && light < GREY.to && colour !== OUR_COLOURS.path) {
        greys++;
        if (Math.abs(light - previous) < BLUR_STEP && light !== previous) blurs++;
      }
    }
    previous = light;
  }
  const isPhoto = blurs > kinds.length * BLURRED.photo || greys > kinds.length * GREY_PHOTO;
  return { kinds, isPhoto, isShaded: blurs > kinds.length * BLURRED.shaded };
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}

/** The pixels in a square's side: the largest step that every change of colour falls on. A thin light line is no change. */
function scaleOf(kinds: Uint8Array, width: number, height: number): number {
  const differ = (a: number, b: number): boolean => a !== b && a + b !== PLAIN + OTHER;
  let scale = commonDivisor(width, height);
  for (let y = 0; y < height && scale > 1; y++) {
    for (let x = 0, i = y * width; x < width; x++, i++) {
      if (x > 0 && differ(kinds[i], kinds[i - 1])) scale = commonDivisor(scale, x);
      if (y > 0 && differ(kinds[i], kinds[i - width])) scale = commonDivisor(scale, y);
    }
  }
  return scale;
}

/** Finds the marked squares, and makes floor of them: one green or blue for the start, and a few red for the ends. */
function takeMarks(kinds: Uint8Array): Pick<Squares, 'starts' | 'goals' | 'hasDoubtfulColour'> {
  const counts = new Int32Array(OUR_END + 2);
  for (let i = 0; i < kinds.length; i++) counts[kinds[i]]++;
  const take = (colour: number, most: number): number[] => {
    const cells: number[] = [];
    const count = counts[colour] + counts[colour + 1];
    if (count === 0 || count > most) return cells;
    for (const kind of [colour, colour + 1]) {
      for (let cell = kinds.indexOf(kind); cell >= 0; cell = kinds.indexOf(kind, cell + 1)) cells.push(cell);
      counts[kind] = 0;
    }
    for (const cell of cells) kinds[cell] = colour;
    return cells;
  };
  const starts = [take(OUR_START, kinds.length), take(GREEN, 1), take(BLUE, 1)].find(({ length }) => length > 0) ?? [];
  const goals = [...take(OUR_END, kinds.length), ...take(RED, MOST_RED_ENDS)];
  const coloured = [GREEN, RED, BLUE, OTHER].reduce((sum, colour) => sum + counts[colour + 1], 0);
  return { starts, goals, hasDoubtfulColour: coloured > 0 && coloured < counts[PLAIN + 1] };
}

export function squaresOf(pixels: Pixels, invert: boolean): Squares {
  const { width, height } = pixels;
  const { kinds: all, ...shading } = classify(pixels, invert);
  const scale = scaleOf(all, width, height);
  const rows = height / scale;
  const cols = width / scale;
  const kinds =
    scale === 1
      ? all
      : new Uint8Array(rows * cols).map((_, cell) => all[(Math.floor(cell / cols) * width + (cell % cols)) * scale]);
  const hasOurEnds = kinds.includes(OUR_START) && kinds.includes(OUR_END);
  return { ...shading, ...takeMarks(kinds), hasOurEnds, rows, cols, kinds, scale };
}

export function mazeOfSquares({ rows, cols, kinds, starts, goals }: Squares): Maze {
  const solid = kinds.map((kind) => Number(isWall(kind)));
  if (!solid.includes(1) && starts.length === 0)
    throw new InputError(phrase('This is no maze: the image has no dark walls.'));
  if (!solid.includes(0)) throw new InputError(phrase('This is no maze: the image is all dark.'));
  if (starts.length > 1) throw new InputError(phrase('The image has more than one green start square.'));
  return { ...solidMaze(rows, cols, solid), start: starts[0] ?? null, goals };
}
