import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { parse, TomlError } from 'smol-toml';
import { decodeText } from '../base/decode-text.js';
import { messageOf, UsageError } from '../base/errors.js';
import { isFolder } from '../base/files.js';
import { packagePath, SYSTEM_CONFIG, SYSTEM_STATE } from '../base/paths.js';
import { type Table, valueAt, withValue } from '../base/tables.js';
import { flatten, type Layers } from './layers.js';
import { migrateSettings } from './migrations.js';
import { parseSettings } from './parse.js';
import { keyText, SettingError } from './problems.js';
import { type Config, configSchema } from './schema.js';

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
  language: 'language',
};
const SECTIONS = ['printer', 'button', 'presses', 'server', 'screen', 'receipt', 'modules'];
const PATH_KEYS = ['state', 'screen.mazes', 'receipt.logo', 'modules.folder'];

/** With `service`, a missing printer is waited for, and the mock never takes its place. */
export type ConfigFlags = Partial<Record<keyof typeof FLAG_KEYS | 'config', string>> & { service?: boolean };

function readFile(file: string): Table {
  try {
    let settings: Table = parse(decodeText(readFileSync(file)).replace(/\r(?!\n)/g, '\n'));
    for (const key of PATH_KEYS.map((each) => each.split('.'))) {
      const path = valueAt(settings, key);
      if (typeof path === 'string' && path) settings = withValue(settings, key, resolve(dirname(file), path));
    }
    return migrateSettings(settings, Number(settings.version ?? 1));
  } catch (error) {
    if (!(error instanceof TomlError))
      throw new UsageError(`The configuration ${file} cannot be read: ${messageOf(error)}.`);
    const cause = error.message.split('\n')[0].replace('Invalid TOML document: ', '');
    throw new UsageError(
      `${file}, line ${error.line}: ${cause}. Text needs straight "quotes", and a key may appear only once.`,
    );
  }
}

/** The ids that modules may have, as far as that can be told without loading them. */
function likelyModuleIds(file: Table, env: NodeJS.ProcessEnv): string[] {
  const folders = [packagePath('dist/modules'), env.MAZEBOX_MODULES_FOLDER ?? valueAt(file, ['modules', 'folder'])];
  const names = folders.flatMap((folder) =>
    typeof folder === 'string' && isFolder(folder) ? readdirSync(folder) : [],
  );
  return [...names.map((name) => name.replace(/\.m?js$/, '')), ...Object.keys(file.modules ?? {})];
}

/** In a variable's name, the dashes of a module's id and the underscores of its option look alike. The longest id wins. */
function moduleKey(name: string, ids: readonly string[]): string {
  const matching = ids.filter((id) => name.startsWith(`${id.replaceAll('-', '_')}_`));
  const [id = name.split('_')[0]] = matching.sort((a, b) => b.length - a.length);
  return `modules.${id}.${name.slice(id.length + 1)}`;
}

/** The key that a variable sets, from its name after MAZEBOX_ in lower case. */
function keyOfVariable(name: string, moduleIds: () => string[]): string | undefined {
  if (Object.hasOwn(FLAG_KEYS, name)) return FLAG_KEYS[name as keyof typeof FLAG_KEYS];
  if (name === 'timezone' || name === 'log_level') return name;
  const [ofModule] = /(?<=^modules_)(?!timeout_seconds$).+_.+/.exec(name) ?? [];
  if (ofModule) return moduleKey(ofModule, moduleIds());
  return SECTIONS.some((section) => name.startsWith(`${section}_`)) ? name.replace('_', '.') : undefined;
}

/** The file that the configuration is read from, if there is one. */
export function configFile(flags: ConfigFlags, env: NodeJS.ProcessEnv = process.env): string | undefined {
  const named =
    flags.config ?? (env.MAZEBOX_CONFIG || ['mazebox.toml', SYSTEM_CONFIG].find((path) => existsSync(path)));
  return named === undefined ? undefined : resolve(named);
}

/** The configuration without the changes of the owner's page. Flags win over MAZEBOX_* variables, which win over the file. */
export function loadConfig(flags: ConfigFlags, env: NodeJS.ProcessEnv = process.env): Config {
  const file = configFile(flags, env);
  const usual = flags.service ? { printer: { uri: 'usb' } } : {};
  const layers: Layers = { usual, file: file ? readFile(file) : {}, page: {}, overrides: [] };
  const override = (origin: string, key: string | undefined, text: string | undefined): void => {
    if (key && text !== undefined) layers.overrides.push({ origin, key, text });
  };
  for (const [name, text] of Object.entries(env)) {
    if (name.startsWith('MAZEBOX_') && text)
      override(
        name,
        keyOfVariable(name.slice('MAZEBOX_'.length).toLowerCase(), () => likelyModuleIds(layers.file, env)),
        text,
      );
  }
  for (const [flag, key] of Object.entries(FLAG_KEYS))
    override(`--${flag}`, key, flags[flag as keyof typeof FLAG_KEYS]);

  try {
    const config = parseSettings(configSchema, flatten(layers), []);
    const ownState = join(env.XDG_STATE_HOME || join(homedir(), '.local/state'), 'mazebox');
    const state = resolve(config.state ?? (file === SYSTEM_CONFIG ? SYSTEM_STATE : ownState));
    return { ...config, file, state, layers };
  } catch (error) {
    const blamed = layers.overrides.findLast(
      ({ key }) => error instanceof SettingError && key === keyText(error.problem.key),
    );
    throw new UsageError(`${blamed?.origin ?? file ?? 'Settings'}: ${messageOf(error)}`);
  }
}

/** The same configuration with these changes of the owner's page, which lie between the file and the variables. */
export function withPage({ file, state, layers: old }: Config, page: Table): Config {
  const layers = { ...old, page };
  return { ...parseSettings(configSchema, flatten(layers), []), file, state, layers };
}
