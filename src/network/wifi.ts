import type { WifiStatus } from '../api/owner.js';
import { InputError, messageOf, sentence } from '../base/errors.js';
import { logFailure } from '../base/ignored-errors.js';
import { Lock } from '../base/lock.js';
import { ownAddresses } from './addresses.js';
import { Service } from './bus.js';
import { currentCountry } from './country.js';
import { type Credentials, checkCredentials, clientProfile, hotspotProfile, newHotspot } from './profiles.js';
import { Radio, type ScannedNetwork, started } from './radio.js';

const HOTSPOT_MS = 15 * 60_000;

export interface JoinRequest extends Credentials {
  hidden: boolean;
}

/** The box's Wi-Fi: a hotspot for a quarter of an hour, and joining a network without losing one that works. */
export class Wifi {
  last: WifiStatus['last'];
  private readonly lock = new Lock();
  private manager: Promise<Service> | undefined;
  private open: { login: Credentials; profile: string; timer: NodeJS.Timeout } | undefined;
  /** The radio cannot scan while it is a hotspot, so these are the results from just before. */
  private heard: ScannedNetwork[] = [];

  /** `absent` says why Wi-Fi is unavailable, if that is already known. */
  constructor(private readonly absent?: string) {}

  get hotspot(): Credentials | undefined {
    return this.open?.login;
  }

  private service(): Promise<Service> {
    const forget = (): void => {
      this.manager = undefined;
    };
    this.manager ??= Service.open('org.freedesktop.NetworkManager', forget);
    this.manager.catch(forget);
    return this.manager;
  }

  private async radio(): Promise<Radio> {
    if (this.absent) throw new InputError(this.absent);
    const radio = await this.service()
      .then(Radio.find)
      .catch(() => {
        throw new InputError('NetworkManager is not running on this box, so Wi-Fi cannot be set up from here.');
      });
    if (radio) return radio;
    throw new InputError('This box has no Wi-Fi that NetworkManager may use.');
  }

  async status(): Promise<Omit<WifiStatus, 'addresses'>> {
    const { hotspot = null, last } = this;
    const known = { isOnNetwork: ownAddresses().length > 0, hotspot, last, network: null, country: null, networks: [] };
    try {
      const radio = await this.radio();
      const current = hotspot ? undefined : await radio.current().catch(() => undefined);
      const networks = this.heard.map(({ ssid, ...rest }) => ({ name: ssid.toString(), ...rest }));
      return { ...known, network: current?.name ?? null, country: await currentCountry(), networks };
    } catch (error) {
      return { ...known, absent: messageOf(error) };
    }
  }

  private async listen(radio: Radio): Promise<void> {
    await radio.switchOn();
    if (!this.open) this.heard = await radio.scan();
  }

  scan(): Promise<void> {
    return this.lock.run(async () => this.listen(await this.radio()));
  }

  /** Waits until NetworkManager has tried the networks that it knows. */
  async settled(): Promise<void> {
    if (!this.absent) await this.service().then(started).catch(logFailure('Waiting for NetworkManager'));
  }

  private async raise(radio: Radio, login: Credentials): Promise<void> {
    const profile = await radio.activate(hotspotProfile(login), true).catch((error: unknown) => {
      throw new InputError(sentence(`The hotspot could not be opened: ${messageOf(error)}`));
    });
    const timer = setTimeout(
      () => void this.lock.run(() => (this.open?.timer === timer ? this.lower(radio) : undefined)),
      HOTSPOT_MS,
    ).unref();
    this.open = { login, profile, timer };
  }

  private async lower(radio: Radio): Promise<void> {
    const { open } = this;
    this.open = undefined;
    clearTimeout(open?.timer);
    if (open) await radio.delete(open.profile);
  }

  /** Opens the hotspot, unless the box is on a network or the hotspot is open already. */
  openHotspot(): Promise<void> {
    return this.lock.run(async () => {
      const radio = await this.radio();
      if (this.open) return;
      await this.listen(radio);
      if (ownAddresses().length > 0) throw new InputError('The box is on a network, so it needs no hotspot.');
      await this.raise(radio, newHotspot());
    });
  }

  /**
   * Throws at once for a bad name or password. Otherwise returns a function that attempts the join, stores its result
   * in `last` and never throws.
   */
  async prepare({ name, password, hidden }: JoinRequest): Promise<() => Promise<void>> {
    const radio = await this.radio();
    // An SSID need not be valid UTF-8, so use the bytes from the scan if there are any.
    const found = this.heard.find(({ ssid }) => ssid.toString() === name);
    const { ssid = Buffer.from(name), security = password ? 'wpa2' : 'open' } = found ?? {};
    checkCredentials(ssid, password, security);
    if (this.last && !this.last.says)
      throw new InputError('The box is trying a network already. Wait for its receipt.');
    this.last = { name, worked: false };
    const join = async (): Promise<void> => {
      const { hotspot } = this;
      const before = hotspot ? undefined : await radio.current();
      await this.lower(radio);
      try {
        await radio.switchOn();
        await radio.keep(await radio.activate(clientProfile(ssid, password, security, hidden), false), ssid.toString());
      } catch (error) {
        await (hotspot ? this.raise(radio, hotspot) : before && radio.goBackTo(before.profile))?.catch(
          logFailure('Going back to the previous network', 'warn'),
        );
        throw error;
      }
    };
    return async () => {
      this.last = await this.lock.run(join).then(
        () => ({ name, worked: true, says: 'The box has joined it.' }),
        (error: unknown) => ({ name, worked: false, says: sentence(messageOf(error)) }),
      );
    };
  }

  /** NetworkManager closes the hotspot when its creator disconnects from the bus. */
  close(): void {
    this.manager?.then((manager) => manager.close()).catch(logFailure('Closing the connection to NetworkManager'));
  }
}
