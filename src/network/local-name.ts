import { setTimeout as sleep } from 'node:timers/promises';
import { Lock } from '../base/lock.js';
import { ownAddresses } from './addresses.js';
import { Service } from './bus.js';

export const LOCAL_NAME = 'mazebox.local';

// The numbers are those of Avahi's defs.h.
const ANY_INTERFACE = -1;
const ANY_PROTOCOL = -1;
const NO_REVERSE = 16;
const GROUP = { registering: 1, established: 2 };
const LOOK_MS = 15_000;

/** Has Avahi answer to mazebox.local, whatever the machine is called, and follows the addresses as they change. */
export class LocalName {
  private readonly lock = new Lock();
  private avahi: Service | undefined;
  private published = { addresses: '', works: false };
  private readonly timer = setInterval(() => void this.refresh(), LOOK_MS).unref();

  private async publish(addresses: readonly string[]): Promise<boolean> {
    const avahi = await Service.open('org.freedesktop.Avahi', () => {});
    this.avahi = avahi;
    if ((await avahi.call<[string]>('/', 'Server.GetHostNameFqdn'))[0] === LOCAL_NAME) return true;
    const [group] = await avahi.call<[string]>('/', 'Server.EntryGroupNew');
    await avahi.call(
      group,
      'EntryGroup.AddAddress',
      ['i', ANY_INTERFACE],
      ['i', ANY_PROTOCOL],
      ['u', NO_REVERSE],
      ['s', LOCAL_NAME],
      ['s', addresses[0]],
    );
    await avahi.call(group, 'EntryGroup.Commit');
    for (let looks = 0; looks < 40; looks++) {
      const [state] = await avahi.call<[number]>(group, 'EntryGroup.GetState');
      if (state > GROUP.registering) return state === GROUP.established;
      await sleep(250);
    }
    return false;
  }

  /**
   * Returns whether the name resolves to this box. It does not without Avahi, or if another box on the network has it.
   */
  refresh(): Promise<boolean> {
    return this.lock.run(async () => {
      const addresses = ownAddresses();
      if (addresses.join() === this.published.addresses) return this.published.works;
      // Avahi withdraws what a client published when that client leaves.
      this.avahi?.close();
      this.avahi = undefined;
      const works = addresses.length > 0 && (await this.publish(addresses).catch(() => false));
      this.published = { addresses: addresses.join(), works };
      return works;
    });
  }

  close(): void {
    clearInterval(this.timer);
    void this.lock.run(() => this.avahi?.close());
  }
}
