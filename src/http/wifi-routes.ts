import type { WifiStatus } from '../api/owner.js';
import { InputError } from '../base/errors.js';
import { setCountry } from '../network/country.js';
import { HttpError, isLocal } from './access.js';
import { readBody } from './body.js';
import { type Call, owners, type Route } from './route.js';

async function status({ desk: { greeter } }: Call): Promise<WifiStatus> {
  const { addresses, reach } = await greeter.way();
  return { ...(await greeter.wifi.status()), addresses: reach === 'now' ? addresses : [] };
}

function changes(path: string, change: (call: Call) => Promise<void>): Route {
  return owners('POST', `owner/wifi/${path}`, (call) => change(call).then(() => status(call)));
}

export const WIFI_ROUTES: readonly Route[] = [
  owners('GET', 'owner/wifi', status),
  changes('scan', ({ desk }) => desk.greeter.wifi.scan()),
  changes('country', async (call) => {
    const [{ country }, { absent }] = [await readBody(call.request), await call.desk.greeter.wifi.status()];
    if (absent) throw new InputError(absent);
    await setCountry(country);
  }),
  changes('join', async ({ desk, request }) => {
    const { name, password = '', hidden } = await readBody(request);
    if (typeof name !== 'string' || typeof password !== 'string')
      throw new InputError('"name" and "password" are text.');
    await desk.greeter.join({ name, password, hidden: hidden === true });
  }),
  changes('hotspot', async ({ desk, request }) => {
    if (!isLocal(request)) throw new HttpError(403, 'not-here', "A hotspot is asked for on the box's own display.");
    await desk.greeter.openHotspot();
  }),
];
