import { plain } from '../base/errors.js';
import { commandLog } from '../base/log.js';
import { isTable, type Path } from '../base/tables.js';
import { originsOf } from '../config/layers.js';
import { isUploaded } from '../config/logo.js';
import { profileOf } from '../config/printer-settings.js';
import type { Config } from '../config/schema.js';
import { ModuleHealth } from '../render/module-health.js';
import { RendererPool } from '../render/pool.js';
import { LiveSettings } from '../settings/live-settings.js';

const MAX_SHOWN = 60;

interface CheckedConfig {
  /** With the changes of the owner's page. */
  config: Config;
  /** A sentence for each module or schedule that cannot print. */
  failures: string[];
  privateModules: string[];
}

/** Throws what start-up would, and warns as it would. */
export async function checkConfig(base: Config): Promise<CheckedConfig> {
  const log = commandLog();
  const health = new ModuleHealth();
  const settings = await LiveSettings.load(base, { pool: new RendererPool(log), health, log });
  const { config, catalogue } = settings.current;
  await settings.check(profileOf(config));
  return {
    config,
    failures: health.failing(config, catalogue).flatMap(({ module, message }) => (module ? message : [])),
    privateModules: catalogue.entries.flatMap((entry) => (entry.private ? entry.id : [])),
  };
}

/** The service's log gets this on every reload, so a note's text is hidden as the token is. */
function shown(path: Path, value: unknown, privateModules: readonly string[]): string {
  const isPrivate = (module: unknown): boolean => privateModules.includes(String(module));
  if (path.join('.') === 'server.token' || (path[0] === 'modules' && isPrivate(path[1]) && path[2] !== 'weight'))
    return '(hidden)';
  if (value === '') return '(none)';
  if (isUploaded(value)) return '(an uploaded picture)';
  const withoutOptions = (_key: string, each: unknown): unknown =>
    isTable(each) && isPrivate(each.module) ? { cron: each.cron, pin: each.pin, module: each.module } : each;
  const characters = [...JSON.stringify(value, withoutOptions)];
  return characters.length > MAX_SHOWN ? `${characters.slice(0, MAX_SHOWN - 1).join('')}…` : characters.join('');
}

/** A line for each value that is not a default. */
export function originsInWords({ layers }: Config, privateModules: readonly string[]): string[] {
  const names: Record<string, string> = { file: 'the file', page: "the owner's page" };
  return originsOf(layers).map(({ path, value, origin, hides }) =>
    plain(
      `  ${path.join('.')} = ${shown(path, value, privateModules)}, from ${names[origin] ?? origin}${hides ? ", in place of the file's" : ''}`,
    ),
  );
}
