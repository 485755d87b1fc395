import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { parse, TomlError } from 'smol-toml';
import { InputError, messageOf } from '../../errors.js';
import { decodeText } from '../../maze/formats/text.js';
import { parseSettings, SettingError } from './explain.js';
import { type Config, configSchema } from './schema.js';

export const SYSTEM_CONFIG = '/etc/mazebox/config.toml';
export const SYSTEM_STATE = '/var/lib/mazebox';

/** The key that each flag sets. MAZEBOX_PRINTER and the like set the same. */
const FLAG_KEYS = {
  printer: 'printer.uri',
  profile: 'printer.profile',
  paper: 'printer.paper',
  button: 'button.backend',
  host: 'server.host',
  port: 'server.port',
  token: 'server.token',
  state: 'state',
};
const SECTIONS = ['printer', 'button', 'presses', 'server', 'screen', 'receipt', 'modules'];
/** These are text even when they look like a number. */
const TEXT_KEYS = /^(state|printer\.uri|server\.(token|host)|receipt\..*|screen\.mazes|modules\.folder)$/;
const PATH_KEYS = ['state', 'screen.mazes', 'receipt.logo', 'modules.folder'];

export type ConfigFlags = Partial<Record<keyof typeof FLAG_KEYS | 'config', string>>;
type Table = Record<string, unknown>;

function isTable(value: unknown): value is Table {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The table that holds a dotted key, made if need be, and the key's last part. */
function locate(root: Table, key: string): [Table, string] {
  const parts = key.split('.');
  let table = root;
  for (const part of parts.slice(0, -1)) {
    table[part] ??= {};
    // A value of the wrong kind is left for the schema to complain of.
    table = isTable(table[part]) ? table[part] : {};
  }
  return [table, parts[parts.length - 1]];
}

function readFile(file: string): Table {
  try {
    const settings: Table = parse(decodeText(readFileSync(file)).replace(/\r(?!\n)/g, '\n'));
    for (const key of PATH_KEYS) {
      const [table, last] = locate(settings, key);
      if (typeof table[last] === 'string' && table[last]) table[last] = resolve(dirname(file), table[last]);
    }
    return settings;
  } catch (error) {
    if (!(error instanceof TomlError))
      throw new InputError(`The configuration ${file} cannot be read: ${messageOf(error)}.`);
    const cause = error.message.split('\n')[0].replace('Invalid TOML document: ', '');
    throw new InputError(
      `${file}, line ${error.line}: ${cause}. Text needs straight "quotes", and a key may appear only once.`,
    );
  }
}

function set(settings: Table, key: string, text: string): void {
  const [table, last] = locate(settings, key);
  try {
    table[last] = TEXT_KEYS.test(key) ? text : parse(`value = ${text}`).value;
  } catch {
    table[last] = text;
  }
  // The paper and the dots say the same thing, so the later word replaces both.
  if (key === 'printer.paper') delete table.dots;
}

/** The key that a variable sets, from its name after MAZEBOX_ in lower case. */
function keyOfVariable(name: string): string | undefined {
  if (Object.hasOwn(FLAG_KEYS, name)) return FLAG_KEYS[name as keyof typeof FLAG_KEYS];
  if (name === 'timezone' || name === 'log_level') return name;
  const builtIn = /^modules_(maze|eight_ball)_(.+)/.exec(name);
  if (builtIn) return `modules.${builtIn[1].replace('_', '-')}.${builtIn[2]}`;
  return SECTIONS.some((section) => name.startsWith(`${section}_`)) ? name.replace('_', '.') : undefined;
}

/** The file that the configuration is read from, if there is one. */
export function configFile(flags: ConfigFlags, env: NodeJS.ProcessEnv = process.env): string | undefined {
  const named =
    flags.config ?? (env.MAZEBOX_CONFIG || ['mazebox.toml', SYSTEM_CONFIG].find((path) => existsSync(path)));
  return named === undefined ? undefined : resolve(named);
}

/** Flags win over MAZEBOX_* variables, which win over the file. */
export function loadConfig(flags: ConfigFlags, env: NodeJS.ProcessEnv = process.env): Config {
  const file = configFile(flags, env);
  const settings = file ? readFile(file) : {};
  const origins = new Map<string, string>();
  const override = (origin: string, key: string | undefined, text: string | undefined): void => {
    if (!key || text === undefined) return;
    set(settings, key, text);
    origins.set(key, origin);
  };
  for (const [name, text] of Object.entries(env)) {
    if (name.startsWith('MAZEBOX_') && text)
      override(name, keyOfVariable(name.slice('MAZEBOX_'.length).toLowerCase()), text);
  }
  for (const [flag, key] of Object.entries(FLAG_KEYS)) override(`--${flag}`, key, flags[flag as keyof ConfigFlags]);

  try {
    const config = parseSettings(configSchema, settings, []);
    const ownState = join(env.XDG_STATE_HOME || join(homedir(), '.local/state'), 'mazebox');
    return { ...config, file, state: resolve(config.state ?? (file === SYSTEM_CONFIG ? SYSTEM_STATE : ownState)) };
  } catch (error) {
    const origin = (error instanceof SettingError && origins.get(error.key)) || (file ?? 'Settings');
    throw new InputError(`${origin}: ${messageOf(error)}`);
  }
}
