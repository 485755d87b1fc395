import assert from 'node:assert';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { PrinterTypes, ThermalPrinter } from 'node-thermal-printer';
import { dotsToPng } from '../src/paper/png.js';
import type { Sheet } from '../src/printer/virtual/paper.js';
import { servePty } from '../src/printer/virtual/serve-pty.js';
import { VirtualPrinter, type VirtualSettings } from '../src/printer/virtual/virtual-printer.js';
import { figure, report } from './measure.js';
import { inScratchFolder, MAIN, withDaemon } from './running.js';

/** 90 mm a second. */
const ROWS_A_SECOND = 720;
const MAZE = { module: 'maze', difficulty: 'extra medium', seed: 1 };

interface Run {
  seconds: number;
  sheet: Sheet;
}

/** From the start of `send` until the sheet is out of a virtual printer that sits behind a wire of this speed. */
function timed(
  baud: number,
  settings: VirtualSettings,
  use: (uri: string, time: (send: () => unknown) => Promise<Run>) => Promise<Run>,
): Promise<Run> {
  return inScratchFolder(async (folder) => {
    const printer = new VirtualPrinter({ rowsPerSecond: ROWS_A_SECOND, ...settings });
    const { uri, close } = await servePty(printer, join(folder, 'tty'), baud);
    return use(uri, async (send) => {
      const start = performance.now();
      const [[sheet]] = await Promise.all([once(printer, 'sheet'), send()]);
      return { sheet, seconds: (performance.now() - start) / 1000 };
    }).finally(close);
  });
}

function ours(baud: number, draft: boolean, settings: VirtualSettings): Promise<Run> {
  return timed(baud, settings, (uri, time) =>
    withDaemon(['--printer', uri], ({ url }) =>
      time(() => fetch(`${url}/api/press`, { method: 'POST', body: JSON.stringify({ ...MAZE, draft }) })),
    ),
  );
}

/** node-thermal-printer's plain way: the whole picture in one command, written to the port. */
function plain(baud: number, { dots }: Sheet): Promise<Run> {
  return timed(baud, {}, (uri, time) =>
    time(async () => {
      const printer = new ThermalPrinter({ type: PrinterTypes.EPSON, interface: '' });
      await printer.printImageBuffer(dotsToPng(dots));
      printer.cut();
      await writeFile(uri.replace(/^serial:|\?.*/g, ''), printer.getBuffer());
    }),
  );
}

/** The receipt as a link with flow control gets it: in long bands, with no questions. */
function leastJob(draft: boolean): Promise<{ bytes: number; sheet: Sheet }> {
  return inScratchFolder(async (cwd) => {
    const flags = ['--difficulty', MAZE.difficulty, '--seed', String(MAZE.seed), draft ? '--draft' : '--no-draft'];
    await promisify(execFile)(process.execPath, [MAIN, 'print', ...flags, '--printer', 'file:job', '--state', '.'], {
      cwd,
    });
    const job = await readFile(join(cwd, 'job'));
    const printer = new VirtualPrinter();
    const printed = once(printer, 'sheet');
    printer.receive(job);
    return { bytes: job.length, sheet: (await printed)[0] };
  });
}

export async function serial(): Promise<void> {
  const jobs = { draft: await leastJob(true), full: await leastJob(false) };
  const cases: [string, number, 'draft' | 'full', VirtualSettings?][] = [
    ['', 9600, 'draft'],
    ['', 19_200, 'draft'],
    ['', 115_200, 'draft'],
    ['', 19_200, 'full'],
    ['', 115_200, 'full'],
    [', a CSN-A2', 19_200, 'full', { personality: 'csn-a2' }],
    [', a QR204', 9600, 'draft', { personality: 'qr204' }],
    [', a buffer of 256 bytes', 115_200, 'draft', { buffer: 256 }],
    [', a head ten times slower', 115_200, 'draft', { buffer: 256, rowsPerSecond: ROWS_A_SECOND / 10 }],
    [', a silent printer', 19_200, 'draft', { knows: [] }],
  ];
  for (const [name, baud, mode, settings = {}] of cases) {
    const { bytes, sheet: wanted } = jobs[mode];
    const { seconds, sheet } = await ours(baud, mode === 'draft', settings);
    assert.deepEqual([sheet.complaints, sheet.dots.data], [[], wanted.dots.data]);
    const { width, height, data } = wanted.dots;
    const inked = Array.from({ length: height }, (_, y) =>
      data.subarray((y * width) / 8, ((y + 1) * width) / 8).some(Boolean),
    );
    const floor = Math.max(
      (bytes * 10) / baud,
      inked.filter(Boolean).length / (settings.rowsPerSecond ?? ROWS_A_SECOND),
    );
    const from = `${figure(seconds)} / ${figure(floor)} s; ${sheet.bytes.length} bytes`;
    report(
      `${mode} at ${baud} baud${name} / the floor`,
      seconds / floor,
      '×',
      from,
      settings.knows ? {} : { atMost: 1.2 },
    );
  }
  for (const baud of [19_200, 115_200]) {
    const { seconds, sheet } = await plain(baud, jobs.full.sheet);
    report(
      `node-thermal-printer at ${baud} baud`,
      seconds,
      ' s',
      `${sheet.bytes.length} bytes; ${sheet.complaints.join('; ') || 'whole'}`,
    );
  }
}
