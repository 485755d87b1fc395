import { PrinterTypes, ThermalPrinter } from 'node-thermal-printer';
import { type Dots, fullSize, rowOf, upsideDown } from '../paper/dots.js';
import { COLUMN_ROWS, columnBand, rasterBand, usedBytes } from './bands.js';
import type { Job, Piece } from './job.js';
import { feedRows, type Profile } from './profiles.js';

/** Its type declarations leave this method out. */
type CommandSet = ThermalPrinter & { initHardware(): void };

/** node-thermal-printer is used for its command set alone. Its links lose or repeat jobs, and its images are unbounded. */
function commands(write: (printer: CommandSet) => void): Piece {
  const printer = new ThermalPrinter({ type: PrinterTypes.EPSON, interface: '' }) as CommandSet;
  write(printer);
  return { bytes: printer.getBuffer(), printed: 0, fed: 0 };
}

function feed(rows: number, { feed_units }: Profile): Piece {
  const bytes: number[] = [];
  // Even steps, so that none is half a dot.
  for (let units = Math.round(rows * feed_units); units > 0; units -= 240) bytes.push(0x1b, 0x4a, Math.min(240, units));
  return { bytes: Uint8Array.from(bytes), printed: 0, fed: rows };
}

function opening(profile: Profile): Piece {
  return commands((printer) => {
    printer.initHardware();
    if (profile.heat.length > 0) printer.append(Buffer.of(0x1b, 0x37, ...profile.heat));
    if (profile.images === 'column')
      printer.append(Buffer.of(0x1b, 0x33, Math.round(COLUMN_ROWS * profile.feed_units)));
  });
}

/** Feeds past the tear bar and cuts. */
function ending(profile: Profile): Job {
  return [
    feed(feedRows(profile), profile),
    commands((printer) => (profile.cutter ? printer.cut({ verticalTabAmount: 0 }) : printer.initHardware())),
  ];
}

function body(dots: Dots, profile: Profile): Job {
  const pieces: Job = [];
  const isBlank = (y: number): boolean => usedBytes(rowOf(dots, y)) === 0;
  // A draft band too stays under 256 rows on paper.
  const most = Math.min(profile.band_rows, Math.floor(255 / dots.grain));
  for (let top = 0, rows = 0; top < dots.height; top += rows) {
    const blank = isBlank(top);
    for (rows = 1; top + rows < dots.height && isBlank(top + rows) === blank && (blank || rows < most); ) rows++;
    if (blank) pieces.push(feed(rows * dots.grain, profile));
    else if (profile.images === 'raster')
      pieces.push({ bytes: rasterBand(dots, top, rows), printed: rows * dots.grain, fed: 0 });
    else {
      rows = COLUMN_ROWS;
      pieces.push({ bytes: columnBand(dots, top), printed: rows, fed: 0 });
    }
  }
  return pieces;
}

/** A receipt of one or more rasters, each under the last. */
export function encodeJob(rasters: readonly Dots[], profile: Profile): Job {
  const sized = profile.images === 'column' ? rasters.map(fullSize) : rasters;
  const mounted = profile.upside_down ? sized.map(upsideDown).reverse() : sized;
  return [
    opening(profile),
    ...mounted.flatMap((dots) => body(dots, profile)),
    ...ending(profile).map((piece) => ({ ...piece, ends: true })),
  ];
}
