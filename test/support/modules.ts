import { z } from 'zod';
import { Random } from '../../src/base/random.js';
import { folderWith } from './mazebox.js';

export const TEXT = "blocks: [{ type: 'text', text: 'Hello' }]";

/** A folder with some modules, each given as the fields of its default export, and a configuration that loads them. */
export function folderWithModules(modules, toml = '', files = {}) {
  const sources = Object.entries(modules).map(([id, fields]) => [
    `mine/${id}.mjs`,
    `export default { id: '${id}', ${fields} };`,
  ]);
  return folderWith({
    'mazebox.toml': `[modules]\nfolder = "mine"\n${toml}`,
    ...Object.fromEntries(sources),
    ...files,
  });
}

/** A puzzle as an outsider would write one, with all that a module can declare. */
export const SUMS = `
  title: 'Sums',
  weight: 3,
  presets: [{ title: 'Easy sums', options: { difficulty: 'easy' } }, { title: 'Hard sums', options: { difficulty: 'hard' } }],
  options: (z) => z.object({ difficulty: z.enum(['easy', 'hard']).default('easy'), solution: z.boolean().default(false) }),
  compose({ random, options }) {
    const n = random.below(1e6);
    return { ${TEXT}, label: options.difficulty, code: 'S' + n, answer: { ...options, solution: true }, facts: { n, ...options } };
  }`;

/** A built-in module's receipt, before it is drawn. */
export function composed(module, options, seed = 1, today = '2027-03-01', more = {}) {
  const paper = { width: 384, dotsPerMm: 8, grain: 1 };
  const box = { hasButton: false, hasScreen: false, knowsDate: true };
  const context = {
    today,
    paper,
    box,
    seed,
    number: 1,
    series: {},
    language: 'en',
    locale: 'en',
    random: new Random(seed),
    ...more,
  };
  return module.compose({ ...context, options: module.options(z).parse(options) });
}
