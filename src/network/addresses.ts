import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';

/** The addresses at which other devices can reach this machine, leaving out those of some interfaces. */
export function ownAddresses(except: readonly string[] = []): string[] {
  return Object.entries(networkInterfaces())
    .flatMap(([name, addresses = []]) => (except.includes(name) ? [] : addresses))
    .flatMap(({ family, internal, address }) =>
      family === 'IPv4' && !internal && !address.startsWith('169.254.') ? address : [],
    );
}

export function wifiInterfaces(): string[] {
  return Object.keys(networkInterfaces()).filter(
    (name) => name.startsWith('wl') || existsSync(`/sys/class/net/${name}/wireless`),
  );
}

/** Whether an address of a socket, IPv4 or IPv6, belongs to a network interface. */
export function isOnInterface(address: string, name: string): boolean {
  const plain = address.replace(/^::ffff:|%.*/g, '');
  return networkInterfaces()[name]?.some((each) => each.address === plain) === true;
}
