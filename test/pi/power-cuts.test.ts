import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Random } from '../../src/base/random.js';
import { soon, usePi } from './box.js';
import { headlessCard } from './stand-in.js';

const CUTS = 30;
const pi = usePi(headlessCard);
const random = new Random(Number(process.env.CUTS_SEED ?? 1));

/** All that the box has said is done. */
const acknowledged = { printed: new Set(), save: 0 };
const cutDuring = { save: 0, receipt: 0 };
let saves = 0;

async function comesUp() {
  await pi.started();
  await pi.run('sh /opt/guest/gadget.sh plug');
  await pi.printerConfirms();
}

async function prints() {
  const { id } = (await pi.ask('press', { body: {} })).body;
  await soon(async () => (await pi.api(`receipts/${id}`)).state).toBe('printed');
  acknowledged.printed.add(id);
}

const writtenKb = async () => Number((await pi.run('sync; cat /sys/block/vda/stat')).split(/\s+/)[6]) / 2;

test('an idle box writes nothing to its card, and a receipt little', async () => {
  await comesUp();
  await soon(() => pi.api('receipts')).toMatchObject([
    { module: 'welcome', state: expect.stringMatching(/printed|sent/) },
  ]);
  await pi.run('sync');
  await pi.powerCycle();
  await comesUp();
  await prints();
  const atBoot = await writtenKb();
  for (let count = 0; count < 10; count++) await prints();
  const printed = await writtenKb();
  await pi.run('sleep 65');
  const written = { atBoot, aReceipt: (printed - atBoot) / 10, idle: (await writtenKb()) - printed };
  console.log('Kilobytes written:', written);
  expect(written.aReceipt).toBeLessThan(300);
  expect(written.idle).toBeLessThan(100);
  expect(await pi.has('/var/log/journal/*/*')).toEqual([]);
});

async function pressAndSave(token, doing) {
  await pi.ask('press', { body: {} });
  doing.save = ++saves;
  const { status } = await pi.ask('settings', { token, method: 'PATCH', body: { receipt: { footer: `${saves}` } } });
  doing.save = undefined;
  expect(status).toBe(200);
  acknowledged.save = saves;
  for (const { id, state } of await pi.api('receipts?limit=4')) if (state === 'printed') acknowledged.printed.add(id);
}

async function untilPowerGoes(work) {
  for (;;) await work();
}

test.each(Array.from({ length: CUTS }, (_, i) => i + 1))(
  'after power cut %i it comes up and prints, with nothing lost',
  async () => {
    const token = await pi.logIn();
    const doing = {};
    const start = Date.now();
    // One whole round leaves a save that could be lost, and its length spreads the cuts over all of the next.
    await pressAndSave(token, doing);
    const working = untilPowerGoes(() => pressAndSave(token, doing)).catch((error) => error.message);
    await sleep((random.below(1000) / 1000) * (Date.now() - start));
    if (doing.save) cutDuring.save++;
    await pi.powerCycle();
    expect(await working).toContain('The virtual Pi stopped');

    await comesUp();
    const receipts = await pi.api('receipts');
    if (/lost power/.test(receipts[0].reason)) cutDuring.receipt++;
    const printed = receipts.flatMap(({ id, state }) => (state === 'printed' ? id : []));
    expect(printed).toEqual(expect.arrayContaining([...acknowledged.printed]));
    const { footer } = (await pi.ask('settings', { token: await pi.logIn() })).body.receipt;
    expect(Number(footer)).toBeGreaterThanOrEqual(acknowledged.save);
    expect([await pi.api('storage'), receipts.filter(({ module }) => module === 'welcome').length]).toEqual([[], 1]);
    await prints();
  },
);

test('some cuts came in mid-save, and some in mid-receipt', () => {
  console.log('Cuts during a:', cutDuring, 'Saves acknowledged:', acknowledged.save);
  expect(Math.min(cutDuring.save, cutDuring.receipt)).toBeGreaterThan(0);
});
