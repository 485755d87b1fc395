import { spawnSync } from 'node:child_process';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { folderWith } from '../support/mazebox.js';
import { soon, usePi } from './box.js';
import { CACHE, sh } from './debian.js';
import { VERSION } from './disk.js';
import { BOOT, buildStandIn, card } from './stand-in.js';

// The whole image, with its kiosk, built as the manual says.

const inImage = (command) => sh(`debugfs -R '${command}' 'card.img?offset=${BOOT.start + BOOT.size}' 2>/dev/null`);
const found = {};

const pi = usePi(
  () => {
    buildStandIn();
    sh('xz -0 -T0 -kf base.img');
    sh(`npm run image -- --base ${CACHE}/base.img.xz`, '.');
    sh(`xz -dc -T0 dist/mazebox_${VERSION}.img.xz > ${CACHE}/card.img`, '.');
    found.bootChanges = sh(
      `for name in base card; do rm -rf $name.boot; mkdir $name.boot; mcopy -i $name.img@@${BOOT.start} '::*' $name.boot; done
      diff -rq base.boot card.boot | cut -d' ' -f2`,
    );
    found.machineId = inImage('cat /etc/machine-id');
    found.secrets = ['/var/lib/mazebox', '/etc/ssh'].map((path) => inImage(`ls ${path}`)).join('');
    found.passwords = inImage('cat /etc/shadow');
    return card('card.img');
  },
  { display: true },
);

test("the image changes only two files of the base's boot partition, and has no PIN, token, host key, machine id or password", () => {
  expect(found).toEqual({
    bootChanges: expect.stringMatching(/^base.boot\/cmdline.txt\s+base.boot\/config.txt\s*$/),
    machineId: 'uninitialized',
    secrets: expect.not.stringMatching(/pin|token|ssh_host/),
    passwords: expect.not.stringContaining('$'),
  });
});

test('a base that is missing, damaged or no Pi image is refused with the cause', () => {
  const folder = folderWith({ 'cut.img.xz': 'half a download', 'blank.img': Buffer.alloc(4096) });
  const said = ['none.img.xz', 'cut.img.xz', 'blank.img'].map((name) =>
    spawnSync(process.execPath, ['scripts/image.js', '--base', `${folder}/${name}`], { encoding: 'utf8' }),
  );
  expect(said).toMatchObject(
    ['There is no file', 'cannot be unpacked', 'not a Raspberry Pi OS image'].map((cause) => ({
      status: 2,
      stderr: expect.stringContaining(cause),
    })),
  );
});

test('with a display, the screen comes up by itself', async () => {
  await pi.started();
  /** The share of the display in the orange of Home's Print button. */
  const orange = async () => {
    await pi.screenshot(`${CACHE}/display.png`);
    const pixels = await sharp(`${CACHE}/display.png`, { sequentialRead: true }).removeAlpha().raw().toBuffer();
    sharp.cache(false);
    let count = 0;
    for (let at = 0; at < pixels.length; at += 3)
      if (pixels[at] > 190 && pixels[at + 1] < 130 && pixels[at + 2] < 90) count++;
    return (3 * count) / pixels.length;
  };
  await expect.poll(orange, { interval: 5000, timeout: 900_000 }).toBeGreaterThan(0.01);
  // Making the first user ends with this.
  await pi.run('systemctl start getty@tty1; sleep 10');
  expect([await pi.run('systemctl is-active mazebox-kiosk'), (await orange()) > 0.01]).toEqual(['active', true]);
});

test('a stopped kiosk starts again when a display is found, and at no other event of the display', async () => {
  const stateAfter = async (action) => {
    await pi.run(`systemctl stop mazebox-kiosk; udevadm trigger --settle --action=${action} --subsystem-match=drm`);
    return pi.run('sleep 10; systemctl show --value -p ActiveState mazebox-kiosk');
  };
  expect(await stateAfter('change')).toBe('inactive');
  expect(await stateAfter('add')).toMatch(/^activ/);
});

test('the owner sets the clock, which is then trusted until the plug is pulled', async () => {
  await pi.run('systemctl stop mazebox-kiosk');
  // The PIN is made for the welcome.
  await pi.receiptAfter(() => pi.run('sh /opt/guest/gadget.sh plug'));
  const clock = async () => (await pi.api('status')).clock;
  expect((await clock()).trusted).toBe(false);
  const { status } = await pi.ask('owner/clock', {
    token: await pi.logIn(),
    body: { now: '2031-03-04T10:00:00+01:00' },
  });
  expect([status, await clock()]).toEqual([200, { now: expect.stringMatching(/^2031-03-04T09:0/), trusted: true }]);
  await pi.run('rm -f /var/lib/systemd/timesync/clock; systemctl restart mazebox');
  expect((await clock()).trusted).toBe(true);
  await pi.powerCycle({});
  await pi.started();
  expect((await clock()).trusted).toBe(false);
});

test('with no display the kiosk takes no memory, and with a clock battery the clock is trusted', async () => {
  await pi.run('systemctl stop systemd-timesyncd; rm -f /var/lib/systemd/timesync/clock; sync');
  await pi.powerCycle({ battery: true });
  await pi.started();
  const stateOf = (unit) => pi.run(`systemctl show --value -p ActiveState ${unit}`);
  await soon(() => stateOf('multi-user.target')).toBe('active');
  await soon(() => stateOf('mazebox-kiosk')).toBe('inactive');
  expect((await pi.api('status')).clock.trusted).toBe(true);
});
