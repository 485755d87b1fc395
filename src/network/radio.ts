import { setTimeout as sleep } from 'node:timers/promises';
import type { Variant } from '@jellybrick/dbus-next';
import type { Security } from '../api/owner.js';
import { logFailure } from '../base/ignored-errors.js';
import { type Service, unwrapped } from './bus.js';
import { type ConnectionProfile, OWN_PREFIX } from './profiles.js';

// The numbers are those of NetworkManager's D-Bus API.

const ROOT = '/org/freedesktop/NetworkManager';
const WIFI_DEVICE = 2;
const DEVICE = { unmanaged: 10, disconnected: 30, activated: 100, failed: 120 };
const CONNECTION = { activating: 1, activated: 2 };
const KEYS = { psk: 0x100, sae: 0x400, owe: 0x800 };
const FAILURES: Record<number, string> = {
  5: 'The network gave the box no address.',
  7: 'The password is wrong.',
  11: 'The network did not answer.',
  53: 'The network was not found.',
};
const LOOK_MS = 500;
const SECONDS = { scan: 20, ready: 20, activate: 120, start: 90 };

export interface ScannedNetwork {
  ssid: Buffer;
  /** From 0 to 100. */
  strength: number;
  security: Security;
}

async function until(seconds: number, holds: () => Promise<boolean>): Promise<void> {
  for (const end = performance.now() + seconds * 1000; !(await holds()) && performance.now() < end; )
    await sleep(LOOK_MS);
}

function securityOf({ Flags, WpaFlags, RsnFlags }: Record<string, number>): Security {
  const keys = WpaFlags | RsnFlags;
  if (keys & KEYS.psk) return 'wpa2';
  if (keys & KEYS.sae) return 'wpa3';
  return Flags & 1 || keys & KEYS.owe ? 'other' : 'open';
}

/** Waits until NetworkManager has tried the networks that it knows, as it does at a start. */
export function started(manager: Service): Promise<void> {
  return until(SECONDS.start, async () => !(await manager.get(ROOT)).Startup);
}

/** The Wi-Fi device, through NetworkManager. */
export class Radio {
  private constructor(
    private readonly manager: Service,
    private readonly path: string,
  ) {}

  static async find(manager: Service): Promise<Radio | undefined> {
    for (const path of (await manager.call<[string[]]>(ROOT, 'GetDevices'))[0]) {
      const { DeviceType, State } = await manager.get(path, 'Device');
      if (DeviceType === WIFI_DEVICE && State !== DEVICE.unmanaged) return new Radio(manager, path);
    }
    return undefined;
  }

  /** Raspberry Pi OS keeps the radio off until a country is set. */
  async switchOn(): Promise<void> {
    const { manager, path } = this;
    if (!(await manager.get(ROOT)).WirelessEnabled) await manager.set(ROOT, 'WirelessEnabled', ['b', true]);
    await until(SECONDS.ready, async () => Number((await manager.get(path, 'Device')).State) >= DEVICE.disconnected);
  }

  private async hear(point: string): Promise<ScannedNetwork> {
    const facts = await this.manager.get<Record<string, number> & { Ssid: Buffer }>(point, 'AccessPoint');
    return { ssid: Buffer.from(facts.Ssid), strength: facts.Strength, security: securityOf(facts) };
  }

  /** The networks in reach, the strongest first and each name once. */
  async scan(): Promise<ScannedNetwork[]> {
    const { manager, path } = this;
    const lastScan = async (): Promise<unknown> => (await manager.get(path, 'Device.Wireless')).LastScan;
    const before = await lastScan();
    await manager.call(path, 'Device.Wireless.RequestScan', ['a{sv}', {}]).then(
      () => until(SECONDS.scan, async () => (await lastScan()) !== before),
      // NetworkManager refuses to scan while it is busy, and the last results are good enough.
      logFailure('Asking for a Wi-Fi scan'),
    );
    const [points] = await manager.call<[string[]]>(path, 'Device.Wireless.GetAllAccessPoints');
    const heard = (await Promise.all(points.map((point) => this.hear(point).catch(() => [])))).flat();
    return heard
      .sort((a, b) => b.strength - a.strength)
      .filter(({ ssid }, i) => ssid.some(Boolean) && heard.findIndex((each) => each.ssid.equals(ssid)) === i);
  }

  /** The network that it is on, with that network's profile. */
  async current(): Promise<{ name: string; profile: string } | undefined> {
    const { manager, path } = this;
    const { State, ActiveConnection } = await manager.get(path, 'Device');
    const { ActiveAccessPoint } = await manager.get(path, 'Device.Wireless');
    if (State !== DEVICE.activated || ActiveAccessPoint === '/') return undefined;
    const { Connection } = await manager.get(String(ActiveConnection), 'Connection.Active');
    return { name: (await this.hear(String(ActiveAccessPoint))).ssid.toString(), profile: String(Connection) };
  }

  private async isUp(active: string): Promise<boolean> {
    const state = async (): Promise<unknown> =>
      (await this.manager.get(active, 'Connection.Active').catch(() => undefined))?.State;
    await until(SECONDS.activate, async () => !(Number(await state()) <= CONNECTION.activating));
    return (await state()) === CONNECTION.activated;
  }

  /**
   * Activates a new in-memory profile, and returns its path. On failure it deletes the profile and throws. A `isTemporary`
   * one is also removed when this process ends.
   */
  async activate(profile: ConnectionProfile, isTemporary: boolean): Promise<string> {
    const { manager, path } = this;
    let reason = 0;
    const stop = await manager.listen(path, 'StateChanged', ([state, , why]) => {
      if (state === DEVICE.failed) reason = Number(why);
    });
    try {
      const settings = Object.fromEntries(Object.entries(profile).map(([key, part]) => [key, manager.variants(part)]));
      const options = manager.variants(
        isTemporary
          ? { persist: ['s', 'volatile'], 'bind-activation': ['s', 'dbus-client'] }
          : { persist: ['s', 'memory'] },
      );
      const [made, active] = await manager.call<[string, string]>(
        ROOT,
        'AddAndActivateConnection2',
        ['a{sa{sv}}', settings],
        ['o', path],
        ['o', '/'],
        ['a{sv}', options],
      );
      if (await this.isUp(active)) return made;
      await this.delete(made);
      throw new Error(FAILURES[reason] ?? 'The network could not be joined.');
    } finally {
      stop();
    }
  }

  async goBackTo(profile: string): Promise<void> {
    const [active] = await this.manager.call<[string]>(
      ROOT,
      'ActivateConnection',
      ['o', profile],
      ['o', this.path],
      ['o', '/'],
    );
    await this.isUp(active);
  }

  /** It is no error if the profile is already gone. */
  async delete(profile: string): Promise<void> {
    await this.manager
      .call(profile, 'Settings.Connection.Delete')
      .catch(logFailure('Deleting a Wi-Fi profile', 'warn'));
  }

  /** Puts a profile on disk, in place of any that the box made for that network before. */
  async keep(profile: string, name: string): Promise<void> {
    const { manager } = this;
    await manager.call(profile, 'Settings.Connection.Save');
    for (const other of (await manager.call<[string[]]>(`${ROOT}/Settings`, 'Settings.ListConnections'))[0]) {
      const [settings] = await manager
        .call<[Record<string, Record<string, Variant>>]>(other, 'Settings.Connection.GetSettings')
        .catch(() => []);
      if (other !== profile && unwrapped(settings?.connection ?? {}).id === OWN_PREFIX + name) await this.delete(other);
    }
  }
}
