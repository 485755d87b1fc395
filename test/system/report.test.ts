import { expect, test } from 'vitest';
import { withoutAddresses } from '../../src/system/report.js';
import { daemonWith } from '../support/daemon.js';
import { ask, ownerOf } from '../support/owner.js';
import { networkPrinter } from '../support/paper.js';

test('the report has the checks, the printer and the log, and nothing of hers', async () => {
  const printer = await networkPrinter({ personality: 'tm-t20' });
  const toml = '[server]\ntoken = "hunter2hunter2"\n[receipt]\nheading = "Oakfield Library"\n[modules]\nfolder = "own"';
  const leaky = `export default { id: 'leaky', compose() { throw new Error('oakfield library, "Quentin", hunter2hunter2, 192.168.7.7') } }`;
  const daemon = await daemonWith(toml, ['--printer', printer.uri], { 'own/leaky.mjs': leaky });
  const owner = await ownerOf(daemon);
  await owner.post('test-page');
  const report = await owner.get('owner/report');
  expect(report).toMatch(
    /FAIL +Modules.*Printer report.*TM-T20II.*The test page\n +printed.*The recent log\n.* info The printer is/s,
  );
  expect(report).not.toMatch(new RegExp(`oakfield|Quentin|hunter2|192\\.168|${owner.pin}|${owner.token}`, 'i'));
  expect((await ask(daemon, 'GET', 'owner/report')).status).toBe(401);
});

test("a printer's name on her network is blanked wherever it stands", () => {
  const log = 'The printer at till.oak.example:9100 cannot be reached (ENOTFOUND till.oak.example)\nmine.js:12 failed';
  expect(withoutAddresses(log)).toBe('The printer at …:9100 cannot be reached (ENOTFOUND …)\nmine.js:12 failed');
});
