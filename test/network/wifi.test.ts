import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { newHotspot } from '../../src/network/profiles.js';
import { Wifi } from '../../src/network/wifi.js';

// The clock and the refusals. All that NetworkManager does is tested with the real one, on the virtual Pi.

const radio = vi.hoisted(() => ({ up: new Set(), heard: [] }));
vi.mock('../../src/network/bus.js', () => ({ Service: { open: async () => ({}) } }));
vi.mock('../../src/network/addresses.js', () => ({ ownAddresses: () => [], wifiInterfaces: () => [] }));
vi.mock('../../src/network/radio.js', () => ({
  Radio: {
    find: async () => ({
      switchOn: async () => {},
      scan: async () => true,
      networks: async () => radio.heard,
      async activate(profile, isHotspot) {
        if (!isHotspot) throw new Error('The password is wrong.');
        radio.up.add(profile);
        return profile;
      },
      delete: async (profile) => radio.up.delete(profile),
    }),
  },
}));

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a hotspot closes after a quarter of an hour, which a wrong password begins again', async () => {
  const wifi = new Wifi();
  const openAfter = async (minutes) => {
    await vi.advanceTimersByTimeAsync(minutes * 60_000);
    return [radio.up.size, wifi.hotspot !== undefined];
  };
  await wifi.openHotspot();
  expect(await openAfter(14.9)).toEqual([1, true]);
  await (await wifi.prepare({ name: 'Home', password: 'a wrong guess' }))();
  expect(wifi.last).toMatchObject({ worked: false, says: expect.any(String), phrase: { id: expect.any(String) } });
  expect([await openAfter(14.9), await openAfter(0.2)]).toEqual([
    [1, true],
    [0, false],
  ]);
});

test('no two hotspots have one password', () => {
  expect(new Set(Array.from({ length: 1000 }, () => newHotspot().password)).size).toBe(1000);
});

test.each([
  ['', 'long enough', /1 to 32/],
  ['📚'.repeat(9), 'long enough', /1 to 32/],
  ['Home', 'short', /8 to 63/],
  ['Home', '', /8 to 63/],
  ['Home', 'a zero\0in it', /8 to 63/],
  ['Office', 'long enough', /user name/],
])('the network %j with the password %j is refused before any is left', async (name, password, says) => {
  radio.heard = Object.entries({ Home: 'wpa2', Office: 'other' }).map(([ssid, security]) => ({
    ssid: Buffer.from(ssid),
    security,
  }));
  const wifi = new Wifi();
  await wifi.scan();
  await expect(wifi.prepare({ name, password })).rejects.toThrow(says);
  expect(wifi.last).toBeUndefined();
});
