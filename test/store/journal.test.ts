import { appendFileSync, readdirSync, readFileSync, rmSync, statSync, truncateSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { Journal } from '../../src/store/journal.js';
import { Ledger } from '../../src/store/ledger.js';
import { ReceiptFiles } from '../../src/store/receipt-files.js';
import { folderWith } from '../support/mazebox.js';

function opened(text = undefined, timeZone = undefined) {
  const path = `${folderWith(text ? { journal: text } : {})}/journal`;
  const said = [];
  const log = { warn: (line) => said.push(line), info: (line) => said.push(line) };
  return { path, said, open: (at = path) => new Journal(at, log, new Ledger(() => timeZone)) };
}

const pinned = readFileSync('test/fixtures/journal-v1.jsonl', 'utf8');
const record = (id, state = 'printed') => ({
  id: String(id),
  module: 'maze',
  state,
  at: '',
  source: 'http',
  mm: 100,
  attempts: 1,
});

test('the pinned journal of version 1 opens whole, and is not written to by opening it', () => {
  const { path, open } = opened(pinned);
  expect(open().get('a1').label).toBe('HURT ME');
  expect(open().list()).toMatchObject(
    pinned
      .trim()
      .split('\n')
      .slice(3)
      .map((line) => JSON.parse(line))
      .reverse(),
  );
  expect(open().ledger.totals()).toEqual({ printed: 11, sent: 2, failed: 1, expired: 1, refused: 5, paperMm: 1663 });
  expect(readFileSync(path, 'utf8')).toBe(pinned);
});

test('a last write that was torn anywhere costs that line at most', () => {
  const line = JSON.stringify(record('torn'));
  for (const scrap of [line.slice(0, 1), line.slice(0, 40), '\0\0\0\0', line]) {
    const { path, open } = opened(pinned);
    appendFileSync(path, scrap);
    open().put(record('next'));
    expect(
      open()
        .list()
        .map(({ id }) => id),
    ).toEqual(['next', ...(scrap === line ? ['torn'] : []), 'a2', 'a1']);
  }
});

test.each([
  ['zeros', '\0'.repeat(294)],
  ['half a line', JSON.stringify(record(2, 'waiting')).slice(0, 40)],
])('a power cut that leaves %s at the end loses no count, and is not reported as damage', (_, scrap) => {
  const { path, said, open } = opened();
  open().put(record(1));
  appendFileSync(path, scrap);
  open().put(record(3));
  expect([open().ledger.totals().printed, said]).toEqual([2, []]);
  expect(readdirSync(dirname(path)).sort()).toEqual(['journal', 'journal.copy']);
});

test.each([
  [true, 2, 'Its copy has taken its place'],
  [false, 1, '1 damaged line'],
])('a printed receipt that is cut short is reported (with a copy: %s)', (hasCopy, printed, warning) => {
  const { path, said, open } = opened();
  for (const id of [1, 2]) open().put(record(id));
  truncateSync(path, statSync(path).size - 20);
  if (!hasCopy) rmSync(`${path}.copy`);
  expect([open().ledger.totals().printed, said]).toEqual([printed, [expect.stringContaining(warning)]]);
});

test.each([
  { ...record('odd'), state: 'teleported' },
  { ...record('odd'), mm: 'long' },
  { ...record('odd'), attempts: {} },
  { ...record('odd'), mm: -5 },
  { format: 'mazebox-journal', version: 1, dropped: { printed: 'ten' } },
  null,
])('the line %j spoils no total, is warned of, and is kept aside', async (line) => {
  const { path, said, open } = opened(`${pinned}${JSON.stringify(line)}\n`);
  expect(open().ledger.totals()).toEqual({ printed: 11, sent: 2, failed: 1, expired: 1, refused: 5, paperMm: 1663 });
  expect(said).toEqual([expect.stringContaining('1 damaged line')]);
  await expect.poll(() => JSON.parse(readFileSync(`${path}.damaged`, 'utf8'))).toEqual(line);
});

test('what was in flight at a crash is failed, once', () => {
  const { open } = opened();
  open().put(record(1, 'printing'));
  expect(open().get('1')).toMatchObject({ state: 'failed', reason: expect.stringContaining('crashed') });
  expect(open().ledger.totals().failed).toBe(1);
});

test('it stays bounded, and its totals stay right', () => {
  const { path, open } = opened();
  const journal = open();
  for (let id = 0; id < 8000; id++)
    for (const entry of [record(id, 'waiting'), record(id), { refused: 'busy', at: '', source: 'button' }])
      journal.put(entry);
  expect(statSync(path).size).toBeLessThan(700_000);
  expect([open().list().length, open().ledger.totals()]).toEqual([
    1000,
    { printed: 8000, sent: 0, failed: 0, expired: 0, refused: 8000, paperMm: 800_000 },
  ]);
});

test('while the disk fails it carries on in memory, and afterwards saves it all', () => {
  const { path, said, open } = opened('a file in the way');
  const journal = open(`${path}/inside`);
  for (const id of [1, 2]) journal.put(record(id));
  expect([journal.saved, journal.list().length, said]).toEqual([
    false,
    2,
    [expect.stringContaining('Printing goes on')],
  ]);
  rmSync(path);
  journal.put(record(3));
  expect([journal.saved, open(`${path}/inside`).list().length]).toEqual([true, 3]);
});

test("a newer mazebox's journal is left alone", () => {
  const newer = pinned.replace('"version":1', '"version":3');
  const { path, open } = opened(newer);
  open().put(record(1));
  expect(readFileSync(path, 'utf8')).toBe(newer);
});

test('the pictures are bounded too', async () => {
  const folder = folderWith();
  const files = new ReceiptFiles(folder);
  for (let id = 0; id < 320; id++) files.add(`${id}.png`, Buffer.from(String(id)));
  await files.flush();
  expect([readdirSync(folder).length, await files.get('19.png'), String(await files.get('20.png'))]).toEqual([
    300,
    undefined,
    '20',
  ]);
});

test('the daily counts outlast the receipts that the journal keeps, and follow the time zone', () => {
  const { open } = opened(readFileSync('test/fixtures/journal-v1-counts.jsonl', 'utf8'), 'Pacific/Auckland');
  const journal = open();
  for (let i = 0; i < 4500; i++) {
    const at = i < 2000 ? '2026-03-01T10:00:00Z' : '2026-03-01T12:00:00Z';
    journal.put({ ...record(i, i % 10 ? 'printed' : 'failed'), at, label: 'EXPERT', facts: { pad: 'x'.repeat(200) } });
  }
  const again = open();
  expect(again.list()).toHaveLength(1000);
  expect(again.ledger.days()).toEqual([
    { day: '2025-12-31', module: 'eight-ball', level: '', receipts: 7, mm: 490 },
    { day: '2026-03-01', module: 'maze', level: 'EXPERT', receipts: 1800, mm: 180_000 },
    { day: '2026-03-02', module: 'maze', level: 'EXPERT', receipts: 2250, mm: 225_000 },
  ]);
});

test('a module that labels every receipt differently does not swell the counts', () => {
  const journal = opened().open();
  for (let i = 0; i < 500; i++) journal.put({ ...record(i), at: '2026-03-01T12:00:00Z', label: `No. ${i}` });
  const counts = journal.ledger.days();
  expect([counts.length, counts.reduce((sum, { receipts }) => sum + receipts, 0)]).toEqual([61, 500]);
});
