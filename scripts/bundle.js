// Node takes longer to load a hundred small modules than mazebox takes to solve a maze, so the program is bundled.
import { resolve } from 'node:path';
import { build } from 'rolldown';

/** @returns {Promise<void>} */
export async function bundle() {
  await build({
    input: { mazebox: 'src/cli/main.ts' },
    platform: 'node',
    // Libraries stay in node_modules, but for commander, which every command needs before it can start.
    external: (id) => !/^[./\0]|^(mazebox|commander)$/.test(id),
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
