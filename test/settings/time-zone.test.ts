import { expect, test } from 'vitest';
import { boxWith } from '../support/box.js';
import { daemonWith } from '../support/daemon.js';
import { ask, ownerOf, pinOf } from '../support/owner.js';

const NEW_YORK = 'America/New_York';

test("a box with no zone takes that of the first phone to log in, and never the display's or a later phone's", async () => {
  const daemon = await daemonWith('');
  const owner = await ownerOf(daemon);
  const zones = [];
  for (const more of [
    { timezone: 'Asia/Tokyo', kiosk: true },
    { timezone: 'Asia/Tokyo', pin: '1' },
    { timezone: 'Mars/Olympus' },
    { timezone: NEW_YORK },
    { timezone: 'Asia/Tokyo' },
  ]) {
    await ask(daemon, 'POST', 'owner/login', { pin: pinOf(daemon), ...more });
    zones.push((await owner.get('settings')).timezone);
  }
  expect(zones).toEqual([undefined, undefined, undefined, NEW_YORK, NEW_YORK]);
});

test.each(['[presses]\nquiet_hours = "20:00-07:00"', '[[schedule]]\ncron = "0 7 * * *"'])(
  'a box with %j is left as it is',
  async (toml) => {
    const box = await boxWith(toml);
    await box.owner.adoptTimeZone(NEW_YORK);
    expect(box.owner.inForce().timezone).toBeUndefined();
  },
);

test("the phone's zone outlasts an undo of her own last change, and a backup that has none", async () => {
  const box = await boxWith();
  await box.owner.save({ receipt: { heading: 'Hello' } });
  await box.owner.adoptTimeZone(NEW_YORK);
  await box.owner.undo();
  expect(box.owner.inForce()).toMatchObject({
    timezone: NEW_YORK,
    receipt: expect.not.objectContaining({ heading: 'Hello' }),
  });
  await box.owner.restore({ format: 'mazebox-backup', version: 2, settings: {} });
  expect(box.owner.inForce().timezone).toBe(NEW_YORK);
});
