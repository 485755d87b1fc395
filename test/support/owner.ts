import { readPin } from '../../src/store/pin.js';

export function pinOf({ cwd }) {
  return readPin(`${cwd}/mazebox`).pin;
}

/** Asks a route, with a body that is JSON unless it is bytes. */
export async function ask({ url }, method, path, body = undefined, headers = {}) {
  const response = await fetch(`${url}/api/${path}`, {
    method,
    headers,
    body: body instanceof Uint8Array ? body : JSON.stringify(body),
  });
  const text = await response.text();
  const isJson = response.headers.get('Content-Type').includes('json');
  return { status: response.status, body: isJson ? JSON.parse(text) : text };
}

/** Logs in, and returns ways to call the owner's routes. */
export async function ownerOf(daemon) {
  const pin = pinOf(daemon);
  const { token } = (await ask(daemon, 'POST', 'owner/login', { pin })).body;
  const call = (method, path, body) => ask(daemon, method, path, body, { Authorization: `Bearer ${token}` });
  return {
    pin,
    token,
    call,
    get: async (path) => (await call('GET', path)).body,
    post: (path, body = undefined) => call('POST', `owner/${path}`, body),
    save: (settings) => call('PATCH', 'settings', settings),
  };
}

/** What a box with a radio says of it. The virtual Pi's tests have a real one say it. */
export const WIFI = {
  isOnNetwork: false,
  network: null,
  addresses: [],
  hotspot: null,
  isOpen: false,
  country: null,
  countries: ['GB', 'NO', 'US'],
  networks: [
    { name: 'The library', strength: 80, security: 'wpa2' },
    { name: '<b>Café</b> 📚', strength: 20, security: 'open' },
  ],
};
