// Node takes longer to load a hundred small files than mazebox takes to draw a receipt, so all that runs is bundled.
import { readdirSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { relative, resolve } from 'node:path';
import { build } from 'rolldown';

/** These are pure JavaScript and slow to load, so they go into the bundles with what they import. Other libraries stay in node_modules. */
const BUNDLED = [
  'commander',
  '@exodus/bytes',
  'htmlparser2',
  'isutf8',
  'zod',
  'node-cron',
  'bidi-js',
  'linebreak',
  'papaparse',
  'pino',
  'rou3',
  'shell-quote',
  'sirv',
  'smol-toml',
  'uqr',
];

const common = {
  platform: /** @type {const} */ ('node'),
  external: (/** @type {string} */ id, importer = '') =>
    !/^[./\0]|^mazebox(\/paper)?$/.test(id) &&
    !BUNDLED.some((name) => id.startsWith(name)) &&
    (isBuiltin(id) || !relative('.', importer).includes('node_modules')),
  resolve: { alias: { 'mazebox/paper': resolve('src/paper.ts'), mazebox: resolve('src/index.ts') } },
};

/** @returns {Promise<void>} */
export async function bundle() {
  await build({
    ...common,
    input: { mazebox: 'src/cli/main.ts' },
    // CommonJS starts sooner than Node's loader for ES modules does.
    output: {
      dir: 'dist/bin',
      format: 'cjs',
      entryFileNames: '[name].cjs',
      chunkFileNames: '[name]-[hash].cjs',
      dynamicImportInCjs: false,
      comments: false,
    },
  });
  // The library, the renderers' programs and the built-in modules keep their paths, and share their chunks.
  /** @type {string[]} */
  const entries = [
    ...[
      'src/index',
      'src/paper',
      'src/paper/svg-process',
      'src/render/worker',
      'src/render/import-hooks',
      'src/system/manifest',
    ],
    ...readdirSync('modules').map((name) => `modules/${name}/index`),
  ];
  await build({
    ...common,
    input: Object.fromEntries(entries.map((name) => [name, `${name}.ts`])),
    output: { dir: 'dist', format: 'esm', chunkFileNames: 'src/[name]-[hash].js', comments: false },
  });
}
