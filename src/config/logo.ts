import { readFile } from 'node:fs/promises';
import { sharpLibrary } from '../paper/libraries.js';

// A logo from the owner's page is stored as a data: URL, so it is saved, undone and backed up with the other settings.

const PREFIX = 'data:image/png;base64,';
/** A white margin round the stored logo, so that a dark frame is not taken for its background when it is read again. */
const MARGIN = 8;
const MAX_SHRUNK_SIDE = 1024 + 2 * MARGIN;
const MAX_SHRUNK_BYTES = 600_000;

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

/** Whether a picture is no larger than those that `logoAsText` makes. */
export async function isShrunk(png: Uint8Array): Promise<boolean> {
  if (png.length > MAX_SHRUNK_BYTES || Buffer.from(png).toString('latin1', 1, 4) !== 'PNG') return false;
  // A damaged one is refused when it is shrunk.
  const header = await sharpLibrary()(png)
    .metadata()
    .catch(() => undefined);
  return header !== undefined && Math.max(header.width, header.height) <= MAX_SHRUNK_SIDE;
}

export async function readLogo(logo: string): Promise<Uint8Array> {
  return isUploaded(logo) ? Buffer.from(logo.slice(PREFIX.length), 'base64') : readFile(logo);
}
