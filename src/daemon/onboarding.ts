import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError, messageOf } from '../base/errors.js';
import type { Log } from '../base/log.js';
import { phonesOf } from '../config/phones.js';
import { ownAddresses } from '../network/addresses.js';
import { LOCAL_NAME, type LocalName } from '../network/local-name.js';
import { type Wanted, Wifi } from '../network/wifi.js';
import type { Block } from '../paper/module.js';
import { press } from '../press/press.js';
import { canPrint } from '../printer/status.js';
import { readPin } from '../store/pin.js';
import { LONG_AGO, readWelcomed, type Welcomed, welcomeFile } from '../store/welcome.js';
import type { Box } from './box.js';
import { hotspotNotice, type Way, welcome, wifiNotice } from './notices.js';

/** A printer that keeps failing in mid-welcome gets no more until the next start. */
const MAX_TRIES = 3;
/** For an answer to reach the phone before its network goes. */
const ANSWER_MS = 1500;

/** Tells the owner on paper how to reach the box, and gets the box onto her Wi-Fi. */
export class Greeter {
  readonly wifi: Wifi;
  /** The server's port, and the name that it has on the network. */
  serving: { port: number; name?: LocalName } = { port: 0 };
  private welcomed: Welcomed;
  private tries = 0;
  private printing = false;

  constructor(
    private readonly box: Box,
    readonly installed: boolean,
    private readonly log: Log,
  ) {
    this.wifi = new Wifi(installed ? undefined : 'Wi-Fi can be set up from here only on an installed box.');
    this.welcomed = installed ? readWelcomed(box.config.state) : LONG_AGO;
  }

  private note(change: Partial<Welcomed>): void {
    this.welcomed = { ...this.welcomed, ...change };
    try {
      welcomeFile(this.box.config.state).write(this.welcomed);
    } catch (error) {
      this.log.warn(`The box cannot note that its owner has been welcomed (${messageOf(error)}).`);
    }
  }

  /** Whether a phone would be let in. */
  private get isOpen(): boolean {
    return phonesOf(this.box.config) !== 'none';
  }

  async way(): Promise<Way> {
    const [{ port, name }, numbers] = [this.serving, ownAddresses()];
    if (!this.isOpen) return { addresses: [`127.0.0.1:${port}`], reach: 'here' };
    const hosts = [...numbers, (await name?.refresh()) ? LOCAL_NAME : `${hostname()}.local`];
    const reach = numbers.length > 0 ? 'now' : 'later';
    return { addresses: hosts.map((host) => `${host}:${port}`), reach, hotspot: this.wifi.hotspot };
  }

  private async print(module: string, blocks: (way: Way) => Block[]): Promise<boolean> {
    const notice = blocks(await this.way());
    const { reason } = await press(this.box, { source: 'box', module, options: {}, notice });
    return reason === undefined;
  }

  /** Prints the welcome, if it is due and there is a printer. */
  async greet(): Promise<void> {
    const { box, log, wifi } = this;
    if (this.welcomed.printed || this.printing || this.tries >= MAX_TRIES || !canPrint(box.printer.status)) return;
    this.printing = true;
    this.tries++;
    try {
      await wifi.settled();
      if (this.isOpen && ownAddresses().length === 0)
        await wifi.openHotspot().catch((error: unknown) => log.info(`There is no hotspot. ${messageOf(error)}`));
      if (await this.print('welcome', (way) => welcome(readPin(box.config.state).pin, way)))
        this.note({ printed: true });
    } catch (error) {
      log.error(`The welcome could not be printed: ${messageOf(error)}`);
    } finally {
      this.printing = false;
    }
  }

  /** The button was held while the power came on. Any child can do that, so it soon stops working. */
  heldAtStart(): void {
    if (!this.installed || (this.welcomed.known && !this.box.config.presses.welcome_hold)) return;
    this.welcomed = { ...this.welcomed, printed: false };
    void this.greet();
  }

  loggedIn(): void {
    if (!this.welcomed.known) this.note({ known: true });
  }

  async openHotspot(): Promise<void> {
    if (!this.isOpen) throw new InputError("First let phones reach the owner's page, and save.");
    await this.wifi.openHotspot();
    this.log.info('The hotspot is open for a quarter of an hour.');
    this.print('wi-fi', hotspotNotice).catch(() => {});
  }

  /** Settles once the try has begun. Its end is printed, and kept for the page. */
  async join(wanted: Wanted): Promise<void> {
    const attempt = await this.wifi.prepare(wanted);
    const report = async (): Promise<void> => {
      const { last } = this.wifi;
      this.log.info({ network: last?.name }, `Wi-Fi: ${last?.says}`);
      if (last) await this.print('wi-fi', (way) => wifiNotice(last, way));
    };
    sleep(ANSWER_MS)
      .then(attempt)
      .then(report)
      .catch(() => {});
  }
}
