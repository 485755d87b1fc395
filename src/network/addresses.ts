import { networkInterfaces } from 'node:os';

/** The addresses at which other devices can reach this machine, leaving out those of one interface if it is named. */
export function ownAddresses(except?: string): string[] {
  return Object.entries(networkInterfaces())
    .flatMap(([name, addresses = []]) => (name === except ? [] : addresses))
    .flatMap(({ family, internal, address }) =>
      family === 'IPv4' && !internal && !address.startsWith('169.254.') ? address : [],
    );
}

/** Whether an address of a socket, IPv4 or IPv6, belongs to a network interface. */
export function isOnInterface(address: string, name: string): boolean {
  const plain = address.replace(/^::ffff:|%.*/g, '');
  return networkInterfaces()[name]?.some((each) => each.address === plain) === true;
}
