import { afterAll, beforeAll, beforeEach, expect, onTestFailed } from 'vitest';
import { sheetOf } from '../support/paper.js';
import { bootPi } from './machine.js';

export const soon = (look) => expect.poll(look, { interval: 1000 });
export const hex = (text) => Buffer.from(text).toString('hex');

/** One machine that lives through a file's tests, in order, with ways to look at the box on it. */
export function usePi() {
  const pi = {
    /** As the owner's phone, if there is a `host`. */
    async ask(path, { body, method, token, host } = {}) {
      const flags = [
        body && `--data-binary @- `,
        method && `-X ${method}`,
        token && `-H 'Authorization: Bearer ${token}'`,
      ].filter(Boolean);
      const curl = `${host ? 'ip netns exec phone' : ''} curl -s -m 200 -w ' %{http_code}' ${flags.join(' ')}`;
      const input = `echo ${hex(JSON.stringify(body) ?? '')} | busybox xxd -r -p`;
      const said = await pi.run(`${input} | ${curl} http://${host ?? '127.0.0.1:8420'}/api/${path}`);
      return { status: Number(said.slice(-3)), body: JSON.parse(said.slice(0, -4)) };
    },
    api: async (path) => (await pi.ask(path)).body,
    property: (name) => pi.run(`systemctl show --value --property=${name} mazebox`),
    has: async (...paths) =>
      (await pi.attempt(`ls -d ${paths.join(' ')} 2>/dev/null`)).output.split(/\s+/).filter(Boolean),
    /** The one receipt that comes out of the USB printer after something is done. */
    async receiptAfter(act) {
      await pi.run('rm -f /tmp/paper/*');
      await act();
      await soon(() => pi.run('ls /tmp/paper')).toMatch(/^\S+\.bin\s+\S+\.png$/);
      return sheetOf(Buffer.from(await pi.run('base64 /tmp/paper/*.bin'), 'base64'), { personality: 'tm-t20' });
    },
  };
  beforeAll(async () => void Object.assign(pi, await bootPi()));
  afterAll(() => pi.stop?.());
  beforeEach(() => onTestFailed(async () => console.error(await pi.run('journalctl -n 60 --no-pager'))));
  return pi;
}
