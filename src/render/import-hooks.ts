import { readFile } from 'node:fs/promises';
import type { LoadHook, ResolveHook } from 'node:module';
import { fileURLToPath } from 'node:url';

// Node's module hooks for the process that runs the owner's modules.

/** `mazebox` is this very copy, wherever the modules' folder lies. */
export const resolve: ResolveHook = (specifier, context, next) =>
  next(specifier, /^mazebox(\/paper)?$/.test(specifier) ? { ...context, parentURL: import.meta.url } : context);

/** "npm init" marks a folder as CommonJS. A file of hers with imports or exports is an ES module all the same. */
export const load: LoadHook = async (url, context, next) => {
  const isHers = /^file:.*\.js$/.test(url) && !url.includes('/node_modules/');
  const isModule = isHers && /^\s*(import[\s{*'"]|export[\s{*])/m.test(await readFile(fileURLToPath(url), 'utf8'));
  return next(url, isModule ? { ...context, format: 'module' } : context);
};
