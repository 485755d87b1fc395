import { type EventEmitter, once } from 'node:events';
import type { Message, MessageBus, Variant } from '@jellybrick/dbus-next';
import { logFailure } from '../base/ignored-errors.js';

/** D-Bus's default timeout for a reply. */
const ANSWER_MS = 25_000;

type Library = typeof import('@jellybrick/dbus-next');

/** A value with its D-Bus type. */
export type Typed = readonly [signature: string, value: unknown];
export type Properties = Record<string, unknown>;

export function unwrapped(variants: Record<string, Variant>): Properties {
  return Object.fromEntries(Object.entries(variants).map(([key, { value }]) => [key, value]));
}

/** One service on the system's D-Bus. Names and passwords go over it as data, and so reach no shell or command line. */
export class Service {
  private constructor(
    private readonly library: Library,
    private readonly bus: MessageBus,
    private readonly name: string,
  ) {}

  /** Throws if there is no bus. `lost` is called then, and if the connection drops later. */
  static async open(name: string, lost: () => void): Promise<Service> {
    const library = await import('@jellybrick/dbus-next');
    const bus = library.systemBus();
    // Its types leave out the error that it emits.
    const events = bus as unknown as EventEmitter;
    await once(events.on('error', lost), 'connect', { signal: AbortSignal.timeout(ANSWER_MS) });
    return new Service(library, bus, name);
  }

  variants(values: Record<string, Typed>): Record<string, Variant> {
    return Object.fromEntries(Object.entries(values).map(([key, typed]) => [key, new this.library.Variant(...typed)]));
  }

  private send<Result>(destination: string, path: string, method: string, args: readonly Typed[]): Promise<Result> {
    const [, face, member] = /^(.*)\.(\w+)$/.exec(method) ?? [];
    const signature = args.map(([type]) => type).join('');
    const body = args.map(([, value]) => value);
    const message = new this.library.Message({ destination, path, interface: face, member, signature, body });
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`${this.name} does not answer`)), ANSWER_MS);
      this.bus
        .call(message)
        .then((answer) => resolve(answer?.body as Result), reject)
        .finally(() => clearTimeout(timer));
    });
  }

  /** `method` follows the service's own name, as in `Device.Wireless.RequestScan`. */
  call<Result extends unknown[]>(path: string, method: string, ...args: Typed[]): Promise<Result> {
    return this.send(this.name, path, `${this.name}.${method}`, args);
  }

  async get<Result = Properties>(path: string, face = ''): Promise<Result> {
    const whole: Typed = ['s', face ? `${this.name}.${face}` : this.name];
    const [all] = await this.send<[Record<string, Variant>]>(
      this.name,
      path,
      'org.freedesktop.DBus.Properties.GetAll',
      [whole],
    );
    return unwrapped(all) as Result;
  }

  async set(path: string, property: string, value: Typed): Promise<void> {
    const args: Typed[] = [
      ['s', this.name],
      ['s', property],
      ['v', new this.library.Variant(...value)],
    ];
    await this.send(this.name, path, 'org.freedesktop.DBus.Properties.Set', args);
  }

  /** Subscribes to an object's signals of one name. Returns a function that unsubscribes. */
  async listen(path: string, member: string, heard: (body: unknown[]) => void): Promise<() => void> {
    const match = (verb: string): Promise<unknown> =>
      this.send('org.freedesktop.DBus', '/org/freedesktop/DBus', `org.freedesktop.DBus.${verb}Match`, [
        ['s', `type='signal',path='${path}',member='${member}'`],
      ]);
    const hear = (message: Message): void =>
      void (message.path === path && message.member === member && heard(message.body));
    await match('Add');
    this.bus.on('message', hear);
    return () => {
      this.bus.off('message', hear);
      match('Remove').catch(logFailure('Unsubscribing from a D-Bus signal'));
    };
  }

  close(): void {
    this.bus.disconnect();
  }
}
