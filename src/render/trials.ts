import { quote } from '../base/errors.js';
import type { Config } from '../config/schema.js';
import { configuredRequests, hasOptions, type Request } from '../press/request.js';
import type { Catalogue, Entry } from './catalogue.js';

// What is tried, on no paper, when settings are taken.

export interface Trial {
  /** The setting, as errors call it. */
  key: string;
  module: string;
  wish: Pick<Request, 'options' | 'seed' | 'draft'>;
}

export function isInUse(entry: Entry): boolean {
  return entry.weight > 0 || hasOptions(entry);
}

/** Each module that is in use, and each schedule, button and dial position that names one. */
export function trialsOf(config: Config, { entries }: Catalogue): Trial[] {
  const inUse = [...entries.values()].filter(isInUse);
  return [
    ...inUse.map(({ id, options }) => ({ key: `modules.${id}`, module: id, wish: { options } })),
    ...configuredRequests(config).flatMap(([key, { module = '', options, seed, draft }]) => {
      const entry = entries.get(module);
      return entry ? { key, module, wish: { options: { ...entry.options, ...options }, seed, draft } } : [];
    }),
  ];
}

/** All the text in the settings that may reach the paper, by its setting. Walls drawn in a file's text are not text. */
export function printedTexts(config: Config, { entries }: Catalogue): [key: string, text: string][] {
  const { heading, footer, words } = config.receipt;
  const values = {
    'receipt.heading': heading,
    'receipt.footer': footer,
    'receipt.words': words,
    ...Object.fromEntries([...entries.values()].map(({ id, options }) => [`modules.${id}`, options])),
    ...Object.fromEntries(configuredRequests(config).map(([key, { options }]) => [key, options])),
  };
  return Object.entries(values).flatMap(([key, value]) => {
    const text = JSON.stringify(value ?? '').replace(/[ -~\u2500-\u259f]/g, '');
    return text ? [[key, text] as [string, string]] : [];
  });
}

export function noFontFor(missing: readonly string[]): string {
  return `The box has no font for ${quote(missing.join(' '))}, which will print as ${missing.length > 1 ? 'boxes' : 'a box'}.`;
}
