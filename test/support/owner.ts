import { mazebox } from './programs.js';

export async function pinOf({ cwd }, ...flags) {
  return (await mazebox(['pin', '--state', `${cwd}/mazebox`, ...flags], { cwd })).stdout.trim();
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

/** Logs in with the PIN that the command shows. */
export async function ownerOf(daemon) {
  const pin = await pinOf(daemon);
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
  country: null,
  networks: [
    { name: 'The library', strength: 80, security: 'wpa2' },
    { name: '<b>Café</b> 📚', strength: 20, security: 'open' },
  ],
};
