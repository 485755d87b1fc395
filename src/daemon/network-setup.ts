import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { WifiStatus } from '../api/owner.js';
import { InputError, messageOf } from '../base/errors.js';
import type { Translator } from '../base/i18n.js';
import { logFailure } from '../base/ignored-errors.js';
import type { Log } from '../base/log.js';
import { paperTranslator } from '../base/messages.js';
import { phrase } from '../base/phrase.js';
import { isLoopback, phonesOf } from '../config/phones.js';
import type { Config } from '../config/schema.js';
import type { WifiSetup } from '../http/wifi-routes.js';
import { isOnInterface, ownAddresses, wifiInterfaces } from '../network/addresses.js';
import { LOCAL_NAME, LocalName } from '../network/local-name.js';
import { ANSWER_MS, type JoinRequest, Wifi } from '../network/wifi.js';
import type { Block } from '../paper/module.js';
import type { PressFunction } from '../press/press.js';
import { type Directions, hotspotNotice, wifiNotice } from './notices.js';

interface Parts {
  /** It runs as the service. */
  installed: boolean;
  config(): Config;
  press: PressFunction;
  log: Log;
}

/** Gets the box onto its owner's Wi-Fi, and tells her on paper how to reach it. */
export class NetworkSetup implements WifiSetup {
  private readonly wifi: Wifi;
  private port = 0;
  private localName: LocalName | undefined;

  constructor(private readonly parts: Parts) {
    this.wifi = new Wifi(
      parts.installed ? undefined : phrase('Wi-Fi can be set up from here only on an installed box.'),
    );
  }

  /** The server has started. An installed box that is open to the network publishes its name. */
  serverStarted(host: string, port: number): void {
    this.localName?.close();
    this.port = port;
    this.localName = this.parts.installed && !isLoopback(host) ? new LocalName() : undefined;
    void this.localName?.refresh();
  }

  private get admitsPhones(): boolean {
    return phonesOf(this.parts.config()) !== 'none';
  }

  /** Says whether one of the box's addresses is on a Wi-Fi network that anyone nearby can read. */
  async isOnOpenWifi(address: string): Promise<'yes' | 'no' | 'unknown'> {
    // A cable does not wait for NetworkManager.
    if (!wifiInterfaces().some((name) => isOnInterface(address, name))) return 'no';
    const { interfaces, isCertain } = await this.wifi.unsafeWifi();
    if (!interfaces.some((name) => isOnInterface(address, name))) return 'no';
    return isCertain ? 'yes' : 'unknown';
  }

  private async directions(): Promise<Directions> {
    if (!this.admitsPhones) return { addresses: [`127.0.0.1:${this.port}`], reach: 'here' };
    const { interfaces, isCertain } = await this.wifi.unsafeWifi();
    const open = isCertain ? interfaces : [];
    const numbers = ownAddresses(open);
    if (open.length > 0 && numbers.length === 0) return { addresses: [], reach: 'open-wifi' };
    const hosts = [...numbers, (await this.localName?.refresh()) ? LOCAL_NAME : `${hostname()}.local`];
    const reach = numbers.length > 0 ? 'now' : 'later';
    return { addresses: hosts.map((host) => `${host}:${this.port}`), reach, hotspot: this.wifi.hotspot };
  }

  /** Prints a notice that may give directions to the owner's page. Returns whether it came out. */
  async print(module: string, blocks: (directions: Directions, translator: Translator) => Block[]): Promise<boolean> {
    const notice = blocks(await this.directions(), paperTranslator(this.parts.config()));
    return (await this.parts.press({ source: 'box', module, options: {}, notice })).reason === undefined;
  }

  /** Opens the hotspot if a phone has no other way to the owner's page. Returns whether it is open. */
  async ensureWayIn(): Promise<boolean> {
    const { wifi } = this;
    await wifi.settled();
    if (this.admitsPhones && ownAddresses((await wifi.unsafeWifi()).interfaces).length === 0)
      await wifi
        .openHotspot()
        .catch((error: unknown) => this.parts.log.info(`There is no hotspot. ${messageOf(error)}`));
    return wifi.hotspot !== undefined;
  }

  async status(): Promise<WifiStatus> {
    const { addresses, reach } = await this.directions();
    return { ...(await this.wifi.status()), addresses: reach === 'now' ? addresses : [] };
  }

  scan(mayPause: boolean): Promise<'done' | 'pausing'> {
    return this.wifi.scan(mayPause);
  }

  async openHotspot(): Promise<void> {
    if (!this.admitsPhones) throw new InputError(phrase("First let phones reach the owner's page, and save."));
    await this.wifi.openHotspot();
    this.parts.log.info('The hotspot is open for a quarter of an hour.');
    this.print('wi-fi', hotspotNotice).catch(logFailure("Printing the hotspot's password", 'warn'));
  }

  /** Resolves once the attempt has begun. Its result is printed, and kept for the page. */
  async join(wanted: JoinRequest): Promise<void> {
    const attempt = await this.wifi.prepare(wanted);
    const report = async (): Promise<void> => {
      const { last } = this.wifi;
      this.parts.log.info({ network: last?.name }, `Wi-Fi: ${last?.says}`);
      if (last) await this.print('wi-fi', (...given) => wifiNotice(last, ...given));
    };
    sleep(ANSWER_MS).then(attempt).then(report).catch(logFailure('Printing the result of joining the Wi-Fi', 'warn'));
  }

  /** Forgets every Wi-Fi network, once the phone that asked has had its response. */
  forgetWifi(): Promise<void> {
    return sleep(ANSWER_MS).then(() => this.wifi.forgetAll());
  }

  close(): void {
    this.localName?.close();
    this.wifi.close();
  }
}
