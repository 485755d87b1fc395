// Node takes longer to load a hundred small modules than mazebox takes to solve a maze, so the program is bundled.
import { resolve } from 'node:path';
import { build } from 'rolldown';

/** Even the quickest commands need these, so they go into the bundle. Other libraries stay in node_modules. */
const BUNDLED = ['commander', '@exodus/bytes', 'isutf8'];

/** @returns {Promise<void>} */
export async function bundle() {
  await build({
    input: { mazebox: 'src/cli/main.ts' },
    platform: 'node',
    external: (id) => !/^[./\0]|^mazebox$/.test(id) && !BUNDLED.some((name) => id.startsWith(name)),
    resolve: { alias: { mazebox: resolve('src/index.ts') } },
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
}
