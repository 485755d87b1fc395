import { readArtwork } from './artwork.js';
import { fromGrey } from './tilt.js';

/** Wider than all but the rarest head. */
const MAX_SIDE = { flat: 1024, photograph: 640 };

/** A logo that has been read once, small enough to keep and to hand about. */
export interface Logo {
  png: Uint8Array;
  flat: boolean;
}

/** Nothing for a blank picture. */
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
