// Node takes longer to load a hundred small modules than mazebox takes to solve a maze, so the program is bundled.
import { resolve } from 'node:path';
import { build } from 'rolldown';

const NOTHING = '\0nothing';

/**
 * Libraries stay in node_modules, but for commander, which every command needs before it can start.
 * @param {string} id
 * @returns {boolean}
 */
function external(id) {
  return !/^[./\0]|^(mazebox|commander|node:child_process)$/.test(id);
}

/** @type {import('rolldown').Plugin} */
const withoutSubprocesses = {
  name: 'commander without child_process, which is slow to load and serves only a feature that mazebox does not use',
  resolveId: (id, importer) => (id === 'node:child_process' && importer?.includes('/commander/') ? NOTHING : null),
  load: (id) => (id === NOTHING ? 'export {}' : null),
};

/** @type {import('rolldown').Plugin} */
const oneCanvas = {
  name: 'one copy of paper/canvas.js, which modules reach through mazebox/paper',
  resolveId: (id) =>
    /(^\.|\/paper)\/canvas\.js$/.test(id) ? { id: '../src/paper/canvas.js', external: 'absolute' } : null,
};

/** @returns {Promise<void>} */
export async function bundle() {
  await build({
    input: { mazebox: 'src/cli/main.ts' },
    platform: 'node',
    external,
    plugins: [withoutSubprocesses, oneCanvas],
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
  await build({
    input: { worker: 'src/daemon/receipts/worker.ts' },
    platform: 'node',
    external,
    plugins: [oneCanvas],
    output: { dir: 'dist/bin' },
  });
}
