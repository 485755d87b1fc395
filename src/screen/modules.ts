import type { ModuleListing } from '../api/public.js';

/** Those that the button prints come first, and among them those with the most to choose from. */
export function inOrder<Module extends Pick<ModuleListing, 'weight' | 'presets'>>(
  modules: readonly Module[],
): Module[] {
  return modules.toSorted((a, b) => Math.sign(b.weight) - Math.sign(a.weight) || b.presets.length - a.presets.length);
}
