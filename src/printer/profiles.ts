import type { Paper } from '../paper/module.js';

export const DIALECT_NAMES = ['escpos', 'star-graphic', 'starprnt'] as const;
export type DialectName = (typeof DIALECT_NAMES)[number];

/** A printer's quirks. Those up to `baud` are also the [printer] settings that override them. */
export interface Profile {
  dialect: DialectName;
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
  /** What the printer can hold. Where that is not known, this is the least that any has. */
  buffer_bytes: number;
  images: 'raster' | 'column';
  /** Two rows that are the same may be sent once, in double height. */
  double_rows: boolean;
  /** Heating dots, time and interval for `1B 37`, or empty to leave the printer's own. */
  heat: number[];
  /** Send no faster than the printer prints. "auto" does so on a serial line with no flow control. */
  pacing: boolean | 'auto';
  /** The time allowed for a printed row, and a fed one, where the printer does not set the pace itself. */
  row_ms: number;
  feed_row_ms: number;
  /** What to ask first: `realtime` is `10 04 n`, or Star's status, and `esc-v` is `1B 76 00`. */
  status: 'realtime' | 'esc-v' | 'none';
  upside_down: boolean;
  draft: boolean;
  /** For a serial URI that gives none. */
  baud: number;

  /** The part of `feed_mm` that the cut is sure to feed by itself. */
  cut_mm: number;
  /** The longest command. It is small, since as many zeros must fit in a printer that has stopped. */
  band_bytes: number;
  /** The firmware is known to have `1B 37`. */
  heat_known: boolean;
  /** Switch on automatic status, `1D 61`. A stopped Epson on USB answers no question, and only that says why. */
  announces: boolean;
}

const generic: Profile = {
  dialect: 'escpos',
  dots: 384,
  dpi: 203,
  cutter: true,
  feed_mm: 12,
  feed_units: 1,
  band_rows: 128,
  buffer_bytes: 256,
  images: 'raster',
  double_rows: false,
  heat: [],
  pacing: 'auto',
  row_ms: 30,
  feed_row_ms: 2.1,
  status: 'realtime',
  upside_down: false,
  draft: false,
  baud: 19200,
  cut_mm: 0,
  band_bytes: 1160,
  heat_known: false,
  announces: false,
};
const panel: Profile = {
  ...generic,
  cutter: false,
  band_rows: 5,
  double_rows: true,
  heat: [11, 120, 40],
  status: 'esc-v',
};
const till: Profile = { ...generic, dots: 576, feed_mm: 16, cut_mm: 14, buffer_bytes: 4096, row_ms: 2, feed_row_ms: 1 };
const epson: Profile = { ...till, feed_units: 2, double_rows: true, baud: 38400, announces: true };

export const PROFILES = {
  // Epson's ESC/POS programming guide, keeping to what its imitators share. The times are Adafruit_Thermal's.
  'generic-58': generic,
  'generic-80': { ...generic, dots: 576, feed_mm: 16 },
  // The width is from ReceiptPrinterEncoder's table of printers. The rest is common report.
  'pos-5890': { ...generic, cutter: false, feed_mm: 14, band_rows: 24 },
  // Adafruit_Thermal, for the heat and the 256 bytes. Cashino's panel printer manuals, for `1B 76` and `1D 72`.
  'csn-a2': panel,
  // Adafruit_CircuitPython_Thermal_Printer, thermal_printer_2168.py: firmware 2.16 has `1D 76 30`, and no `1B 37`.
  'csn-a2l': { ...panel, heat: [], status: 'realtime' },
  // It takes the CSN-A2's commands, at 9,600 baud, by common report.
  qr204: { ...panel, baud: 9600, draft: true },
  // Epson's ESC/POS programming guide, and its TM-T81 and TM-T88 specifications for `1D 49`.
  'tm-t20': epson,
  'tm-t88': { ...epson, dots: 512, dpi: 180 },
  // STAR Line Mode Command Specifications, raster mode, and receiptline's `stargraphic`.
  tsp100: { ...till, dialect: 'star-graphic' },
  // receiptline's StarPRNT commands, and receiptio for the status.
  starprnt: { ...till, dialect: 'starprnt', baud: 9600 },
} satisfies Record<string, Profile>;

export type ProfileName = keyof typeof PROFILES;

export function dotsPerMm({ dpi }: Profile): number {
  // 203 dpi is the trade's way of saying 8 dots a millimetre.
  return dpi === 203 ? 8 : dpi / 25.4;
}

export function paperOf(profile: Profile, draft = false): Paper {
  return { width: profile.dots, dotsPerMm: dotsPerMm(profile), grain: draft ? 2 : 1 };
}

export function rowsIn(mm: number, profile: Profile): number {
  return Math.round(mm * dotsPerMm(profile));
}

export function feedRows(profile: Profile): number {
  return rowsIn(profile.feed_mm, profile);
}
