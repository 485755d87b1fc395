import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { loadConfig } from '../../src/config/load.js';
import { buildBox } from '../../src/daemon/box.js';
import { BoxFollower } from '../../src/daemon/follow-settings.js';
import { OwnerSettings } from '../../src/settings/owner-page.js';
import { folderWith } from './mazebox.js';
import { sharedPool } from './pool.js';

/** A box in the test's own process, on the mock printer, with no server and no button. It closes when the test ends. */
async function boxIn(cwd, printer) {
  const state = `${cwd}/mazebox`;
  const config = loadConfig({ config: `${cwd}/mazebox.toml`, state, printer: printer ?? `mock:${state}/mock` }, {});
  const logged = [];
  const log = pino({}, { write: (line) => logged.push(line) });
  const box = await buildBox(config, log, state, sharedPool());
  onTestFinished(() => box.close());
  box.prizes.printOwed();
  return Object.assign(box, {
    cwd,
    owner: new OwnerSettings(box, new BoxFollower(box, log)),
    print: async (request = {}) => box.press(await box.reader.read(request, 'http')),
    picture: async ({ id }) => Buffer.from(await box.files.get(`${id}.png`)),
    log: () => logged.join(''),
    async restarted() {
      await box.close();
      return boxIn(cwd, printer);
    },
  });
}

export const boxWith = (toml = '', files = {}, printer = undefined) =>
  boxIn(folderWith({ 'mazebox.toml': toml, ...files }), printer);
