import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { render } from '../../src/paper/render.js';
import { daemonWith, restarted } from '../support/daemon.js';
import { folderWith, mazebox } from '../support/mazebox.js';
import { ownerOf } from '../support/owner.js';
import { inkOf, networkPrinter } from '../support/paper.js';

const NAMES = ['Quentin', 'Xiomara', '小明', 'Wolfgang'];
const EASY = { module: 'maze', difficulty: 'trivial', seed: 4 };
const same = (a, b) => Buffer.from(a).equals(b);
/** What is under the name. */
const below = ({ dots }) => dots.data.subarray((110 * dots.width) / 8);

async function party(settings = {}) {
  const printer = await networkPrinter(settings);
  const daemon = await daemonWith('log_level = "debug"\n[presses]\nper_hour = 2', ['--printer', printer.uri]);
  const owner = await ownerOf(daemon);
  return { printer, daemon, owner, progress: async () => (await owner.get('owner/live')).batch };
}

test.each([
  ['same', 1],
  ['each', 4],
  ['shaped', 4],
])(
  'with "%s", four names get %i different mazes, on the paper that was foretold, and the box keeps no name',
  async (mode, mazes) => {
    const { printer, daemon, owner, progress } = await party();
    const plan = { press: EASY, names: NAMES, mode };
    const { totalMm } = (await owner.post('batch/preview', plan)).body;
    await owner.post('batch', plan);
    await expect.poll(progress).toMatchObject({ state: 'done', done: 4, total: 4 });
    expect(new Set(printer.sheets.map((sheet) => Buffer.from(below(sheet)).toString('hex'))).size).toBe(mazes);
    expect(same(printer.sheets[0].dots.data, printer.sheets[1].dots.data)).toBe(false);
    expect((await daemon.get('status')).totals.paperMm).toBe(totalMm);
    const kept = [
      JSON.stringify(await daemon.get('receipts')),
      daemon.stdout,
      execSync('find . -type f -print -exec cat {} +', { cwd: daemon.cwd }),
    ];
    expect(kept.join()).not.toMatch(/quentin|xiomara|小|wolfgang|\.png|\.maze/i);
  },
);

test('it carries on from the right name after a new roll, lets the button in between, and can be stopped', async () => {
  const { printer, daemon, owner, progress } = await party({ rowsPerSecond: 2000 });
  const plan = { press: EASY, names: [...NAMES, ...NAMES, ...NAMES], mode: 'same' };
  printer.cause('paper-out', 1200);
  await owner.post('batch', plan);
  await expect.poll(progress).toMatchObject({ state: 'waiting', done: 1 });
  expect((await owner.post('batch', plan)).body.message).toContain('still printing');
  printer.clearFaults();
  await expect.poll(async () => (await progress()).done).toBeGreaterThan(1);
  expect((await daemon.print({ module: 'eight-ball' })).state).toBe('printed');
  await owner.post('batch/stop');
  await expect.poll(async () => (await progress()).state).toBe('stopped');
  expect((await progress()).done).toBeLessThan(12);

  // The second name is on the sheet that was cut short, and on the next.
  const tops = printer.sheets.map(({ dots }) => dots.data.subarray(0, (80 * dots.width) / 8));
  expect([same(tops[0], tops[1]), same(tops[1], tops[2])]).toEqual([false, true]);
});

test('print --copies gives the same receipt, and --names one for each name, with a JSON line for each', async () => {
  const cwd = folderWith({ 'class.csv': '\ufeffFirst name;Class\r\nQuentin;2B\r\nXiomara;2B\r\n' });
  const print = (flags) => mazebox(`print ${flags} --printer mock:out --json`, { cwd });
  const copies = (await print('maze --difficulty 0 --copies 3')).json();
  expect([copies.length, new Set(copies.map(({ code }) => code)).size]).toEqual([3, 1]);
  expect((await print('note --option text=Hi --copies 2')).json()).toHaveLength(2);
  const named = await print('maze --difficulty 0 --names class.csv --shaped');
  expect([named.json().map((each) => each.private), /quentin/i.test(named.stdout)]).toEqual([[true, true], false]);
  expect(await print('--names class.csv --copies 2')).toMatchObject({ status: 2 });
});

test('generate --names puts each name on a worksheet and on its key', async () => {
  const cwd = folderWith({ 'class.txt': 'Quentin\nXiomara\n' });
  await mazebox('generate --difficulty 0 --names class.txt -o class.pdf', { cwd });
  const pages = execSync('pdftotext class.pdf -', { cwd, encoding: 'utf8' }).split('\f').slice(0, -1);
  expect(pages.map((page) => [...new Set(page.match(/Quentin|Xiomara/g))])).toEqual([
    ['Quentin'],
    ['Xiomara'],
    ['Quentin', 'Xiomara'],
  ]);
});

test.each([
  [{ module: 'sudoku', size: 4 }, 'each'],
  [{ module: 'word-search' }, 'each'],
  [{ module: 'maze', difficulty: 'trivial' }, 'shaped'],
])('the keys of %j are those of the receipts that printed, whatever is saved in between', async (press, mode) => {
  const { printer, daemon, owner, progress } = await party();
  await owner.post('batch', { press: { ...press, seed: 9 }, names: ['Quentin', 'Bo'], mode });
  await expect.poll(progress).toMatchObject({ state: 'done', keys: 2 });
  const { id } = await daemon.print({ ...press, seed: 10, ...(mode === 'shaped' && { mask: 'BO', shape: 'square' }) });
  await daemon.print({ answer: id });
  await owner.save({
    modules: { sudoku: { difficulty: 'hard' }, 'word-search': { list: 'food' }, maze: { max_cell: 20 } },
  });
  await owner.post('batch/keys');
  await expect.poll(progress).toMatchObject({ state: 'done', isKeys: true, done: 2 });
  // Under the name they differ only in the dots that the heat limits take out of a few rows.
  const rowsOf = (sheet) => inkOf(printer.sheets[sheet].dots).match(/.{96}/g).reverse();
  const named = rowsOf(5);
  expect(rowsOf(3).filter((row, i) => row !== named[i]).length).toBeLessThan(10);
  expect((await daemon.get('receipts')).slice(0, 2)).toMatchObject(Array(2).fill({ private: true }));
});

test("the command warns of a child's level that the maze cannot have, and the journal does not", async () => {
  const cwd = folderWith({ 'class.csv': 'Name,Level\nAva,no sweat\nFinn,hurt me\n' });
  const { stderr, stdout } = await mazebox('print --rule letters --names class.csv --seed 1 --json', { cwd });
  expect(stderr).toMatch(/^Finn: No such maze on this paper is HURT ME\.[^\n]*\n$/);
  expect(stdout).not.toContain('HURT ME');
});

test("with levels, each child's sheet has her own maze and no label, and her key has it", async () => {
  const cwd = folderWith({ 'class.csv': 'Name,Notes,Level\nAva,asthma,trivial\nFinn,,expert\nMia,,\n' });
  await mazebox('generate --difficulty no-sweat --names class.csv -o class.pdf', { cwd });
  const pages = execSync('pdftotext class.pdf -', { cwd, encoding: 'utf8' }).split('\f').slice(0, -1);
  expect(pages.slice(0, 3).join()).not.toMatch(/TRIVIAL|EXPERT|SWEAT|asthma/);
  expect(
    pages
      .slice(3)
      .join()
      .match(/\w+ · [A-Z ]+$/gm)
      .sort(),
  ).toEqual(['Ava · TRIVIAL', 'Finn · EXPERT', 'Mia · NO SWEAT']);

  const printer = await networkPrinter();
  await mazebox(`print maze --difficulty 0 --names class.csv --keys --printer ${printer.uri}`, { cwd });
  const label = inkOf(
    await render([{ type: 'heading', text: 'EXPERT', size: 40 }], { width: 384, dotsPerMm: 8, grain: 1 }),
  );
  expect(printer.sheets.map(({ dots }) => inkOf(dots).includes(label))).toEqual([
    false,
    false,
    false,
    false,
    true,
    false,
  ]);
});

test('print --names asks for --column, prints nothing of another column, and says what it leaves out', async () => {
  const cwd = folderWith({ 'a.csv': 'Ben,asthma\n,late\n小明,x', 'b.csv': 'Ben\n小明' });
  const printer = await networkPrinter();
  const print = (flags) =>
    mazebox(`print maze --seed 1 --difficulty 0 --shaped --printer ${printer.uri} ${flags}`, { cwd });
  expect(await print('--names a.csv')).toMatchObject({ status: 2, stderr: expect.stringContaining('--column') });
  expect((await print('--names a.csv --column 1')).stderr).toMatch(/Line 2 is left out.*"小明" cannot be the shape/s);
  await print('--names b.csv');
  expect(printer.sheets.slice(0, 2).map(({ dots }) => inkOf(dots))).toEqual(
    printer.sheets.slice(2).map(({ dots }) => inkOf(dots)),
  );
  expect(printer.sheets).toHaveLength(4);
});

test('print --names waits for a new roll, and goes on with the name that was cut short', async () => {
  const printer = await networkPrinter();
  printer.cause('paper-out', 1200);
  const cwd = folderWith({ 'class.txt': NAMES.join('\n') });
  const printing = mazebox(`print maze --difficulty 0 --names class.txt --json --printer ${printer.uri}`, { cwd });
  await expect.poll(() => readFileSync(`${cwd}/mazebox/journal.jsonl`, 'utf8')).toContain('"failed"');
  printer.clearFaults();
  const result = await printing;
  expect([result.status, result.json().filter(({ state }) => state === 'printed').length]).toEqual([0, 4]);
});

test('after a power cut the box says where a batch broke off, until she dismisses that', async () => {
  const files = { 'mazebox/batch.json': readFileSync('test/fixtures/batch-v1.json') };
  const pinned = await ownerOf(await daemonWith('', [], files));
  expect((await pinned.get('owner/live')).batch).toEqual({
    state: 'stopped',
    brokeOff: true,
    done: 3,
    total: 6,
    seed: 41,
  });

  const { printer, daemon, owner, progress } = await party();
  printer.cause('paper-out', 1200);
  await owner.post('batch', { press: EASY, names: NAMES, mode: 'same' });
  await expect.poll(progress).toMatchObject({ state: 'waiting' });
  const { done } = await progress();
  const next = await ownerOf(await restarted(daemon));
  expect((await next.get('owner/live')).batch).toMatchObject({ brokeOff: true, done, total: 4 });
  await next.post('batch/stop');
  expect((await next.get('owner/live')).batch).toBeUndefined();
});

test("the preview warns of any child's level that the maze cannot have, wherever she is in the list", async () => {
  const { owner } = await party();
  const plan = { press: { module: 'maze', rule: 'letters' }, names: ['Ava', 'Bo', 'Cy'], difficulties: [0.2, 0.2, 1] };
  expect((await owner.post('batch/preview', plan)).body.warnings).toEqual([expect.stringContaining('HURT ME')]);
});
