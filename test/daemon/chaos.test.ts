import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Random } from '../../src/maze/index.js';
import { mockBytes, networkPrinter, sheetOf } from '../support/paper.js';
import { folderWith, jsonLines, mazebox, startDaemon } from '../support/programs.js';

const PRESSES = 500;
const TOML = `[printer]\ntimeout_seconds = 0.6\nrow_ms = 0.2\nfeed_row_ms = 0\n[presses]\nper_hour = 0\nexpire_seconds = 1\n[modules.maze]\ndifficulty = 0`;
const fingerprint = ({ data }) => createHash('sha256').update(data).digest('hex');

test('500 presses through random faults and kill -9: one end each, no garbage, and what is printed is whole', {
  timeout: 600_000,
}, async () => {
  const random = new Random(5);
  const cwd = folderWith({ 'mazebox.toml': TOML });
  // A seed makes each receipt different, and lets the mock say what it should look like.
  await mazebox(`print maze --seed 0 --count ${PRESSES} --printer mock:out --state elsewhere`, { cwd });
  const wanted = mockBytes(`${cwd}/out`).map((bytes) => fingerprint(sheetOf(bytes)));

  const printer = await networkPrinter({ rowsPerSecond: 20_000 });
  const mendings = [];
  printer.on('fault', () => mendings.push(sleep(random.pick([30, 200, 1300])).then(() => printer.mend())));
  const start = () => startDaemon(['--printer', printer.uri], { cwd });
  const daemons = [await start()];
  const accepted = new Map();
  for (let seed = 0; seed < PRESSES; seed++) {
    const daemon = daemons.at(-1);
    if (random.chance(0.08))
      printer.cause(
        random.pick(['paper-out', 'cover-open', 'cut-link', 'cut-link', 'stall', 'silence', 'paper-low']),
        random.below(600),
      );
    const answer = await daemon.press({ module: 'maze', seed });
    expect(answer.status).toBeOneOf([202, 429]);
    if (answer.status === 202) accepted.set(answer.id, seed);
    await sleep(answer.status === 202 ? random.below(50) : 250);
    if (random.chance(0.03)) {
      daemon.child.kill('SIGKILL');
      await daemon.ended;
      daemons.push(await start());
    }
  }
  const last = daemons.at(-1);
  const receipts = [];
  for (const id of accepted.keys()) receipts.push(await last.endOf({ id }));
  await Promise.all(mendings);
  printer.tearOff();

  const { totals } = await last.get('status');
  expect((await last.get('receipts')).length).toBe(accepted.size);
  expect(totals.printed + totals.sent + totals.failed + totals.expired + totals.refused).toBe(PRESSES);
  const logged = daemons.flatMap(({ stdout }) => jsonLines(stdout)).flatMap(({ receipt }) => receipt ?? []);
  const written = jsonLines(readFileSync(`${cwd}/mazebox/journal.jsonl`, 'utf8'));
  const sheets = printer.sheets.map(({ dots }) => fingerprint(dots));
  for (const { id, state, reason, attempts = 0 } of receipts) {
    const ends = [...logged, ...written].filter((entry) => entry.id === id && !/waiting|printing/.test(entry.state));
    expect([...new Set(ends.map((end) => end.state))]).toEqual([state]);
    expect(Boolean(reason)).toBe(state === 'failed' || state === 'expired');
    // Now and then two seeds choose the same maze.
    const picture = wanted[accepted.get(id)];
    const twins = receipts.filter((other) => wanted[accepted.get(other.id)] === picture);
    const copies = sheets.filter((sheet) => sheet === picture).length;
    expect(copies).toBeGreaterThanOrEqual(twins.filter((twin) => twin.state === 'printed').length);
    expect(copies).toBeLessThanOrEqual(twins.reduce((sum, twin) => sum + (twin.attempts ?? 0), 0));
    expect(attempts).toBeLessThanOrEqual(2);
  }
  expect(printer.sheets.flatMap(({ complaints }) => complaints)).toEqual([]);
  // The run must really have met trouble, and really have printed.
  expect([
    daemons.length > 5,
    totals.failed > 5,
    totals.printed > 100,
    receipts.some(({ attempts }) => attempts === 2),
  ]).toEqual([true, true, true, true]);
});
