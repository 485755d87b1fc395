import type { WifiStatus } from '../api/owner.js';
import { InputError } from '../base/errors.js';
import { phrase } from '../base/phrase.js';
import { setCountry } from '../network/country.js';
import type { JoinRequest } from '../network/wifi.js';
import { isLocal } from './access.js';
import { readBody } from './body.js';
import { type Call, HttpError, type Route } from './route.js';

export interface WifiSetup {
  status(): Promise<WifiStatus>;
  scan(mayPause: boolean): Promise<'done' | 'pausing'>;
  join(wanted: JoinRequest): Promise<void>;
  openHotspot(): Promise<void>;
}

/** Each responds with the Wi-Fi's status. */
export function wifiRoutes(wifi: WifiSetup): Route[] {
  const country = async ({ request }: Call): Promise<WifiStatus> => {
    const body = await readBody(request);
    const { absent } = await wifi.status();
    if (absent) throw new InputError(absent);
    await setCountry(body.country);
    return wifi.status();
  };
  const join = async ({ request }: Call): Promise<WifiStatus> => {
    const { name, password = '', hidden } = await readBody(request);
    if (typeof name !== 'string' || typeof password !== 'string')
      throw new InputError(phrase('"name" and "password" are text.'));
    await wifi.join({ name, password, hidden: hidden === true });
    return wifi.status();
  };
  const scan = async ({ request }: Call): Promise<WifiStatus> => {
    const result = await wifi.scan((await readBody(request)).keep_hotspot !== true);
    return { ...(await wifi.status()), pausing: result === 'pausing' };
  };
  const hotspot = async ({ request }: Call): Promise<WifiStatus> => {
    if (!isLocal(request))
      throw new HttpError(403, 'not-here', phrase("A hotspot is asked for on the box's own display."));
    await wifi.openHotspot();
    return wifi.status();
  };
  return [
    ['GET', '/api/owner/wifi', 'owner', () => wifi.status()],
    ['POST', '/api/owner/wifi/scan', 'owner', scan],
    ['POST', '/api/owner/wifi/country', 'owner', country],
    ['POST', '/api/owner/wifi/join', 'owner', join],
    ['POST', '/api/owner/wifi/hotspot', 'owner', hotspot],
  ];
}
