import { existsSync, readdirSync } from 'node:fs';
import { readText } from '../base/files.js';
import { SYSTEM_STATE } from '../base/paths.js';
import type { Config } from './schema.js';

const DRM = '/sys/class/drm';

/** What other devices may do without the token. Each includes those before it. */
export type Phones = NonNullable<Config['server']['phones']>;

export function isLoopback(host: string): boolean {
  return host === 'localhost' || host === '::1' || /^127(\.\d{1,3}){3}$/.test(host);
}

/** What other devices may do. If that is not set, a box that `server.host` opens shows them the screen. */
export function phonesOf({ server }: Config): Phones {
  return server.phones ?? (isLoopback(server.host) ? 'none' : 'screen');
}

/** The same test as mazebox-kiosk.service makes. A writeback connector is no display. */
export function hasDisplay(): boolean {
  const connectors = existsSync(DRM) ? readdirSync(DRM).filter((name) => /^card\d+-[^W]/.test(name)) : [];
  return connectors.some((name) => readText(`${DRM}/${name}/status`) !== 'disconnected');
}

/** Whether a visitor can see the screen. An installed box may have no display, and let in only its owner's phone. */
export function hasScreen(config: Config): boolean {
  const isKioskOn = existsSync('/etc/systemd/system/multi-user.target.wants/mazebox-kiosk.service') && hasDisplay();
  return config.state !== SYSTEM_STATE || isKioskOn || ['screen', 'print'].includes(phonesOf(config));
}

/** The address to listen on. */
export function hostOf(config: Config): string {
  return phonesOf(config) !== 'none' && isLoopback(config.server.host) ? '0.0.0.0' : config.server.host;
}
