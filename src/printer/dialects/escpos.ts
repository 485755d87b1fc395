import { createRequire } from 'node:module';
import type { ThermalPrinter } from 'node-thermal-printer';
import { type Dots, isBlack, rowOf } from '../../paper/dots.js';
import { COLUMN_ROWS, type Piece, piece } from '../job.js';
import type { Profile } from '../profiles.js';
import type { PrinterState } from '../status.js';
import { bandsOf, isRealTime, usedBytes } from './bands.js';
import type { Dialect, Question, StateQuestion } from './dialect.js';

/** Its type declarations leave this method out. */
type CommandSet = ThermalPrinter & { initHardware(): void };

/** node-thermal-printer is used for its command set alone. Its links lose or repeat jobs, and its images are unbounded. */
function commands(write: (printer: CommandSet) => void): Uint8Array {
  // It is loaded here, as the daemon's main thread only reads answers.
  const library: typeof import('node-thermal-printer') = createRequire(import.meta.url)('node-thermal-printer');
  const printer = new library.ThermalPrinter({ type: library.PrinterTypes.EPSON, interface: '' }) as CommandSet;
  write(printer);
  return new Uint8Array(printer.getBuffer());
}

/** A 24-row column command and the line feed that prints it, for printers with no raster command. */
function columnBand(dots: Dots, top: number): Piece {
  let across = 8;
  for (let y = top; y < Math.min(dots.height, top + COLUMN_ROWS); y++)
    across = Math.max(across, 8 * usedBytes(rowOf(dots, y)));
  const data = new Uint8Array(across * 3);
  for (let x = 0; x < across; x++) {
    for (let y = 0; y < COLUMN_ROWS; y++) if (isBlack(dots, x, top + y)) data[x * 3 + (y >> 3)] |= 0x80 >> (y & 7);
  }
  // Here a moved dot would land in another row, which may have no heat to spare.
  for (let at = 0; at < data.length; at++) if (isRealTime(data[at], data[at + 1])) data[at] = 0;
  return piece({ printed: COLUMN_ROWS }, [0x1b, 0x2a, 33, across & 0xff, across >> 8], data, [0x0a]);
}

/** Shaped 0xx1xx10. */
const isStatus = ([byte]: Uint8Array): boolean => (byte & 0x93) === 0x12;
/** Matches the answer to any question that is not real-time: bits 4 and 7 are clear. */
export const isPlainAnswer = ([byte]: Uint8Array): boolean => (byte & 0x90) === 0;

function stateFrom(cause: number, paper: number, printer = 0): PrinterState {
  if (cause & 0x04) return 'cover-open';
  if (cause & 0x20 || paper & 0x60) return 'paper-out';
  if (cause & 0x40) return 'error';
  if (printer & 0x08) return 'offline';
  return paper & 0x0c ? 'paper-low' : 'ready';
}

/** `10 04 n` for each of: 1 the printer, 2 the cause of being offline, 4 the paper sensors. */
function realTime(...kinds: number[]): Question<PrinterState> {
  return {
    bytes: Uint8Array.from(kinds.flatMap((kind) => [0x10, 0x04, kind])),
    meaning(messages): PrinterState | undefined {
      const bytes = messages.filter(isStatus).map(([byte]) => byte);
      if (bytes.length >= kinds.length)
        return stateFrom(bytes[kinds.indexOf(2)], bytes[kinds.indexOf(4)], bytes[kinds.indexOf(1)]);
    },
  };
}

export const REALTIME: StateQuestion = { ...realTime(1, 2, 4), atOnce: true, brief: realTime(2, 4) };

export const ESC_V: StateQuestion = {
  bytes: Uint8Array.of(0x1b, 0x76, 0),
  atOnce: false,
  meaning: (messages) =>
    messages.filter(isPlainAnswer).map(([byte]): PrinterState => (byte & 0x04 ? 'paper-out' : 'ready'))[0],
};

/** `1D 49 n` for the model's number and its type, in which bit 1 is a cutter. The arguments would print nothing. */
export const ASK_TYPE: Uint8Array = Uint8Array.of(0x1d, 0x49, 1, 0x1d, 0x49, 2);

/** `1D 49 n` for a text. A printer with no `1D 49` would take the argument for a letter, so ASK_TYPE comes first. */
export function askText(what: 'firmware' | 'maker' | 'model'): Question<string> {
  return {
    bytes: Uint8Array.of(0x1d, 0x49, { firmware: 0x41, maker: 0x42, model: 0x43 }[what]),
    meaning: (messages) =>
      messages.flatMap((text) => (text[0] === 0x5f ? Buffer.from(text).toString('latin1', 1, text.length - 1) : []))[0],
  };
}

export const SET_HEAT: readonly number[] = [0x1b, 0x37];

/** Switches on automatic status for every kind of change. Initialising the printer switches it off. */
export const ANNOUNCE: Uint8Array = Uint8Array.of(0x1d, 0x61, 0xff);

const isAutomaticStatus = ([byte]: Uint8Array): boolean => (byte & 0x93) === 0x10;

export const escpos: Dialect = {
  opening: ({ heat, heat_known, images, feed_units, announces }: Profile) =>
    commands((printer) => {
      const setHeat = Buffer.from(heat.length > 0 ? [...SET_HEAT, ...heat] : []);
      // Firmware without the command takes its arguments for text, which initialising then throws away.
      if (!heat_known) printer.append(setHeat);
      printer.initHardware();
      if (announces) printer.append(Buffer.from(ANNOUNCE));
      if (heat_known) printer.append(setHeat);
      if (images === 'column') printer.append(Buffer.of(0x1b, 0x33, Math.round(COLUMN_ROWS * feed_units)));
    }),

  rows(dots, top, bottom, profile): Piece[] {
    if (profile.images === 'column')
      return Array.from({ length: Math.ceil((bottom - top) / COLUMN_ROWS) }, (_, i) =>
        columnBand(dots, top + i * COLUMN_ROWS),
      );
    return bandsOf(dots, top, bottom, profile, profile.double_rows && dots.grain === 1).map(
      ({ across, rows, copies, data }) => {
        const mode = dots.grain === 2 ? 3 : copies === 2 ? 2 : 0;
        return piece({ printed: rows * copies * dots.grain }, [0x1d, 0x76, 0x30, mode, across, 0, rows, 0], data);
      },
    );
  },

  feed(rows, { feed_units }): Piece[] {
    const bytes: number[] = [];
    // Even steps, so that none is half a dot.
    for (let units = Math.round(rows * feed_units); units > 0; units -= 240)
      bytes.push(0x1b, 0x4a, Math.min(240, units));
    return [piece({ fed: rows }, bytes)];
  },

  closing: ({ cutter, announces }) =>
    commands((printer) => {
      // This cut feeds to the cutter first, whatever the motion unit.
      if (cutter) printer.append(Buffer.of(0x1d, 0x56, 0x42, 0));
      printer.initHardware();
      if (announces) printer.append(Buffer.from(ANNOUNCE));
    }),

  enlarges: ({ images }) => images === 'raster',

  messageLength(bytes): number {
    if (bytes[0] === 0x5f) return bytes.indexOf(0) + 1 || Math.min(82, bytes.length + 1);
    return isAutomaticStatus(bytes) ? 4 : 1;
  },
  announcedState(message): PrinterState | undefined {
    if (!isAutomaticStatus(message)) return undefined;
    const [printer, errors, paper] = message;
    if (printer & 0x20) return 'cover-open';
    if (paper & 0x0c) return 'paper-out';
    if (errors & 0x6c) return 'error';
    return paper & 0x03 ? 'paper-low' : 'ready';
  },
  confirmation: Uint8Array.of(0x1d, 0x72, 1),
  confirmationsIn: (message, _previous, asked) => Number(!asked && isPlainAnswer(message)),
};
