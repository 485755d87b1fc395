import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { WifiStatus } from '../api/owner.js';
import { InputError, messageOf } from '../base/errors.js';
import { logFailure } from '../base/ignored-errors.js';
import type { Log } from '../base/log.js';
import { isLoopback, phonesOf } from '../config/phones.js';
import type { Config } from '../config/schema.js';
import type { WifiSetup } from '../http/wifi-routes.js';
import { ownAddresses } from '../network/addresses.js';
import { LOCAL_NAME, LocalName } from '../network/local-name.js';
import { type JoinRequest, Wifi } from '../network/wifi.js';
import type { Block } from '../paper/module.js';
import type { PressFunction } from '../press/press.js';
import { readPin } from '../store/pin.js';
import { RetryingWrite } from '../store/retrying-write.js';
import { ALREADY_WELCOMED, readWelcomed, type Welcomed, welcomeFile } from '../store/welcome.js';
import { type Directions, hotspotNotice, welcome, wifiNotice } from './notices.js';

/** A printer that keeps failing in mid-welcome gets no more until the next start. */
const MAX_TRIES = 3;
/** Time for the HTTP response to reach the phone before the hotspot closes. */
const ANSWER_MS = 1500;

interface Parts {
  /** It runs as the service. */
  installed: boolean;
  config(): Config;
  canPrint(): boolean;
  press: PressFunction;
  log: Log;
}

/** Tells the owner on paper how to reach the box, and gets the box onto her Wi-Fi. */
export class Onboarding implements WifiSetup {
  private readonly wifi: Wifi;
  private readonly saving: RetryingWrite;
  private port = 0;
  private localName: LocalName | undefined;
  private welcomed: Welcomed;
  private tries = 0;
  private isPrinting = false;

  constructor(private readonly parts: Parts) {
    const { installed, config, log } = parts;
    this.wifi = new Wifi(installed ? undefined : 'Wi-Fi can be set up from here only on an installed box.');
    this.welcomed = installed ? readWelcomed(config().state) : ALREADY_WELCOMED;
    this.saving = new RetryingWrite(
      'The state of the welcome',
      () => welcomeFile(config().state).write(this.welcomed),
      log,
    );
  }

  /** The server has started. An installed box that is open to the network publishes its name. */
  serverStarted(host: string, port: number): void {
    this.localName?.close();
    this.port = port;
    this.localName = this.parts.installed && !isLoopback(host) ? new LocalName() : undefined;
    void this.localName?.refresh();
  }

  private record(change: Partial<Welcomed>): void {
    this.welcomed = { ...this.welcomed, ...change };
    this.saving.run();
  }

  private get admitsPhones(): boolean {
    return phonesOf(this.parts.config()) !== 'none';
  }

  private async directions(): Promise<Directions> {
    const [port, numbers] = [this.port, ownAddresses()];
    if (!this.admitsPhones) return { addresses: [`127.0.0.1:${port}`], reach: 'here' };
    const hosts = [...numbers, (await this.localName?.refresh()) ? LOCAL_NAME : `${hostname()}.local`];
    const reach = numbers.length > 0 ? 'now' : 'later';
    return { addresses: hosts.map((host) => `${host}:${port}`), reach, hotspot: this.wifi.hotspot };
  }

  /** Returns whether it came out. */
  private async print(module: string, blocks: (directions: Directions) => Block[]): Promise<boolean> {
    const { reason } = await this.parts.press({
      source: 'box',
      module,
      options: {},
      notice: blocks(await this.directions()),
    });
    return reason === undefined;
  }

  async printWelcomeIfDue(): Promise<void> {
    const { config, canPrint, log } = this.parts;
    if (this.welcomed.printed || this.isPrinting || this.tries >= MAX_TRIES || !canPrint()) return;
    this.isPrinting = true;
    this.tries++;
    try {
      await this.wifi.settled();
      if (this.admitsPhones && ownAddresses().length === 0)
        await this.wifi.openHotspot().catch((error: unknown) => log.info(`There is no hotspot. ${messageOf(error)}`));
      if (await this.print('welcome', (directions) => welcome(readPin(config().state).pin, directions)))
        this.record({ printed: true });
    } catch (error) {
      log.error(`The welcome could not be printed: ${messageOf(error)}`);
    } finally {
      this.isPrinting = false;
    }
  }

  /** The button was held while the power came on. Any child can do that, so it works only until the first login. */
  heldAtStart(): void {
    const { installed, config } = this.parts;
    if (!installed || (this.welcomed.known && !config().presses.welcome_hold)) return;
    this.welcomed = { ...this.welcomed, printed: false };
    void this.printWelcomeIfDue();
  }

  loggedIn(): void {
    if (!this.welcomed.known) this.record({ known: true });
  }

  async status(): Promise<WifiStatus> {
    const { addresses, reach } = await this.directions();
    return { ...(await this.wifi.status()), addresses: reach === 'now' ? addresses : [] };
  }

  scan(): Promise<void> {
    return this.wifi.scan();
  }

  async openHotspot(): Promise<void> {
    if (!this.admitsPhones) throw new InputError("First let phones reach the owner's page, and save.");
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
      if (last) await this.print('wi-fi', (directions) => wifiNotice(last, directions));
    };
    sleep(ANSWER_MS).then(attempt).then(report).catch(logFailure('Printing the result of joining the Wi-Fi', 'warn'));
  }

  close(): void {
    this.saving.flush();
    this.localName?.close();
    this.wifi.close();
  }
}
