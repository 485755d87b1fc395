import { expect, test } from 'vitest';
import { qrCodesOn } from '../support/qr.js';
import { usePi } from './box.js';
import { headlessCard } from './stand-in.js';

// One short life of a box, from a card that "npm run image" wrote.

const pi = usePi(headlessCard);
const plugIn = () => pi.run('sh /opt/guest/gadget.sh plug');

test('with no network and no keyboard, the first boot ends and the welcome prints', async () => {
  await pi.started();
  expect(qrCodesOn(await pi.receiptAfter(plugIn))).toEqual([expect.stringContaining('#owner')]);
  expect(await pi.run('systemctl is-active multi-user.target; ls /var/lib/resized')).toBe('active\n/var/lib/resized');
});

test('the image has a free serial port, a lamp, fonts for any name, and no default user', async () => {
  expect(await pi.run('cat /boot/firmware/cmdline.txt')).toMatch(/^console=tty1 root=\S+ .* resize$/);
  expect(await pi.run('cat /boot/firmware/config.txt')).toMatch(
    /^dtoverlay=vc4.*\[pi4\]\s+enable_uart=1\s+\[pi5\]\s+dtparam=uart0=on\s+\[all\]$/s,
  );
  expect(await pi.run('grep -h "^lamp_pin\\|^users" /etc/mazebox/config.toml /etc/cloud/cloud.cfg.d/*')).toMatch(
    /= 17 .*users: \[\]/s,
  );
  const press = { module: 'note', text: '민준 小明 आरव' };
  const { body } = await pi.ask('owner/preview', { token: await pi.logIn(), body: { press } });
  expect(body.warnings).toEqual([]);
});

test('an edge on the GPIO line prints a maze, in quiet hours too while the clock is not set', async () => {
  await pi.configure('onoff', '[presses]\\nquiet_hours = "00:01-00:00"');
  await pi.run('systemctl reload mazebox');
  expect(await pi.pressPrints('onoff')).toMatchObject({ state: 'printed' });
  expect((await pi.api('status')).clock.trusted).toBe(false);
});

test('after a power cut it has its receipts and its PIN, and prints no second welcome', async () => {
  const before = [await pi.api('receipts'), await pi.pin()];
  await pi.powerCycle();
  await pi.started();
  await plugIn();
  await pi.pressPrints('onoff');
  expect([(await pi.api('receipts')).slice(1), await pi.pin()]).toEqual(before);
});

test('a file called reset-pin gives a new PIN and a welcome at the next start, and a hand-over wipes the passwords', {
  tags: 'long',
}, async () => {
  const old = await pi.pin();
  await pi.run('cd /boot/firmware; touch reset-pin.txt; echo hunter2 | tee user-data network-config');
  expect(qrCodesOn(await pi.receiptAfter(() => pi.run('systemctl restart mazebox')))).toHaveLength(1);
  const pin = await pi.pin();
  expect([pin === old, await pi.has('/boot/firmware/reset-pin*')]).toEqual([false, []]);
  await pi.receiptAfter(async () => pi.ask('owner/hand-over', { token: await pi.logIn(), body: { pin } }));
  expect((await pi.attempt('grep -rl hunter2 /boot/firmware')).output).toBe('');
});
