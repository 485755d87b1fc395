import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { daemonWith, spawnDaemon, startDaemon } from '../support/daemon.js';
import { folderWithButton } from '../support/gpio.js';
import { mazebox } from '../support/mazebox.js';
import { ownerOf } from '../support/owner.js';
import { networkPrinter } from '../support/paper.js';

const paperOf = async (daemon) => (await daemon.get('status')).paper;

test('the millimetres are counted, commands too, and the lamp warns before the end with a printer that cannot tell', async () => {
  const { cwd } = folderWithButton('2.2', {
    'mazebox.toml': '[button]\nlamp_pin = 17\n[printer]\nuri = "file:out.bin"',
  });
  const first = await spawnDaemon([], { cwd });
  const { mm } = await first.print();
  expect(await paperOf(first)).toMatchObject({ used_mm: mm, left_mm: null, low: false });
  const owner = await ownerOf(first);
  for (const metres of [0, -1, '10', null, 1e9]) expect((await owner.post('new-roll', { metres })).status).toBe(400);
  expect((await owner.post('new-roll', { metres: 1 })).body).toMatchObject({ used_mm: 0, left_mm: 1000, low: false });
  first.child.kill('SIGKILL');
  await first.ended;
  const [scroll] = (await mazebox('print --length 700 --json', { cwd })).json();
  const before = readFileSync(`${cwd}/lamp`, 'utf8').length;
  const daemon = await spawnDaemon([], { cwd });
  expect(await paperOf(daemon)).toEqual({ used_mm: scroll.mm, left_mm: 1000 - scroll.mm, roll_mm: 1000, low: true });
  await expect.poll(() => readFileSync(`${cwd}/lamp`, 'utf8').slice(before)).toMatch(/=1\n.*=0\n.*=1\n/s);
  await daemon.print({ length: 500 });
  expect((await paperOf(daemon)).left_mm).toBe(0);
});

test('the box sees a new roll after an empty one, also across a restart, and a look under the cover is none', async () => {
  const printer = await networkPrinter();
  let daemon = await spawnDaemon(['--printer', printer.uri]);
  await (await ownerOf(daemon)).post('new-roll', { metres: 10 });
  const { mm } = await daemon.print();
  for (const [fault, used_mm] of [
    ['cover-open', mm],
    ['paper-low', mm],
    ['paper-out', 0],
  ]) {
    printer.cause(fault);
    await daemon.reaches(fault);
    printer.clearFaults();
    await daemon.reaches('ready');
    expect(await paperOf(daemon), fault).toMatchObject({ used_mm, left_mm: 10_000 - used_mm });
  }
  await daemon.print();
  printer.cause('paper-out');
  await daemon.reaches('paper-out');
  await daemon.stop();
  printer.clearFaults();
  daemon = await startDaemon(['--printer', printer.uri], daemon.cwd);
  expect((await paperOf(daemon)).left_mm).toBe(10_000);
});

test('a roll of version 1 opens', async () => {
  const fixture = (name) => readFileSync(`test/fixtures/${name}`);
  const files = { 'mazebox/roll.json': fixture('roll-v1.json'), 'mazebox/journal.jsonl': fixture('journal-v1.jsonl') };
  expect(await paperOf(await daemonWith('', [], files))).toMatchObject({ used_mm: 663, left_mm: 24_337 });
});

test("the CSV has a row for each day, module and level, with our labels, and a module's text stays text", async () => {
  const sums = `export default { id: 'sums', compose: () => ({ label: '=1+1, "easy"', blocks: [{ type: 'rule' }] }) };`;
  const toml = 'timezone = "UTC"\n[modules]\nfolder = "modules"\n[receipt.words]\nTRIVIAL = "Wee"';
  const daemon = await daemonWith(toml, [], { 'modules/sums.mjs': sums });
  const a = await daemon.print({ difficulty: 0 });
  const b = await daemon.print({ difficulty: 0 });
  const c = await daemon.print({ module: 'sums' });
  const day = a.at.slice(0, 10);
  expect(await (await ownerOf(daemon)).get('owner/counts.csv')).toBe(
    `day,module,level,receipts,paper_mm\n${day},maze,TRIVIAL,2,${a.mm + b.mm}\n${day},sums,"'=1+1, ""easy""",1,${c.mm}\n`,
  );
});

test('an empty printer has no paper left, and a roll stays with its printer', async () => {
  const first = await networkPrinter();
  const second = await networkPrinter();
  const daemon = await daemonWith(`[printer]\nuri = "${first.uri}"`);
  const owner = await ownerOf(daemon);
  await owner.post('new-roll', { metres: 30 });
  const { mm } = await daemon.print();
  await owner.save({ printer: { uri: `${second.uri}/` } });
  await daemon.print();
  expect([second.sheets.length, (await paperOf(daemon)).left_mm]).toEqual([1, null]);
  await owner.save({ printer: { uri: null } });
  await expect.poll(async () => (await paperOf(daemon)).left_mm).toBe(30_000 - mm);
  first.cause('paper-out');
  await daemon.reaches('paper-out');
  expect((await paperOf(daemon)).left_mm).toBe(0);
});
