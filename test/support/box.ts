import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { loadConfig } from '../../src/config/load.js';
import { buildBox } from '../../src/daemon/box.js';
import { OwnerSettings } from '../../src/settings/owner-page.js';
import { folderWith } from './mazebox.js';

/** A box in the test's own process, on the mock printer, with no server and no button. It closes when the test ends. */
async function boxIn(cwd, printer) {
  const state = `${cwd}/mazebox`;
  const config = loadConfig({ config: `${cwd}/mazebox.toml`, state, printer: printer ?? `mock:${state}/mock` }, {});
  const logged = [];
  const box = await buildBox(config, pino({}, { write: (line) => logged.push(line) }), state);
  onTestFinished(async () => {
    await box.close();
    await box.pool.stop();
  });
  const profileOf = (printer) => box.printer.profileWith(printer);
  const follower = { restartParts: async () => {}, changed: () => box.turns.followSettings() };
  box.prizes.printOwed();
  return Object.assign(box, {
    cwd,
    owner: new OwnerSettings(
      box.settings,
      (update) => box.settings.update(update, follower, profileOf),
      box.pool,
      box.maker,
      profileOf,
      box,
    ),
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
