import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith, mazebox } from '../support/mazebox.js';

const CONFIG = { 'mazebox.toml': '[modules]\nfolder = "own"' };
const AFTER_NPM_INIT = '{ "name": "facts", "main": "index.js", "type": "commonjs" }';
const print = (id, files) => mazebox(`print ${id} --printer mock:out`, { cwd: folderWith({ ...CONFIG, ...files }) });

test('the example imports mazebox and reads its file from any folder, after npm init too, and CommonJS still loads', async () => {
  const files = Object.fromEntries(
    ['index.js', 'facts.txt'].map((name) => [`own/facts/${name}`, readFileSync(`examples/modules/facts/${name}`)]),
  );
  const old = { 'own/old/index.js': "module.exports = { id: 'old', compose: () => ({ blocks: [{ type: 'rule' }] }) }" };
  const results = await Promise.all([
    print('facts', { ...files, 'own/facts/package.json': AFTER_NPM_INIT }),
    print('old', old),
  ]);
  expect(results.map(({ status, stderr }) => [status, stderr])).toEqual([
    [0, ''],
    [0, ''],
  ]);
});

test.each([
  ['a syntax error', { 'own/bad/index.js': "export default {\n  id: 'bad'\n  compose() {} }" }, 'index.js, line 3'],
  [
    'one in a file that it imports',
    { 'own/bad/index.js': "import './part.js';", 'own/bad/part.js': 'export {};\nlet = = 1' },
    'part.js, line 2',
  ],
  [
    'an error in compose',
    { 'own/bad.mjs': "export default { id: 'bad',\n compose() {\n null.x } }" },
    'bad.mjs, line 3',
  ],
])('%s names its file and line', async (_, files, place) => {
  expect((await print('bad', files)).stderr).toContain(place);
});
