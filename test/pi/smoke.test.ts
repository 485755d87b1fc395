import { expect, test } from 'vitest';
import { qrCodesOn } from '../support/qr.js';
import { usePi } from './box.js';

const pi = usePi();

test('the package installs, a USB printer gets the welcome, and an edge on the GPIO line prints a maze', async () => {
  await pi.install();
  expect(qrCodesOn(await pi.receiptAfter(() => pi.run('sh /opt/guest/gadget.sh plug')))).toEqual([
    expect.stringContaining('#owner'),
  ]);
  await pi.configure('onoff');
  await pi.run('systemctl reload mazebox');
  expect(await pi.pressPrints('onoff')).toMatchObject({ state: 'printed' });
});
