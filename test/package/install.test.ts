import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { mazeFromCode } from '../../src/index.js';
import { spawnDaemon } from '../support/daemon.js';
import { folderWith, mazebox } from '../support/mazebox.js';
import { expectMaze, mockBytes, sheetOf } from '../support/paper.js';

const work = mkdtempSync(join(tmpdir(), 'mazebox-package-'));
const sources = { tarball: '', git: `git+file://${work}/repository` };
let packed = [];

// What npm sets for a script would point the inner npm at the checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name)),
);
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

beforeAll(() => {
  const [{ filename, files }] = JSON.parse(
    run('.', 'npm', 'pack', '--json', '--ignore-scripts', '--pack-destination', work),
  );
  sources.tarball = join(work, filename);
  packed = files.map(({ path }) => path);
  const repository = join(work, 'repository');
  cpSync('.', repository, {
    recursive: true,
    filter: (path) => !['.git', '.cache', 'node_modules', 'dist'].includes(basename(path)),
  });
  run(repository, 'git', 'init');
  run(repository, 'git', 'add', '.');
  run(repository, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.org', 'commit', '-m', 'Test');
});
afterAll(() => rmSync(work, { recursive: true, force: true }));

const CONSUMER = {
  'package.json': '{ "type": "module" }',
  'tsconfig.json': JSON.stringify({
    compilerOptions: { strict: true, module: 'nodenext', target: 'es2023', rootDir: '.', outDir: 'built' },
    include: ['*.ts', 'modules'],
  }),
  'engine.ts': `
    import { type Maze, readMaze, solve } from 'mazebox';
    const maze: Maze = readMaze('S.#\\n#.#\\n#.E\\n');
    // @ts-expect-error: the types know the solvers by name.
    export const wrong = () => solve(maze, 'guess');
    console.log(JSON.stringify(solve(maze, 'astar').path));`,
  'modules/hello.ts': `
    import type { Module } from 'mazebox';
    import { font } from 'mazebox/paper';
    const hello: Module<{ name: string }> = {
      id: 'hello',
      options: (z) => z.strictObject({ name: z.string().default('you') }),
      compose: ({ options }) => ({
        blocks: [{ type: 'drawing', width: 200, height: 40, draw(context) {
          context.font = font(30);
          context.fillText(options.name, 10, 30);
        } }],
        facts: { name: options.name },
      }),
    };
    export default hello;`,
  'mazebox.toml': '[printer]\nuri = "mock:out"\n[modules]\nfolder = "built/modules"',
};

test.each([
  ['tarball', ''],
  ['tarball', '--ignore-scripts'],
  ['git', ''],
])('installed from the %s with "%s", it prints, serves the screen and has types', async (source, flags) => {
  const cwd = folderWith(CONSUMER);
  run(cwd, 'npm', 'install', '--no-audit', '--no-fund', ...flags.split(' ').filter(Boolean), sources[source]);
  expect(spawnSync(resolve('node_modules/.bin/tsc'), { cwd, encoding: 'utf8' })).toMatchObject({
    stdout: '',
    status: 0,
  });
  expect(run(cwd, process.execPath, 'built/engine.js')).toBe('[0,1,4,7,8]\n');

  const options = { cwd, program: [`${cwd}/node_modules/.bin/mazebox`] };
  const printed = await mazebox('print maze --seed 1 --difficulty expert --json', options);
  expect(printed.stderr).toBe('');
  const [{ maze }] = printed.json();
  expectMaze(sheetOf(mockBytes(`${cwd}/out`)[0]), mazeFromCode(maze.code), maze.cell);

  const daemon = await spawnDaemon([], options);
  expect(await daemon.print({ module: 'hello' })).toMatchObject({ state: 'printed', facts: { name: 'you' } });
  expect(await daemon.print({ module: 'eight-ball' })).toMatchObject({ state: 'printed', module: 'eight-ball' });
  const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(daemon.url)).text());
  expect((await fetch(new URL(script, daemon.url))).headers.get('content-type')).toContain('javascript');
  daemon.child.kill();
  expect(await daemon.ended).toBe(0);
});

test('installed with --omit=optional, the engine works, and printing says what to install', async () => {
  const cwd = folderWith({ 'package.json': '{}' });
  run(cwd, 'npm', 'install', '--no-audit', '--no-fund', '--omit=optional', '--ignore-scripts', sources.tarball);
  const options = { cwd, program: [`${cwd}/node_modules/.bin/mazebox`] };
  for (const command of [
    'solve small-maze',
    'mice small-maze',
    'rate small-maze',
    'generate --difficulty 0.5 -o m.svg',
  ])
    expect(await mazebox(command, options)).toMatchObject({ status: 0, stderr: '' });
  for (const command of ['print', 'run --port 0', 'convert small-maze -o m.png', 'convert small-maze -o m.pdf']) {
    expect(await mazebox(command, options)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^mazebox: .*Run "npm install --include=optional".*\n$/),
    });
  }
});

test('the package holds what runs, its types, the examples and the licences, and nothing else', () => {
  const wanted =
    /^(package\.json|README\.md|CHANGELOG\.md|LICENSE|(examples|mazes|systemd|dist\/(fonts|screen))\/.*|dist\/bin\/.*\.(c?js|txt)|dist\/(src|modules)\/.*\.(js|d\.ts))$/;
  expect(packed.filter((path) => !wanted.test(path))).toEqual([]);
  expect(packed).toEqual(expect.arrayContaining(['LICENSE', 'dist/fonts/FONT-LICENSE.txt']));
  expect(readFileSync('LICENSE', 'utf8')).toContain('MIT License');
});
