import { loadSettings } from '../daemon/box.js';
import { profileOf } from '../daemon/config/printer-settings.js';
import type { Config } from '../daemon/config/schema.js';
import { commandLog } from '../daemon/log.js';
import { warnOfSchedules } from '../daemon/schedules.js';

/** Throws what start-up would, warns as it would, and gives a sentence for each module or schedule that cannot print. */
export async function checkConfig(config: Config): Promise<string[]> {
  const log = commandLog();
  const { modules } = await loadSettings(config, log);
  warnOfSchedules(config, log);
  await modules.tryAll(profileOf(config));
  return modules.failing.flatMap(({ module, message }) => (module ? message : []));
}
