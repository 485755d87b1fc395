import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { findProgram } from '../../src/base/files.js';
import { Random } from '../../src/index.js';
import { rowOf } from '../../src/paper/dots.js';
import { spawnDaemon } from '../support/daemon.js';
import { jsonLines } from '../support/mazebox.js';
import { folderWithModules } from '../support/modules.js';
import { complaintsOf, networkPrinter, serialPrinter } from '../support/paper.js';

// Real daemons, sockets and pseudo-terminals on the real clock. Only the paper is fast, and the settings that wait for
// it are short. "npm run soak" runs 10,000 presses; SOAK_SEED picks other faults.

const PRESSES = Number(process.env.SOAK_PRESSES ?? 800);
const SEED = process.env.SOAK_SEED ?? '1';
const ROWS = 160;
const BITS = 14;

/** A receipt that spells its number in bars, each of which moves along every eight rows. */
const barsAt = (number, y) =>
  [...Array(BITS).keys()].flatMap((bit) => ((number >> bit) & 1 ? ((bit + (y >> 3)) % BITS) * 3 : []));
const MODULE = `
  weight: 0,
  options: (z) => z.object({ number: z.int() }),
  compose: ({ options, paper }) => ({ facts: options, blocks: [{ type: 'drawing', width: paper.width, height: ${ROWS}, angle: 0, draw(context) {
    const BITS = ${BITS};
    for (let y = 0; y < ${ROWS}; y += 8) for (const at of (${barsAt})(options.number, y)) context.fillRect(8 * at, y, 8, 8);
  } }] })`;

/** The number on a sheet, and whether it is whole. Throws for any dot that belongs to no receipt. */
function read({ dots }, lane) {
  const last = Math.floor(dots.data.findLastIndex(Boolean) / (dots.width / 8));
  const number = [...Array(BITS).keys()].reduce((sum, bit) => sum | (Number(dots.data[bit * 3] > 0) << bit), 0);
  for (let y = 0; y <= last; y++) {
    const bars = barsAt(number, y);
    const row = rowOf(dots, y);
    // The last row of a torn receipt may stop short.
    const wrong = (byte, at) => byte !== (y < ROWS && bars.includes(at) ? 255 : 0) && !(y === last && byte === 0);
    if (row.some(wrong))
      throw new Error(`Garbage in row ${y} of receipt ${number}, ${lane}: ${Buffer.from(row).toString('hex')}`);
  }
  return { number, whole: last === ROWS - 1 };
}

const FAULTS = ['paper-out', 'cover-open', 'paper-low', 'cut-link', 'cut-link', 'stall', 'silence', 'power-off'];
const LANES = [
  { link: 'tcp', personality: 'generic' },
  { link: 'tcp', personality: 'tm-t20' },
  { link: 'tcp', personality: 'tsp100', profile: 'tsp100' },
  { link: 'tcp', personality: 'starprnt', profile: 'starprnt' },
  // A printer that says nothing cannot tell that it lost power, or that it has stopped.
  { link: 'tcp', personality: 'pos-5890', knows: [], faults: ['cut-link', 'paper-out'] },
  { link: 'serial', personality: 'csn-a2', profile: 'csn-a2' },
  { link: 'serial', personality: 'csn-a2l' },
  { link: 'serial', personality: 'starprnt', profile: 'starprnt' },
].filter(({ link }) => link === 'tcp' || findProgram('socat'));

async function soak({ link, profile, faults = FAULTS, ...settings }, presses) {
  const name = `${settings.personality} over ${link}`;
  const random = new Random(`${name} ${SEED}`);
  const fast = { ...settings, rowsPerSecond: 20_000 };
  const printer = await (link === 'tcp' ? networkPrinter(fast) : serialPrinter(fast, 0));
  const toml = (turn) => `[presses]\nper_hour = 0\nexpire_seconds = 1\n[receipt]\nsite = "https://example.org/${turn}"
    [printer]\nuri = "${printer.uri}${link === 'serial' ? '?baud=921600' : ''}"\n${profile ? `profile = "${profile}"` : ''}
    timeout_seconds = ${0.6 + (turn % 3) / 1000}\nrow_ms = 0.2\nfeed_row_ms = 0`;
  const cwd = folderWithModules({ bars: MODULE }, toml(0));
  const mendings = [];
  let starting = false;
  printer.on('fault', (fault) => {
    // A printer takes a second or so to start.
    starting ||= fault === 'power-off';
    const clearFaults = () => {
      if (fault === 'power-off') starting = false;
      if (!starting) printer.clearFaults();
    };
    mendings.push(sleep(fault === 'power-off' ? 1300 : random.pick([30, 200, 1300])).then(clearFaults));
  });
  const start = async () => {
    const daemon = await spawnDaemon([], { cwd });
    // These printers can be late with their first answers, and the pace set above would overrun one that is taken for silent.
    if (link === 'serial') await expect.poll(async () => (await daemon.get('status')).printer.confirms).toBe(true);
    return daemon;
  };
  const daemons = [await start()];
  const accepted = new Map();
  // A receipt that a kill cut short is ended by the next daemon, in the journal alone, which later drops it.
  const journalled = [];
  const readJournal = () => journalled.push(...jsonLines(readFileSync(`${cwd}/mazebox/journal.jsonl`, 'utf8')));
  let reloads = 0;
  let planned = 0;
  for (let press = 1; press <= presses; press++) {
    const daemon = daemons.at(-1);
    if (random.chance(0.08)) {
      planned++;
      printer.cause(random.pick(faults), random.below(300));
    }
    const number = press | (1 << (BITS - 1));
    const answer = await daemon.press({ module: 'bars', number });
    expect(answer.status, name).toBeOneOf([202, 429]);
    if (answer.status === 202) accepted.set(answer.id, number);
    await sleep(answer.status === 202 ? random.below(60) : 300);
    const reloading = random.chance(0.02);
    const killing = random.chance(0.02);
    // A box that starts afresh must take a printer that is mute just then for a silent one. On a serial line that overruns it.
    const mayForget = link === 'tcp' || (printer.faults.size === 0 && planned === mendings.length);
    if (reloading) {
      reloads++;
      writeFileSync(`${cwd}/mazebox.toml`, `[modules]\nfolder = "mine"\n${toml(reloads)}`);
      daemon.child.kill('SIGHUP');
    } else if (killing && mayForget) {
      daemon.child.kill('SIGKILL');
      await daemon.ended;
      daemons.push(await start());
      readJournal();
    }
  }
  const last = daemons.at(-1);
  await expect.poll(async () => (await last.get('status')).presses).toMatchObject({ waiting: 0, printing: 0 });
  await Promise.all(mendings);
  await expect.poll(() => printer.room, { message: name }).toBe(printer.personality.buffer);
  expect(complaintsOf(printer), name).toEqual([]);

  const { totals } = await last.get('status');
  expect(totals.printed + totals.sent + totals.failed + totals.expired, name).toBe(accepted.size);
  expect(totals.refused, name).toBe(presses - accepted.size);
  const logged = daemons.flatMap(({ stdout }) => jsonLines(stdout)).flatMap(({ receipt }) => receipt ?? []);
  readJournal();
  const ends = [...logged, ...journalled].filter(({ state }) => !/waiting|printing/.test(state));
  const sheets = printer.sheets.map((sheet) => read(sheet, name));
  const tally = { ...totals, kills: daemons.length - 1, reloads, faults: mendings.length, resent: 0 };
  for (const [id, number] of accepted) {
    const own = ends.filter((end) => end.id === id);
    expect(own.length, `ends of ${number}, ${name}`).toBeGreaterThan(0);
    const { state, reason, attempts = 0 } = own[0];
    const copies = sheets.filter((sheet) => sheet.number === number && sheet.whole).length;
    expect([name, number, own.every((end) => end.state === state), Boolean(reason)]).toEqual([
      name,
      number,
      true,
      /failed|expired/.test(state),
    ]);
    expect(logged.filter((end) => end.id === id).length, `ends of ${number}, ${name}`).toBeLessThanOrEqual(1);
    expect(copies, `copies of ${number}, ${name}`).toBeGreaterThanOrEqual(Number(state === 'printed'));
    expect(copies, `copies of ${number}, ${name}`).toBeLessThanOrEqual(Math.min(attempts, 2));
    tally.resent += Number(attempts === 2);
    tally.twice = (tally.twice ?? 0) + Number(copies > 1);
  }
  return { name, ...tally };
}

test(`${PRESSES} presses through random faults, reloads and kills: one end each, no copy unasked, and no garbage`, {
  tags: 'long',
  timeout: 300_000 + PRESSES * 300,
}, async () => {
  const lanes = await Promise.all(LANES.map((lane) => soak(lane, Math.ceil(PRESSES / LANES.length))));
  if (process.env.SOAK_PRESSES) console.table(lanes);
  // The run must really have met trouble, and really have printed.
  const total = (key) => lanes.reduce((sum, lane) => sum + lane[key], 0);
  for (const key of ['kills', 'reloads', 'failed', 'resent']) expect(total(key), key).toBeGreaterThan(0);
  for (const { name, printed, sent } of lanes)
    expect(printed + sent, name).toBeGreaterThan(PRESSES / LANES.length / 20);
});
