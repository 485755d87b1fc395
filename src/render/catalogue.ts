import { existsSync, readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { FailingModule } from '../api/public.js';
import { InputError, messageOf, quote, sentence } from '../base/errors.js';
import type { Log } from '../base/log.js';
import { packagePath } from '../base/paths.js';
import { readLogo } from '../config/logo.js';
import { suggest } from '../config/parse.js';
import { type Config, moduleTables } from '../config/schema.js';
import type { Description } from '../paper/declared.js';
import { configuredRequests } from '../press/request.js';
import { startProcess, startThread } from './hosts.js';
import type { Order } from './messages.js';
import { BUILT_IN_MS, Renderer } from './renderer.js';

export interface Renderers {
  builtIn: Renderer;
  owners: Renderer;
  /** Stands in for `builtIn` while that draws someone's request, and otherwise rests. */
  spare: Renderer;
}

export function createRenderers(log: Log): Renderers {
  const [builtIn, owners, spare] = [startThread, startProcess, startThread].map((start) => new Renderer(start, log));
  return { builtIn, owners, spare };
}

/** A module, with its settings and the place where it runs. */
export interface Entry extends Description {
  /** What `weight` is unless the owner sets it. */
  ownWeight: number;
  options: Record<string, unknown>;
  file: string;
  renderer: Renderer;
  ms: number;
}

export interface Catalogue {
  entries: Map<string, Entry>;
  /** The files that would not load. */
  skipped: FailingModule[];
  owner: Order['owner'];
}

/** A module is a .js or .mjs file, or a folder with an index.js or index.mjs. */
function moduleFiles(folder: string | undefined): string[] {
  if (!folder) return [];
  const candidates = (path: string): string[] =>
    /\.m?js$/.test(path) ? [path] : [join(path, 'index.js'), join(path, 'index.mjs')];
  try {
    const names = readdirSync(folder).filter((name) => !/^[._]/.test(name));
    return names.sort().flatMap((name) => candidates(join(folder, name)).find((file) => existsSync(file)) ?? []);
  } catch (error) {
    throw new InputError(`modules.folder is wrong: ${messageOf(error)}.`);
  }
}

async function checkSettings(config: Config, { entries, skipped }: Catalogue): Promise<void> {
  const check = async (id: string, what: string, prefix: string[], more = {}): Promise<void> => {
    const entry = entries.get(id);
    // A name that is not known may belong to a module that would not load, which has been reported.
    if (!entry && skipped.length === 0)
      throw new InputError(`${what} names no module.${suggest(id, [...entries.keys()])}`);
    await entry?.renderer.ask(entry.ms, 'check', entry.file, { ...entry.options, ...more }, prefix);
  };
  const used = [...entries.values()].flatMap(({ id, weight }) => (weight > 0 ? id : []));
  const configured = Object.keys(moduleTables(config));
  for (const id of new Set([...configured, ...used])) await check(id, quote(`modules.${id}`), ['modules', id]);
  const printed = [...entries.values()].flatMap(({ words }) => words);
  for (const word of Object.keys(config.receipt.words ?? {})) {
    if (!printed.includes(word) && skipped.length === 0)
      throw new InputError(`receipt.words has ${quote(word)}, which no module prints.${suggest(word, printed)}`);
  }
  if (used.length === 0 && skipped.length === 0)
    throw new InputError('Every module has weight 0, so a press would have nothing to print.');
  for (const [key, { module, options }] of configuredRequests(config))
    if (module) await check(module, `${key}.module`, [key], options);
}

/** Loads the modules and the logo, and checks the form of all that the configuration says about them. */
export async function loadCatalogue(config: Config, { builtIn, owners }: Renderers, log: Log): Promise<Catalogue> {
  const { folder, timeout_seconds } = config.modules;
  const catalogue: Catalogue = { entries: new Map(), skipped: [], owner: { ...config.receipt, logo: undefined } };
  /** A built-in module that is off until it is wanted gives way to the owner's, who may have had the name first. */
  const givesWay = (id: string): boolean =>
    catalogue.entries.get(id)?.renderer === builtIn && catalogue.entries.get(id)?.ownWeight === 0;
  const load = async (file: string, renderer: Renderer, ms: number): Promise<void> => {
    const module = await renderer.ask(ms, 'load', file);
    if (catalogue.entries.has(module.id) && !givesWay(module.id))
      throw new Error(`there is a module called ${module.id} already`);
    const { weight = module.weight, ...options } = moduleTables(config)[module.id] ?? {};
    catalogue.entries.set(module.id, { ...module, ownWeight: module.weight, weight, options, file, renderer, ms });
  };
  for (const file of moduleFiles(packagePath('dist/modules'))) await load(file, builtIn, BUILT_IN_MS);
  for (const file of moduleFiles(folder)) {
    await load(file, owners, timeout_seconds * 1000).catch((error: unknown) => {
      const message = sentence(`The module in ${file} is skipped: ${messageOf(error)}`);
      const title = relative(folder ?? '', file);
      catalogue.skipped.push({ module: null, title, message });
      // Her settings are for her own module, even while it does not load.
      const [id] = title.split(/[./]/);
      if (givesWay(id)) catalogue.entries.delete(id);
      log.warn({ file }, message);
    });
  }
  try {
    // Read once, so that a logo that goes missing later does not stop the printing.
    const { logo } = config.receipt;
    if (logo) catalogue.owner.logo = await builtIn.ask(BUILT_IN_MS, 'logo', '', await readLogo(logo));
  } catch (error) {
    throw new InputError(sentence(`receipt.logo is wrong: ${messageOf(error)}`));
  }
  await checkSettings(config, catalogue);
  return catalogue;
}
