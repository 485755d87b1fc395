import type { Variant } from '@jellybrick/dbus-next';
import { logFailure } from '../base/ignored-errors.js';
import { type Service, unwrapped } from './bus.js';

// The Wi-Fi networks that NetworkManager remembers. They are there whether or not a radio is.

export const MANAGER_PATH = '/org/freedesktop/NetworkManager';

export interface StoredProfile {
  path: string;
  id: string;
  autoconnect: boolean;
}

/** Returns the Wi-Fi profiles, and how many profiles of any kind this user may not read. */
export async function listProfiles(manager: Service): Promise<{ wifi: StoredProfile[]; unreadable: number }> {
  const found = { wifi: [] as StoredProfile[], unreadable: 0 };
  for (const path of (await manager.call<[string[]]>(`${MANAGER_PATH}/Settings`, 'Settings.ListConnections'))[0]) {
    const [settings] = await manager
      .call<[Record<string, Record<string, Variant>>]>(path, 'Settings.Connection.GetSettings')
      .catch(() => []);
    const { id, type, autoconnect } = unwrapped(settings?.connection ?? {});
    if (!settings) found.unreadable++;
    if (type === '802-11-wireless') found.wifi.push({ path, id: String(id), autoconnect: autoconnect !== false });
  }
  return found;
}

/** It is no error if the profile is already gone. */
export async function deleteProfile(manager: Service, path: string): Promise<void> {
  await manager.call(path, 'Settings.Connection.Delete').catch(logFailure('Deleting a Wi-Fi profile', 'warn'));
}
