import { readFile } from 'node:fs/promises';
import { sharpLibrary } from '../paper/libraries.js';

// A logo from the owner's page is not a file's name but the picture itself, so it is saved, undone and backed up with
// the other settings.

const PREFIX = 'data:image/png;base64,';
/** White round a logo that will be read again, so that a dark frame is not taken for its ground. */
const MARGIN = 8;

export function isUploaded(logo: unknown): boolean {
  return typeof logo === 'string' && logo.startsWith(PREFIX);
}

export function dataUrl(png: Uint8Array): string {
  return PREFIX + Buffer.from(png).toString('base64');
}

export async function logoAsText(png: Uint8Array): Promise<string> {
  const margins = { top: MARGIN, bottom: MARGIN, left: MARGIN, right: MARGIN, background: '#fff' };
  return dataUrl(await sharpLibrary()(png).extend(margins).toColourspace('b-w').png().toBuffer());
}

export async function readLogo(logo: string): Promise<Uint8Array> {
  return isUploaded(logo) ? Buffer.from(logo.slice(PREFIX.length), 'base64') : readFile(logo);
}
