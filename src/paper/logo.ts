import { spawnSync } from 'node:child_process';
import { packagePath } from '../base/paths.js';
import { phrase } from '../base/phrase.js';
import { readArtwork } from './artwork.js';
import { checkDecodingCost, PictureTooCostly } from './decoding-cost.js';
import { notAPicture } from './picture-file.js';
import { fromGrey } from './tilt.js';

/** Wider than all but the rarest head. */
const MAX_SIDE = { flat: 1024, photograph: 640 };

/** A decoded and shrunk logo, small enough to cache and to send to a renderer. */
export interface Logo {
  png: Uint8Array;
  flat: boolean;
}

/** Returns undefined for a blank picture. */
export async function prepareLogo(source: string | Uint8Array): Promise<Logo | undefined> {
  const artwork = await readArtwork(source);
  if (!artwork) return undefined;
  const { ink, tones } = artwork;
  const side = MAX_SIDE[tones ? 'photograph' : 'flat'];
  const png = await fromGrey(tones ?? ink)
    .resize(side, side, { fit: 'inside', withoutEnlargement: true, kernel: 'linear' })
    .toColourspace('b-w')
    .png()
    .toBuffer();
  return { png, flat: !tones };
}

function isRaster(bytes: Buffer): boolean {
  return /^(\x89PNG|\xff\xd8|GIF8|II[*+]|MM.[*+]|RIFF|BM|.{4}ftyp)/s.test(bytes.toString('latin1', 0, 8));
}

function svgAsPng(input: Buffer): Buffer {
  const program = packagePath('dist/src/paper/svg-process.js');
  const { status, signal, stdout } = spawnSync(process.execPath, [program], { input, maxBuffer: 2 ** 25 });
  if (signal)
    throw new PictureTooCostly(
      phrase('This SVG takes more memory or time to draw than the box can spare. Save it as a PNG.'),
    );
  if (status !== 0) throw notAPicture(input);
  return stdout;
}

/** As `prepareLogo`, for a picture that is read in the daemon's own process: one that would cost too much is refused. */
export async function prepareOwnersLogo(source: Uint8Array): Promise<Logo | undefined> {
  const bytes = Buffer.from(source.buffer, source.byteOffset, source.length);
  if (!isRaster(bytes)) return prepareLogo(svgAsPng(bytes));
  await checkDecodingCost(bytes).catch((error: unknown) => {
    throw error instanceof PictureTooCostly ? error : notAPicture(bytes);
  });
  return prepareLogo(bytes);
}
