import { setTimeout as sleep } from 'node:timers/promises';
import type { Security } from '../api/owner.js';
import { outputOf } from '../base/command-output.js';
import { logFailure } from '../base/ignored-errors.js';
import type { Service } from './bus.js';
import { ActivationFailed } from './join-failure.js';
import { type ConnectionProfile, OWN_PREFIX, type ScannedNetwork } from './profiles.js';
import { deleteProfile, listProfiles, MANAGER_PATH } from './stored-profiles.js';

// The numbers are those of NetworkManager's D-Bus API.

const WIFI_DEVICE = 2;
const DEVICE = { unmanaged: 10, disconnected: 30, activated: 100, failed: 120 };
const CONNECTION = { activating: 1, activated: 2 };
const KEYS = { psk: 0x100, sae: 0x400, owe: 0x800 };
const LOOK_MS = 500;
const SECONDS = { scan: 20, ready: 20, activate: 120, start: 90 };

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
  return until(SECONDS.start, async () => !(await manager.get(MANAGER_PATH)).Startup);
}

/** The Wi-Fi device, through NetworkManager. */
export class Radio {
  private constructor(
    private readonly manager: Service,
    private readonly path: string,
  ) {}

  static async find(manager: Service): Promise<Radio | undefined> {
    for (const path of (await manager.call<[string[]]>(MANAGER_PATH, 'GetDevices'))[0]) {
      const { DeviceType, State } = await manager.get(path, 'Device');
      if (DeviceType === WIFI_DEVICE && State !== DEVICE.unmanaged) return new Radio(manager, path);
    }
    return undefined;
  }

  /** Raspberry Pi OS keeps the radio off until a country is set. */
  async switchOn(): Promise<void> {
    const { manager, path } = this;
    if (!(await manager.get(MANAGER_PATH)).WirelessEnabled)
      await manager.set(MANAGER_PATH, 'WirelessEnabled', ['b', true]);
    await until(SECONDS.ready, async () => Number((await manager.get(path, 'Device')).State) >= DEVICE.disconnected);
  }

  private async hear(point: string): Promise<ScannedNetwork> {
    const facts = await this.manager.get<Record<string, number> & { Ssid: Buffer }>(point, 'AccessPoint');
    const offersWpa3 = (facts.RsnFlags & KEYS.sae) !== 0;
    return { ssid: Buffer.from(facts.Ssid), strength: facts.Strength, security: securityOf(facts), offersWpa3 };
  }

  /** Asks for a scan, and returns whether one took place. NetworkManager refuses while the radio is busy. */
  async scan(): Promise<boolean> {
    const { manager, path } = this;
    const lastScan = async (): Promise<unknown> => (await manager.get(path, 'Device.Wireless')).LastScan;
    const before = await lastScan();
    const isDone = async (): Promise<boolean> => (await lastScan()) !== before;
    await manager
      .call(path, 'Device.Wireless.RequestScan', ['a{sv}', {}])
      .then(() => until(SECONDS.scan, isDone), logFailure('Asking for a Wi-Fi scan'));
    return isDone();
  }

  /** The networks that the last scans found, the strongest first and each name once. */
  async networks(): Promise<ScannedNetwork[]> {
    const { manager, path } = this;
    const [points] = await manager.call<[string[]]>(path, 'Device.Wireless.GetAllAccessPoints');
    const heard = (await Promise.all(points.map((point) => this.hear(point).catch(() => [])))).flat();
    return heard
      .sort((a, b) => b.strength - a.strength)
      .filter(({ ssid }, i) => ssid.some(Boolean) && heard.findIndex((each) => each.ssid.equals(ssid)) === i);
  }

  /** The network that it is on, with that network's profile and the name of the interface. */
  async current(): Promise<(ScannedNetwork & { profile: string; device: string }) | undefined> {
    const { manager, path } = this;
    const { State, ActiveConnection, Interface } = await manager.get(path, 'Device');
    const { ActiveAccessPoint } = await manager.get(path, 'Device.Wireless');
    if (State !== DEVICE.activated || ActiveAccessPoint === '/') return undefined;
    const { Connection } = await manager.get(String(ActiveConnection), 'Connection.Active');
    return { ...(await this.hear(String(ActiveAccessPoint))), profile: String(Connection), device: String(Interface) };
  }

  private async isUp(active: string): Promise<boolean> {
    const state = async (): Promise<unknown> =>
      (await this.manager.get(active, 'Connection.Active').catch(() => undefined))?.State;
    await until(SECONDS.activate, async () => !(Number(await state()) <= CONNECTION.activating));
    return (await state()) === CONNECTION.activated;
  }

  /**
   * Activates a new profile, and returns its path. On failure it deletes the profile and throws. A temporary one is
   * removed when this process ends. Any other goes to the disk at once: Raspberry Pi OS stores profiles through netplan,
   * and one that is saved later may stay in /run.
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
          : { persist: ['s', 'disk'] },
      );
      const [made, active] = await manager.call<[string, string]>(
        MANAGER_PATH,
        'AddAndActivateConnection2',
        ['a{sa{sv}}', settings],
        ['o', path],
        ['o', '/'],
        ['a{sv}', options],
      );
      if (await this.isUp(active)) return made;
      await this.delete(made);
      throw new ActivationFailed(reason);
    } finally {
      stop();
    }
  }

  /** Activates a stored profile, and returns whether it came up. */
  async connect(profile: string): Promise<boolean> {
    const [active] = await this.manager.call<[string]>(
      MANAGER_PATH,
      'ActivateConnection',
      ['o', profile],
      ['o', this.path],
      ['o', '/'],
    );
    return this.isUp(active);
  }

  /** The profiles that NetworkManager would use by itself, if the radio is idle and was not disconnected on purpose. */
  async profilesToRetry(): Promise<string[]> {
    const { State, Autoconnect, AvailableConnections } = await this.manager.get(this.path, 'Device');
    if (State !== DEVICE.disconnected || !Autoconnect) return [];
    const inReach = AvailableConnections as string[];
    return (await listProfiles(this.manager)).wifi.flatMap(({ path, autoconnect }) =>
      autoconnect && inReach.includes(path) ? path : [],
    );
  }

  delete(profile: string): Promise<void> {
    return deleteProfile(this.manager, profile);
  }

  /** Makes a profile the only one that the box has made for its network, and safe from a power cut. */
  async keep(profile: string, name: string): Promise<void> {
    for (const { path, id } of (await listProfiles(this.manager)).wifi)
      if (path !== profile && id === OWN_PREFIX + name) await this.delete(path);
    await outputOf('sync');
  }
}
