import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { WifiStatus } from '../api/owner.js';
import { outputOf } from '../base/command-output.js';
import { codeOf, Fault, InputError, messageOf, phraseOf, sentence } from '../base/errors.js';
import { inEnglish } from '../base/i18n.js';
import { logFailure } from '../base/ignored-errors.js';
import { Lock } from '../base/lock.js';
import { type Phrase, phrase, withTechnical } from '../base/phrase.js';
import { ownAddresses, wifiInterfaces } from './addresses.js';
import { Service } from './bus.js';
import { countryCodes, currentCountry } from './country.js';
import { ActivationFailed, explainFailure } from './join-failure.js';
import {
  type Credentials,
  checkCredentials,
  clientProfile,
  hotspotProfile,
  newHotspot,
  type ScannedNetwork,
} from './profiles.js';
import { Radio, started } from './radio.js';
import { deleteProfile, listProfiles } from './stored-profiles.js';

const HOTSPOT_MS = 15 * 60_000;
const RETRY_MS = 60_000;
/** Time for an HTTP response to reach a phone before its network goes. */
export const ANSWER_MS = 1500;

/** NetworkManager makes this folder when it starts. */
const MANAGER_FOLDER = '/run/NetworkManager';

/** Whether a failure to ask NetworkManager only means that this machine has none. */
function isManagerAbsent(error: unknown): boolean {
  const hasNoBus = codeOf(error) === 'ENOENT';
  const hasNoService = /ServiceUnknown|NameHasNoOwner|NoSuchUnit/.test(String((error as { type?: string }).type));
  return (hasNoBus || hasNoService) && !existsSync(MANAGER_FOLDER);
}

/** The interfaces on which a PIN could be overheard: for certain, or for all that the box can tell. */
export interface UnsafeWifi {
  interfaces: string[];
  isCertain: boolean;
}

export interface JoinRequest extends Credentials {
  hidden: boolean;
}

/** The box's Wi-Fi: a hotspot for a quarter of an hour, and joining a network without losing one that works. */
export class Wifi {
  last: WifiStatus['last'];
  private readonly lock = new Lock();
  private manager: Promise<Service> | undefined;
  private open: { login: Credentials; profile: string; timer: NodeJS.Timeout } | undefined;
  private heard: ScannedNetwork[] = [];
  private retryTimer: NodeJS.Timeout | undefined;

  /** `absent` says why Wi-Fi cannot be set up, if that is already known. */
  constructor(private readonly absent?: Phrase) {
    if (!absent) this.retryLater();
  }

  /** After one broken handshake, as when the box and its router start together, NetworkManager gives up for good. */
  private retryLater(): void {
    const retry = async (): Promise<void> => {
      const radio = await this.radio();
      for (const profile of this.open ? [] : await radio.profilesToRetry()) if (await radio.connect(profile)) return;
    };
    this.retryTimer = setTimeout(() => {
      this.lock
        .run(retry)
        .catch(logFailure('Trying the Wi-Fi again'))
        .finally(() => this.retryLater());
    }, RETRY_MS).unref();
  }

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
        throw new InputError(phrase('NetworkManager is not running on this box, so Wi-Fi cannot be set up from here.'));
      });
    if (radio) return radio;
    throw new InputError(phrase('This box has no Wi-Fi that NetworkManager may use.'));
  }

  async unsafeWifi(): Promise<UnsafeWifi> {
    // The box's own hotspot always has a password.
    if (this.open) return { interfaces: [], isCertain: true };
    try {
      const current = await (await Radio.find(await this.service()))?.current();
      return { interfaces: current?.security === 'open' ? [current.device] : [], isCertain: true };
    } catch (error) {
      logFailure('Asking which Wi-Fi the box is on')(error);
      return { interfaces: isManagerAbsent(error) ? [] : wifiInterfaces(), isCertain: false };
    }
  }

  async status(): Promise<Omit<WifiStatus, 'addresses'>> {
    const { hotspot = null, last } = this;
    const known = { isOnNetwork: ownAddresses().length > 0, hotspot, last, countries: countryCodes() };
    try {
      const radio = await this.radio();
      const current = hotspot ? undefined : await radio.current().catch(() => undefined);
      return {
        ...known,
        network: current?.ssid.toString() ?? null,
        isOpen: current?.security === 'open',
        country: await currentCountry(),
        networks: this.heard.map(({ ssid, strength, security }) => ({ name: ssid.toString(), strength, security })),
      };
    } catch (error) {
      return { ...known, network: null, isOpen: false, country: null, networks: [], absent: phraseOf(error) };
    }
  }

  /** Scans, and returns whether that gave any results. */
  private async listen(radio: Radio): Promise<boolean> {
    await radio.switchOn();
    const scanned = await radio.scan();
    const heard = (await radio.networks()).filter(({ ssid }) => ssid.toString() !== this.hotspot?.name);
    if (!this.open || heard.length > 0) this.heard = heard;
    return scanned && heard.length > 0;
  }

  /**
   * Looks for networks. Not every radio can do that while it is a hotspot. With `mayPause`, the hotspot then closes for a
   * scan after this has returned, and comes back with the same name and password.
   */
  async scan(mayPause: boolean): Promise<'done' | 'pausing'> {
    const radio = await this.radio();
    if ((await this.lock.run(() => this.listen(radio))) || !this.open || !mayPause) return 'done';
    const pause = async (): Promise<void> => {
      await sleep(ANSWER_MS);
      const { hotspot } = this;
      await this.lower(radio);
      await this.listen(radio).finally(() => hotspot && this.raise(radio, hotspot));
    };
    this.lock.run(pause).catch(logFailure('Scanning without the hotspot', 'warn'));
    return 'pausing';
  }

  /** Forgets every network, and closes the hotspot. Throws unless NetworkManager confirms that none is left. */
  forgetAll(): Promise<void> {
    return this.lock.run(async () => {
      const manager = await this.service();
      clearTimeout(this.open?.timer);
      this.open = undefined;
      for (const { path } of (await listProfiles(manager)).wifi) await deleteProfile(manager, path);
      await outputOf('sync');
      const { wifi, unreadable } = await listProfiles(manager);
      if (wifi.length + unreadable > 0) throw new Error(`${wifi.length + unreadable} networks would not be deleted`);
    });
  }

  /** Waits until NetworkManager has tried the networks that it knows. */
  async settled(): Promise<void> {
    if (!this.absent) await this.service().then(started).catch(logFailure('Waiting for NetworkManager'));
  }

  private async raise(radio: Radio, login: Credentials): Promise<void> {
    const profile = await radio.activate(hotspotProfile(login), true).catch((error: unknown) => {
      throw new InputError(
        withTechnical(
          phrase('The hotspot could not be opened.'),
          sentence(`The hotspot could not be opened: ${messageOf(error)}`),
        ),
      );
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

  /** Opens the hotspot, unless the box is on a network that is safe for the PIN, or the hotspot is open already. */
  openHotspot(): Promise<void> {
    return this.lock.run(async () => {
      const radio = await this.radio();
      if (this.open) return;
      await this.listen(radio);
      if (ownAddresses((await this.unsafeWifi()).interfaces).length > 0)
        throw new InputError(phrase('The box is on a network, so it needs no hotspot.'));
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
      throw new InputError(phrase('The box is trying a network already. Wait for its receipt.'));
    this.last = { name, worked: false };
    const join = async (): Promise<void> => {
      const { hotspot } = this;
      const before = hotspot ? undefined : await radio.current();
      await this.lower(radio);
      try {
        await radio.switchOn();
        await radio.keep(await radio.activate(clientProfile(ssid, password, security, hidden), false), ssid.toString());
      } catch (error) {
        await (hotspot ? this.raise(radio, hotspot) : before && radio.connect(before.profile))?.catch(
          logFailure('Going back to the previous network', 'warn'),
        );
        throw error instanceof ActivationFailed ? new Fault(explainFailure(error, found)) : error;
      }
    };
    return async () => {
      const ended = (worked: boolean, how: Phrase): WifiStatus['last'] => ({
        name,
        worked,
        says: inEnglish(how),
        phrase: how,
      });
      this.last = await this.lock.run(join).then(
        () => ended(true, phrase('The box has joined it.')),
        (error: unknown) =>
          ended(
            false,
            error instanceof Fault
              ? error.phrase
              : withTechnical(phrase('The network could not be joined.'), sentence(messageOf(error))),
          ),
      );
    };
  }

  /** NetworkManager closes the hotspot when its creator disconnects from the bus. */
  close(): void {
    clearTimeout(this.retryTimer);
    this.manager?.then((manager) => manager.close()).catch(logFailure('Closing the connection to NetworkManager'));
  }
}
