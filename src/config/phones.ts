import { isLoopback, type Phones } from '../http/access.js';
import type { Config } from './schema.js';

/** What other devices may do. If that is not set, a box that `server.host` opens shows them the screen. */
export function phonesOf({ server }: Config): Phones {
  return server.phones ?? (isLoopback(server.host) ? 'none' : 'screen');
}

/** The address to listen on. */
export function hostOf(config: Config): string {
  return phonesOf(config) !== 'none' && isLoopback(config.server.host) ? '0.0.0.0' : config.server.host;
}
