import { once } from 'node:events';
import { expect, test } from 'vitest';
import { daemonWith, spawnDaemon, startDaemon } from '../support/daemon.js';
import { networkPrinter } from '../support/paper.js';

async function box(toml = '', settings = {}, ...faults) {
  const printer = await networkPrinter(settings);
  for (const fault of faults) printer.cause(fault);
  return { printer, daemon: await daemonWith(toml, ['--printer', printer.uri]) };
}

const BALL = { module: 'eight-ball' };
const heights = (printer) =>
  printer.sheets.map(({ dots, complaints }) => (complaints.length > 0 ? complaints : dots.height));

test.each(['paper-low', 'paper-out', 'cover-open'])(
  '%s reaches the API and the log, and clears by itself',
  async (fault) => {
    const { printer, daemon } = await box();
    printer.cause(fault);
    await daemon.reaches(fault);
    expect(daemon.stdout).toContain(`"printer":"${fault}"`);
    printer.clearFaults();
    await daemon.reaches('ready');
  },
);

test('a printer that is switched off is offline, and the press that waits prints when it is back', async () => {
  const { printer, daemon } = await box();
  printer.close();
  await daemon.reaches('offline');
  const receipt = await daemon.press(BALL);
  const back = await networkPrinter({}, Number(new URL(printer.uri).port));
  expect([(await daemon.endOf(receipt)).state, heights(back)]).toEqual(['printed', [receipt.height]]);
});

test('one prints and one waits, the rest are refused, and printed comes only when the paper is out of the printer', async () => {
  const { printer, daemon } = await box('', { rowsPerSecond: 250, buffer: 1e6 });
  const answers = await Promise.all(Array.from({ length: 8 }, () => daemon.press(BALL)));
  expect(answers.map(({ status, reason }) => reason ?? status).sort()).toEqual([202, 202, ...Array(6).fill('busy')]);
  await expect.poll(async () => (await daemon.get('status')).totals.printed).toBe(1);
  expect(printer.sheets).toHaveLength(1);
  const [first, second] = answers.filter(({ status }) => status === 202);
  await expect
    .poll(async () => (await daemon.get('status')).totals)
    .toMatchObject({ printed: 2, refused: 6, paperMm: first.mm + second.mm });
});

test('a printer that never answers works as well, with sent', async () => {
  const { printer, daemon } = await box('', {}, 'silence');
  const receipts = [await daemon.print(BALL), await daemon.print(BALL)];
  expect(receipts.map(({ state }) => state)).toEqual(['sent', 'sent']);
  await expect.poll(() => heights(printer)).toEqual(receipts.map(({ height }) => height));
});

test('nothing is sent to a printer without paper, and a new roll brings no old receipts', async () => {
  const { printer, daemon } = await box('[presses]\nexpire_seconds = 1.5');
  printer.cause('paper-out');
  const waiting = await daemon.press(BALL);
  await daemon.reaches('paper-out');
  expect(await daemon.endOf(waiting)).toMatchObject({
    state: 'expired',
    reason: expect.stringContaining('out of paper'),
  });
  printer.clearFaults();
  await daemon.reaches('ready');
  printer.tearOff();
  expect(printer.sheets).toEqual([]);
});

test('while the paper is out only one press waits, and prints with the new roll', async () => {
  const { printer, daemon } = await box('', {}, 'paper-out');
  const waiting = await daemon.press(BALL);
  expect(await daemon.press(BALL)).toMatchObject({ status: 429, reason: 'busy' });
  printer.clearFaults();
  expect([(await daemon.endOf(waiting)).state, heights(printer)]).toEqual(['printed', [waiting.height]]);
});

test('when the paper runs out in mid-receipt it fails, little is left in the printer, and the next is clean', async () => {
  const { printer, daemon } = await box();
  printer.cause('paper-out', 200);
  expect(await daemon.print({ length: 1000 })).toMatchObject({
    state: 'failed',
    reason: expect.stringContaining('out of paper'),
  });
  printer.clearFaults();
  const next = await daemon.print(BALL);
  expect([next.state, heights(printer)]).toEqual(['printed', [expect.toSatisfy((rows) => rows < 500), next.height]]);
});

test('a link that breaks in mid-receipt gets the receipt whole, once more at most', async () => {
  const { printer, daemon } = await box();
  printer.cause('cut-link', 150);
  const mended = await daemon.print(BALL);
  expect([mended.state, mended.attempts, heights(printer)]).toEqual([
    'printed',
    2,
    [expect.any(Number), mended.height],
  ]);
  printer.cause('cut-link', 100);
  printer.cause('cut-link', 500);
  expect(await daemon.print(BALL)).toMatchObject({
    state: 'failed',
    attempts: 2,
    reason: expect.stringContaining('link'),
  });
});

test('a printer that stalls is given up on, without holding up the daemon, and is used again when it wakes', async () => {
  const { printer, daemon } = await box('[printer]\ntimeout_seconds = 1\nrow_ms = 1');
  printer.cause('stall', 100);
  expect(await daemon.print(BALL)).toMatchObject({ state: 'failed', reason: expect.stringContaining('stopped') });
  expect((await daemon.get('status')).printer.state).toBe('offline');
  printer.clearFaults();
  const next = await daemon.print(BALL);
  expect([next.state, heights(printer)]).toEqual(['printed', [expect.any(Number), next.height]]);
});

test('after kill -9 the receipt in flight is failed and not printed again, and the next is clean', async () => {
  const printer = await networkPrinter();
  const daemon = await spawnDaemon(['--printer', printer.uri]);
  printer.cause('stall', 200);
  const lost = await daemon.press({ length: 1000 });
  await expect.poll(() => printer.faults.has('stall')).toBe(true);
  daemon.child.kill('SIGKILL');
  await daemon.ended;
  printer.cause('cut-link');
  printer.clearFaults();
  const again = await spawnDaemon(['--printer', printer.uri], { cwd: daemon.cwd });
  expect(await again.endOf(lost)).toMatchObject({ state: 'failed', reason: expect.stringContaining('crashed') });
  const next = await again.print(BALL);
  expect(heights(printer)).toEqual([expect.toSatisfy((rows) => rows < 500), next.height]);
});

test('a printer that answers the first question late is not taken for a silent one', async () => {
  const printer = await networkPrinter();
  const emit = printer.emit.bind(printer);
  const held = [];
  printer.emit = (...event) => (event[0] === 'answer' ? held.push(event) : emit(...event));
  const daemon = await startDaemon(['--printer', printer.uri]);
  await daemon.reaches('ready');
  printer.emit = emit;
  for (const event of held) emit(...event);
  printer.cause('paper-out');
  await daemon.reaches('paper-out');
  printer.clearFaults();
  expect((await daemon.print(BALL)).state).toBe('printed');
});

test('a link that breaks while the paper is out leaves no garbage, and the printer still confirms', async () => {
  const { printer, daemon } = await box();
  printer.cause('paper-out', 300);
  expect((await daemon.print(BALL)).state).toBe('failed');
  printer.cause('cut-link');
  printer.clearFaults();
  const next = await daemon.print(BALL);
  expect([next.state, heights(printer)]).toEqual(['printed', [expect.any(Number), next.height]]);
});

test("a silent printer's link that breaks after the receipt was sent leaves no garbage", async () => {
  const { printer, daemon } = await box('', { rowsPerSecond: 720, buffer: 1e6 }, 'silence');
  printer.cause('cut-link', 300);
  const cut = once(printer, 'fault');
  expect((await daemon.print(BALL)).state).toBe('sent');
  await cut;
  const next = await daemon.print(BALL);
  await expect.poll(() => heights(printer)).toEqual([expect.any(Number), next.height]);
});

test('a printer that another program left in the middle of a long band is brought in step', async () => {
  const printer = await networkPrinter();
  printer.receive(Uint8Array.of(0x1d, 0x76, 0x30, 0, 48, 0, 128, 0, 0xff));
  const daemon = await startDaemon(['--printer', printer.uri]);
  const next = await daemon.print(BALL);
  expect([next.state, heights(printer).at(-1)]).toEqual(['printed', next.height]);
});

test('a link that breaks in the last feed brings no second copy', async () => {
  const { printer, daemon } = await box();
  const { height } = await daemon.print(BALL);
  printer.cause('cut-link', height + 20);
  expect((await daemon.print(BALL)).attempts).toBe(1);
  await daemon.print(BALL);
  expect(printer.sheets).toHaveLength(3);
});
