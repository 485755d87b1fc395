import { plain } from '../base/errors.js';
import { commandLog } from '../base/log.js';
import { originsOf } from '../config/layers.js';
import { isUploaded } from '../config/logo.js';
import { profileOf } from '../config/printer-settings.js';
import type { Config } from '../config/schema.js';
import { loadSettings, trySettings } from '../settings/load.js';

const MAX_SHOWN = 60;

/**
 * Throws what start-up would, and warns as it would. Gives the configuration with the changes of the owner's page, and a
 * sentence for each module or schedule that cannot print.
 */
export async function checkConfig(base: Config): Promise<{ config: Config; failures: string[] }> {
  const log = commandLog();
  const settings = await loadSettings(base, log);
  const { config, modules } = settings;
  for (const warning of await trySettings(settings, profileOf(config))) log.warn(warning);
  return { config, failures: modules.failing.flatMap(({ module, message }) => (module ? message : [])) };
}

function shown(key: string, value: unknown): string {
  if (key === 'server.token') return '(hidden)';
  if (value === '') return '(none)';
  if (isUploaded(value)) return '(an uploaded picture)';
  const signs = [...JSON.stringify(value)];
  return signs.length > MAX_SHOWN ? `${signs.slice(0, MAX_SHOWN - 1).join('')}…` : signs.join('');
}

/** A line for each value that is not a default. */
export function originsInWords({ layers }: Config): string[] {
  const names: Record<string, string> = { file: 'the file', page: "the owner's page" };
  return originsOf(layers).map(({ path, value, origin, hides }) => {
    const key = path.join('.');
    return plain(
      `  ${key} = ${shown(key, value)}, from ${names[origin] ?? origin}${hides ? ", in place of the file's" : ''}`,
    );
  });
}
