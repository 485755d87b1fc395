import { existsSync, readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { FailingModule } from '../api/public.js';
import { messageOf, sentence, UsageError } from '../base/errors.js';
import type { Log } from '../base/log.js';
import { packagePath } from '../base/paths.js';
import { phrase, withTechnical } from '../base/phrase.js';
import type { Config } from '../config/schema.js';
import type { Description } from '../paper/module-declarations.js';
import type { ModuleFile, RendererPool } from './pool.js';
import { BUILT_IN_MS } from './renderer.js';

export type LoadedModule = Description & ModuleFile;

/** The modules on this box, whatever their settings. They are loaded at start-up and on a reload. */
export interface LoadedModules {
  modules: Map<string, LoadedModule>;
  /** The files that would not load. */
  skipped: FailingModule[];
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
    throw new UsageError(`modules.folder is wrong: ${messageOf(error)}.`);
  }
}

export async function loadModules(config: Config, pool: RendererPool, log: Log): Promise<LoadedModules> {
  const { folder, timeout_seconds } = config.modules;
  const { modules, skipped }: LoadedModules = { modules: new Map(), skipped: [] };
  /** The owner's module may take the id of a built-in one that is off by default. */
  const isReplaceable = (id: string): boolean => modules.get(id)?.isBuiltIn === true && modules.get(id)?.weight === 0;
  const load = async (file: ModuleFile): Promise<void> => {
    const module = await pool.run('plain', file, 'load');
    if (modules.has(module.id) && !isReplaceable(module.id))
      throw new Error(`there is a module called ${module.id} already`);
    modules.set(module.id, { ...module, ...file });
  };
  for (const file of moduleFiles(packagePath('dist/modules')))
    await load({ file, isBuiltIn: true, timeoutMs: BUILT_IN_MS });
  for (const file of moduleFiles(folder)) {
    await load({ file, isBuiltIn: false, timeoutMs: timeout_seconds * 1000 }).catch((error: unknown) => {
      const message = sentence(`The module in ${file} is skipped: ${messageOf(error)}`);
      const title = relative(folder ?? '', file);
      skipped.push({
        module: null,
        title,
        message,
        phrase: withTechnical(phrase('The module {title} could not be loaded.', { title }), message),
      });
      // Her settings are for her own module, even while it does not load.
      const [id] = title.split(/[./]/);
      if (isReplaceable(id)) modules.delete(id);
      log.warn({ file }, message);
    });
  }
  return { modules, skipped };
}
