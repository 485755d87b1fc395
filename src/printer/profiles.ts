import type { Paper } from '../paper/module.js';

/** A printer's quirks. The names are those of the [printer] settings that override them. */
export interface Profile {
  /** The width of the head. */
  dots: number;
  dpi: number;
  cutter: boolean;
  /** From the head to past the tear bar or the cutter. */
  feed_mm: number;
  /** The printer's motion units in one dot. */
  feed_units: number;
  /** The most rows in one raster command. */
  band_rows: number;
  images: 'raster' | 'column';
  /** Heating dots, time and interval for `1B 37`, or empty to leave the printer's own. */
  heat: number[];
  /** Send no faster than the printer prints. "auto" does so on a serial line with no flow control. */
  pacing: boolean | 'auto';
  /** The time that a printed row takes, and a fed one. */
  row_ms: number;
  feed_row_ms: number;
  /** `realtime` asks with `10 04 n`, and `esc-v` with `1B 76 00`. */
  status: 'realtime' | 'esc-v' | 'none';
  upside_down: boolean;
  draft: boolean;
  /** For a serial URI that gives none. */
  baud: number;
}

const generic: Profile = {
  dots: 384,
  dpi: 203,
  cutter: true,
  feed_mm: 12,
  feed_units: 1,
  band_rows: 128,
  images: 'raster',
  heat: [],
  pacing: 'auto',
  row_ms: 30,
  feed_row_ms: 2.1,
  status: 'realtime',
  upside_down: false,
  draft: false,
  baud: 19200,
};
// Five rows stay within a 256-byte buffer. The heat and the times are those of Adafruit's driver.
const panel: Profile = { ...generic, cutter: false, band_rows: 5, heat: [11, 120, 40], status: 'esc-v' };
const epson: Profile = { ...generic, dots: 576, feed_mm: 16, feed_units: 2, row_ms: 2, feed_row_ms: 1, baud: 38400 };

export const PROFILES = {
  'generic-58': generic,
  'generic-80': { ...generic, dots: 576, feed_mm: 16 },
  'pos-5890': { ...generic, cutter: false, feed_mm: 14, band_rows: 24 },
  'csn-a2': panel,
  qr204: { ...panel, baud: 9600, draft: true },
  'tm-t20': epson,
  'tm-t88': { ...epson, dots: 512, dpi: 180 },
} satisfies Record<string, Profile>;

export type ProfileName = keyof typeof PROFILES;

export function dotsPerMm({ dpi }: Profile): number {
  // 203 dpi is the trade's way of saying 8 dots a millimetre.
  return dpi === 203 ? 8 : dpi / 25.4;
}

export function paperOf(profile: Profile, draft = false): Paper {
  return { width: profile.dots, dotsPerMm: dotsPerMm(profile), grain: draft ? 2 : 1 };
}

export function feedRows(profile: Profile): number {
  return Math.round(profile.feed_mm * dotsPerMm(profile));
}
