import { InputError, quote } from '../../errors.js';
import type { ReadOptions } from '../../maze/formats/format.js';
import { type Pixels, svgScale } from '../../maze/formats/image.js';
import { openFound, readMaze } from '../../maze/formats/index.js';
import { mazeFromCode } from '../../maze/generate.js';
import { checkFileSize, checkSize } from '../../maze/limits.js';
import type { Maze } from '../../maze/maze.js';
import { isRuns, type Recording, readRuns } from '../../maze/mms/recording.js';
import { isSvg } from '../../svg-file.js';
import { keep, keptMaze, keptMazes } from './kept.js';
import { keepOriginal } from './originals.js';

/** A phone's photo is made smaller, to this many pixels. */
const [PHOTO_PIXELS, LARGEST_PHOTO] = [13e6, 210e6];

export interface Opened {
  maze: Maze;
  name: string;
  /** What the address can hold to open it again. */
  link?: string;
  /** It was drawn or changed in the editor. */
  drawn?: boolean;
  /** Programs' runs in it, which the Mice view plays. */
  runs?: Recording[];
}

const files = import.meta.glob<string>('../../../mazes/*', { query: '?raw', import: 'default', eager: true });
export const BUILT_IN: ReadonlyMap<string, string> = new Map(
  Object.entries(files).map(([path, text]) => [path.replace(/.*\/|\.\w+$/g, ''), text]),
);

export function fromMaze(maze: Maze, name = 'New maze'): Opened {
  return { maze, name: [maze.label, maze.code].filter(Boolean).join(' · ') || name, link: maze.code ?? undefined };
}

function kept(maze: Maze, name: string, drawn = false, link?: string): Opened {
  return { maze, name, drawn, link: `kept:${keep(maze, { name, drawn, id: /^kept:(.*)/.exec(link ?? '')?.[1] })}` };
}

function unusedName(stem: string): string {
  const taken = new Set(keptMazes().map(({ name }) => name));
  let name = stem;
  for (let number = 2; taken.has(name); number++) name = `${stem} ${number}`;
  return name;
}

/** A maze from the editor. The first change makes a drawing with a name of its own, and leaves the original as it was. */
export function drawing(maze: Maze, from?: Opened): Opened {
  if (from?.drawn) return kept(maze, from.name, true, from.link);
  const named = from?.link && !from.maze.code && !from.link.startsWith('receipt:');
  return kept(maze, unusedName(named ? `${from.name.replace(/\.\w{2,4}$/, '')}, edited` : 'My maze'), true);
}

export function renamed({ maze, drawn, link }: Opened, name: string): Opened {
  return kept(maze, name, drawn, link);
}

/** A browser gives an image's size before it unpacks the pixels. An SVG in an image can load and run nothing. */
async function decodeImage(bytes: Uint8Array, { pixels }: ReadOptions, ground = '#fff'): Promise<Pixels> {
  const image = new Image();
  const url = URL.createObjectURL(new Blob([bytes.slice()], { type: isSvg(bytes) ? 'image/svg+xml' : '' }));
  try {
    await new Promise((resolve, reject) =>
      Object.assign(image, {
        onload: resolve,
        onerror: () => reject(new InputError('The image is damaged, or too large.')),
        src: url,
      }),
    );
    const area = image.naturalWidth * image.naturalHeight;
    const isPhoto = bytes[0] === 0xff && !pixels && area > PHOTO_PIXELS && area < LARGEST_PHOTO;
    const scale = isSvg(bytes)
      ? svgScale(image.naturalWidth, image.naturalHeight)
      : isPhoto
        ? Math.sqrt(PHOTO_PIXELS / area)
        : 1;
    const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) =>
      Math.max(1, Math.round(side * scale)),
    );
    checkSize(height, width);
    const context = new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
    context.fillStyle = ground;
    context.fillRect(0, 0, width, height);
    context.drawImage(image, 0, 0, width, height);
    return { width, height, channels: 4, data: context.getImageData(0, 0, width, height).data };
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** A drawing that is in doubt opens too, since the editor can mend it. */
async function readFile(file: Blob & { name: string }, options: ReadOptions = {}): Promise<Maze> {
  try {
    checkFileSize(file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const { maze, tracing, pixels } = await openFound(bytes, (image, ground) => decodeImage(image, options, ground), {
      ...options,
      doubtful: true,
    });
    if (tracing && pixels) keepOriginal(pixels, tracing);
    return maze;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${file.name}: ${error.message.replace('give --pixels', 'choose that under Open')}`);
  }
}

export async function openFile(file: File, options?: ReadOptions): Promise<Opened> {
  if (isRuns(await file.slice(0, 200).text())) {
    checkFileSize(file.size);
    const { maze, runs } = readRuns(await file.text());
    return { ...kept(maze, file.name), runs };
  }
  const maze = await readFile(file, options);
  return maze.code ? { maze, name: file.name, link: maze.code } : kept(maze, file.name);
}

async function fetchMaze(url: string, name: string): Promise<Opened> {
  const response = await fetch(url);
  if (!response.ok) throw new InputError(`${quote(name)} is not on the box any more, or is too large.`);
  return { maze: await readFile(Object.assign(await response.blob(), { name })), name };
}

/** What `mazebox mice --watch` serves beside the screen. */
async function fetchRuns(): Promise<Opened> {
  const response = await fetch('run.json').catch(() => undefined);
  if (!response?.ok) throw new InputError('That run is not on show any more. Run it again, or open a saved one.');
  return { ...readRuns(await response.text()), name: 'The latest run' };
}

export async function openLink(link: string): Promise<Opened> {
  const [, kind, name] = /^(built-in|owner|receipt|kept|run):(.*)$/s.exec(link) ?? [];
  if (!kind) return fromMaze(mazeFromCode(link));
  if (kind === 'run') return { ...(await fetchRuns()), link };
  if (kind === 'kept') return { ...keptMaze(name), link };
  if (kind === 'owner') return { ...(await fetchMaze(`api/mazes/${encodeURIComponent(name)}`, name)), link };
  if (kind === 'receipt')
    return { ...(await fetchMaze(`api/receipts/${encodeURIComponent(name)}/maze`, 'The printed maze')), link };
  const text = BUILT_IN.get(name);
  if (!text) throw new InputError(`There is no built-in maze called ${quote(name)}.`);
  return { maze: readMaze(text), name, link };
}
