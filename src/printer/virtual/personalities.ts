/** How a family of printers behaves. These come from manuals and drivers, and share nothing with the profiles. */
export interface Personality {
  language: 'escpos' | 'star-graphic' | 'starprnt';
  dots: number;
  /** Motion units in a dot. */
  feedUnits: number;
  /** The bytes that it can hold. */
  buffer: number;
  /** From the head to the cutter. Without this it has none. */
  cutterRows?: number;
  /** The commands that it has, of those that only some have. It drops any other, and reads the arguments as text. */
  knows: readonly ('10 04' | '1B 37' | '1B 76' | '1D 49' | '1D 56' | '1D 61' | '1D 72')[];
  /** It has only column images, or it prints a raster at single size whatever the mode. */
  lacks?: readonly ('raster' | 'enlarging')[];
  /** It answers `1B 76` on arrival, ahead of what waits to be printed. */
  answersAtOnce?: boolean;
  /** The heating times, in `1B 37`'s units, between which its head prints well. Its own is 80. */
  goodHeat?: readonly [least: number, most: number];
  /** With this, it complains of a receipt whose last lines have not passed the tear bar. */
  tearBarRows?: number;
  /** What it calls itself. */
  model?: string;
}

const cheap = { language: 'escpos', dots: 384, feedUnits: 1 } as const;
/** Epson moves the paper in half dots, and its cutter is about 14 mm past the head. */
const epson = {
  language: 'escpos',
  feedUnits: 2,
  buffer: 4096,
  knows: ['10 04', '1D 49', '1D 56', '1D 61', '1D 72'],
} as const;
const star = { dots: 576, feedUnits: 1, buffer: 8192, cutterRows: 104, knows: [] } as const;

export const PERSONALITIES = {
  /** Not a real model: it has every ESC/POS command that any of the others has, but does not report a name. */
  generic: { ...cheap, buffer: 4096, knows: ['10 04', '1B 37', '1B 76', '1D 56', '1D 61', '1D 72'] },
  /** It tells its state, and cannot confirm. */
  'pos-5890': { ...cheap, buffer: 4096, knows: ['10 04'] },
  /** Firmware 2.6x. */
  'csn-a2': { ...cheap, buffer: 256, knows: ['1B 37', '1B 76', '1D 72'] },
  /** Firmware 2.16, which is also sold as a CSN-A2 and a QR204. */
  'csn-a2l': { ...cheap, buffer: 256, knows: ['10 04', '1D 72'] },
  /** It tells of its paper, and cannot confirm. */
  qr204: { ...cheap, buffer: 256, knows: ['1B 37', '1B 76'] },
  'tm-t20': { ...epson, dots: 576, cutterRows: 112, model: 'TM-T20II' },
  'tm-t88': { ...epson, dots: 512, cutterRows: 99, model: 'TM-T88V' },
  tsp100: { ...star, language: 'star-graphic' },
  starprnt: { ...star, language: 'starprnt', model: 'mC-Print3' },
} satisfies Record<string, Personality>;

export type PersonalityName = keyof typeof PERSONALITIES;
