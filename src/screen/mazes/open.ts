import { InputError, quote } from '../../errors.js';
import type { Pixels } from '../../maze/formats/image.js';
import { openMaze, readMaze } from '../../maze/formats/index.js';
import { mazeFromCode } from '../../maze/generate.js';
import { checkFileSize, checkSize } from '../../maze/limits.js';
import type { Maze } from '../../maze/maze.js';
import { keep, keptMaze, keptMazes } from './kept.js';

export interface Opened {
  maze: Maze;
  name: string;
  /** What the address can hold to open it again. */
  link?: string;
  /** It was drawn or changed in the editor. */
  drawn?: boolean;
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

/** A browser gives an image's size before it unpacks the pixels. */
async function decodeImage(bytes: Uint8Array): Promise<Pixels> {
  const image = new Image();
  const url = URL.createObjectURL(new Blob([bytes.slice()]));
  try {
    await new Promise((resolve, reject) =>
      Object.assign(image, {
        onload: resolve,
        onerror: () => reject(new InputError('The image is damaged, or too large.')),
        src: url,
      }),
    );
    const { naturalWidth: width, naturalHeight: height } = image;
    checkSize(height, width);
    const context = new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
    context.fillStyle = '#fff';
    context.fillRect(0, 0, width, height);
    context.drawImage(image, 0, 0);
    return { width, height, channels: 4, data: context.getImageData(0, 0, width, height).data };
  } finally {
    URL.revokeObjectURL(url);
  }
}

async function readFile(file: Blob & { name: string }, invert = false): Promise<Maze> {
  try {
    checkFileSize(file.size);
    return await openMaze(new Uint8Array(await file.arrayBuffer()), decodeImage, { invert });
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${file.name}: ${error.message}`) : error;
  }
}

export async function openFile(file: File, invert = false): Promise<Opened> {
  const maze = await readFile(file, invert);
  return maze.code ? { maze, name: file.name, link: maze.code } : kept(maze, file.name);
}

async function fetchMaze(url: string, name: string): Promise<Opened> {
  const response = await fetch(url);
  if (!response.ok) throw new InputError(`${quote(name)} is not on the box any more, or is too large.`);
  return { maze: await readFile(Object.assign(await response.blob(), { name })), name };
}

export async function openLink(link: string): Promise<Opened> {
  const [, kind, name] = /^(built-in|owner|receipt|kept):(.*)$/s.exec(link) ?? [];
  if (!kind) return fromMaze(mazeFromCode(link));
  if (kind === 'kept') return { ...keptMaze(name), link };
  if (kind === 'owner') return { ...(await fetchMaze(`api/mazes/${encodeURIComponent(name)}`, name)), link };
  if (kind === 'receipt')
    return { ...(await fetchMaze(`api/receipts/${encodeURIComponent(name)}/maze`, 'The printed maze')), link };
  const text = BUILT_IN.get(name);
  if (!text) throw new InputError(`There is no built-in maze called ${quote(name)}.`);
  return { maze: readMaze(text), name, link };
}
