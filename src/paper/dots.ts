/** A packed 1-bit raster: 1 is black, and the high bit of a byte is leftmost. */
export interface Dots {
  /** A multiple of 8, except in draft. */
  width: number;
  height: number;
  /** 2 for a draft raster, each dot of which is two by two on paper. */
  grain: number;
  data: Uint8Array;
}

export function rowBytes({ width }: Pick<Dots, 'width'>): number {
  return (width + 7) >> 3;
}

export function blankDots(width: number, height: number, grain = 1): Dots {
  return { width, height, grain, data: new Uint8Array(rowBytes({ width }) * height) };
}

export function rowOf(dots: Dots, y: number): Uint8Array {
  return dots.data.subarray(y * rowBytes(dots), (y + 1) * rowBytes(dots));
}

export function isBlack(dots: Dots, x: number, y: number): boolean {
  if (x < 0 || x >= dots.width || y < 0 || y >= dots.height) return false;
  return (dots.data[y * rowBytes(dots) + (x >> 3)] & (0x80 >> (x & 7))) !== 0;
}

export function flipDot(dots: Dots, x: number, y: number): void {
  dots.data[y * rowBytes(dots) + (x >> 3)] ^= 0x80 >> (x & 7);
}

const DOTS_IN_BYTE = Uint8Array.from({ length: 256 }, (_, byte) => byte.toString(2).replaceAll('0', '').length);

export function countDots(row: Uint8Array): number {
  let count = 0;
  for (let i = 0; i < row.length; i++) count += DOTS_IN_BYTE[row[i]];
  return count;
}

/** A row with each dot twice as wide. */
export function widened(row: Uint8Array): Uint8Array {
  const wide = new Uint8Array(row.length * 2);
  for (let x = 0; x < row.length * 8; x++) if (row[x >> 3] & (0x80 >> (x & 7))) wide[x >> 2] |= 0xc0 >> ((x & 3) * 2);
  return wide;
}

/** The dots as they lie on paper. */
export function fullSize(dots: Dots): Dots {
  if (dots.grain === 1) return dots;
  const full = blankDots(dots.width * 2, dots.height * 2);
  for (let y = 0; y < dots.height; y++) {
    const wide = widened(rowOf(dots, y)).subarray(0, rowBytes(full));
    for (const copy of [0, 1]) rowOf(full, 2 * y + copy).set(wide);
  }
  return full;
}

/** The draft raster that `fullSize` would turn into these dots. Returns them unchanged if there is none. */
export function asDraft(dots: Dots): Dots {
  const draft = blankDots(dots.width / 2, dots.height >> 1, 2);
  for (let y = 0; y < draft.height; y++)
    for (let x = 0; x < draft.width; x++) if (isBlack(dots, 2 * x, 2 * y)) flipDot(draft, x, y);
  const { data } = fullSize(draft);
  return data.length === dots.data.length && data.every((byte, at) => byte === dots.data[at]) ? draft : dots;
}

/** The same dots in the middle of a head that is as wide, or wider. */
export function centred(dots: Dots, width: number): Dots {
  const wide = blankDots(width, dots.height);
  for (let y = 0; y < dots.height; y++) rowOf(wide, y).set(rowOf(dots, y), (rowBytes(wide) - rowBytes(dots)) >> 1);
  return wide;
}

/** Rasters of one width and grain, each under the last. */
export function stacked(parts: readonly Dots[]): Dots {
  if (parts.length === 1) return parts[0];
  return {
    ...parts[0],
    height: parts.reduce((sum, { height }) => sum + height, 0),
    data: Buffer.concat(parts.map(({ data }) => data)),
  };
}

export function upsideDown(dots: Dots): Dots {
  const turned = blankDots(dots.width, dots.height, dots.grain);
  for (let y = 0; y < dots.height; y++) {
    for (let x = 0; x < dots.width; x++)
      if (isBlack(dots, x, y)) flipDot(turned, dots.width - 1 - x, dots.height - 1 - y);
  }
  return turned;
}
