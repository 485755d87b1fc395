import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { daemonWith, folderWith, mazebox } from './support/programs.js';

// What the first release offers to other programs. More may be added; none of this may go or change.

const TYPES = readFileSync('test/fixtures/released-1/types.d.ts', 'utf8');
const ENTRIES = { mazebox: ['index', 'maze/index'], 'mazebox/paper': ['paper/index'] };

/** The names that a released entry point exports: its values, or its types. */
function exported(entry, kind) {
  return ENTRIES[entry]
    .map((file) => TYPES.split(`declare module 'released/${file}' {`)[1].split('\n}')[0])
    .flatMap((text) => [...text.matchAll(/export (type )?\{(.*?)\}/g)])
    .flatMap(([, all, names]) => names.split(',').map((name) => (all ?? '') + name.trim()))
    .filter((name) => name && name.startsWith('type ') === (kind === 'types'))
    .map((name) => name.replace('type ', ''));
}

test('every released flag is still taken, with the same kind of value', async () => {
  const pinned = readFileSync('test/fixtures/released-1/flags.tsv', 'utf8').trim().split('\n');
  const outline = (line) => line.replace(/<.*>/, '<>').replace(/\[.*\]/, '[]');
  const now = [];
  for (const command of new Set(pinned.map((line) => line.split('\t')[0]))) {
    const { stdout } = await mazebox([command, '--help']);
    now.push(...[...stdout.matchAll(/^ {2}(-\S.*?)(?: {2}|$)/gm)].map(([, flag]) => outline(`${command}\t${flag}`)));
  }
  expect(pinned.length).toBeGreaterThan(100);
  expect(pinned.map(outline).filter((flag) => !now.includes(flag))).toEqual([]);
});

test.each(Object.keys(ENTRIES))('every released value of %s can still be imported', (entry) => {
  const names = exported(entry, 'values');
  expect(names.length).toBeGreaterThan(3);
  expect(
    spawnSync(process.execPath, ['--input-type=module', '-e', `import { ${names} } from '${entry}';`], {
      encoding: 'utf8',
    }),
  ).toMatchObject({ status: 0, stderr: '' });
});

test('what was typed against the release still compiles', () => {
  const types = exported('mazebox', 'types').map((name) => (name === 'Context' ? 'Context<{ a: 1 }>' : name));
  // A private member would make two copies of one class differ.
  const declarations = readdirSync('dist', { recursive: true })
    .filter((file) => file.endsWith('.d.ts'))
    .map((file) => [
      `node_modules/mazebox/dist/${file}`,
      readFileSync(`dist/${file}`, 'utf8').replace(/^\s*private .*$/gm, ''),
    ]);
  const cwd = folderWith({
    ...Object.fromEntries(declarations),
    'node_modules/mazebox/package.json': readFileSync('package.json'),
    'package.json': '{ "type": "module" }',
    'tsconfig.json': '{ "compilerOptions": { "strict": true, "module": "nodenext", "noEmit": true } }',
    // The tables of shapes and generators gain rows, and their names with them.
    'released.d.ts': TYPES.replace(/type (Shape|GeneratorName) = keyof typeof \w+/g, "type $1 = import('mazebox').$1"),
    'program.ts': `
      import * as now from 'mazebox';
      import * as paperNow from 'mazebox/paper';
      import type * as then from 'released/index';
      import type * as paperThen from 'released/paper/index';
      export const values: [typeof then, typeof paperThen] = [now, paperNow];
      export const names: [now.Shape[], now.GeneratorName[]] = [[] as (keyof typeof then.SHAPES)[], [] as (keyof typeof then.GENERATORS)[]];
      // @ts-expect-error: the fixture's types are real ones.
      export const wrong: then.Maze = {};
      ${types.map((type, i) => `export const made${i} = (old: then.${type}): now.${type} => old;`).join('\n')}
      type Gone<Old, New> = Exclude<keyof Old, keyof New>;
      ${types.map((type, i) => `export const read${i} = (key: Gone<then.${type}, now.${type}>): never => key;`).join('\n')}`,
  });
  symlinkSync(resolve('node_modules/zod'), `${cwd}/node_modules/zod`);
  expect(types.length).toBeGreaterThan(30);
  expect(spawnSync(resolve('node_modules/.bin/tsc'), { cwd, encoding: 'utf8' })).toMatchObject({
    stdout: '',
    status: 0,
  });
});

const [text, number, truth] = [String, Number, Boolean].map((kind) => expect.any(kind));
const each = (names, value) => Object.fromEntries(names.split(' ').map((name) => [name, value]));
const RECEIPT = { ...each('id module state at source', text), ...each('bytes width height mm', number) };
const MAZE = { ...each('code label shape', text), ...each('difficulty rows cols cell', number) };

test('every released route still answers, with its fields', async () => {
  const daemon = await daemonWith('[screen]\nmazes = "mine"', [], { 'mine/a.txt': 'S.E' });
  const events = (await fetch(`${daemon.url}/api/events`)).body.pipeThrough(new TextDecoderStream());
  const pressed = await daemon.press({ difficulty: 0.2, seed: 1, draft: false, options: { solution: true } });
  expect(pressed).toMatchObject({ ...RECEIPT, status: 202, source: 'http', maze: { ...MAZE, solution: true } });
  expect(await daemon.endOf(pressed)).toMatchObject({ ...RECEIPT, state: 'printed', attempts: 1 });
  expect(await daemon.print({ module: 'eight-ball' })).toMatchObject({ ...RECEIPT, facts: { answer: text } });
  const { id } = await daemon.print({ maze: 'S.E' });
  expect(await daemon.get('receipts?limit=1')).toMatchObject([{ id, maze: { code: null } }]);
  expect(await daemon.get('mazes')).toEqual(['a.txt']);
  for (const path of [`receipts/${id}.png`, `receipts/${id}/maze`, 'mazes/a.txt'])
    expect([path, (await fetch(`${daemon.url}/api/${path}`)).status]).toEqual([path, 200]);
  expect(await daemon.press({ module: 'joke' })).toMatchObject({ status: 400, reason: 'bad-request', message: text });
  expect(await daemon.get('status')).toMatchObject({
    version: text,
    printer: { ...each('state detail uri', text), mock: true, confirms: truth, dots: 384 },
    button: { state: 'none', detail: text, backend: null, pin: null },
    presses: { printing: 0, waiting: 0, perHour: 120, left: 117, quiet: false },
    totals: { ...each('sent failed expired refused', 0), printed: 3, paperMm: number },
    journal: { saved: true },
    modules: expect.arrayContaining(['eight-ball', 'maze']),
    screen: { idleSeconds: 90, fileDialogs: false },
  });
  let heard = '';
  for await (const part of events) {
    heard += part;
    if (heard.includes('"state":"printed"')) break;
  }
  const first = (name) => JSON.parse(new RegExp(`event: ${name}\ndata: (.*)`).exec(heard)[1]);
  expect(['press', 'receipt', 'printer', 'status'].map(first)).toMatchObject([
    { source: 'http', accepted: true, id: pressed.id },
    { id: pressed.id },
    { state: 'ready', detail: text },
    { version: text },
  ]);
});

/** Which maze a seed chooses for a difficulty may change. The fixtures pin what each code gives. */
const CODE = expect.stringMatching(/^\w{4}-\w{4}-\w{4}$/);

test.each([
  ['print maze --seed 4', { ...RECEIPT, source: 'command', maze: { ...MAZE, code: CODE } }],
  ['print --seed 7 --count 1', { ...RECEIPT, module: 'maze' }],
  ['generate --seed 4 --format', { code: CODE }],
  [
    'solve small-room',
    { ...each('rows cols moves visited', number), ...each('algorithm outcome', text), path: expect.any(Array) },
  ],
  ['mice small-room --mouse nosy', { mouse: 'nosy', ...each('runs found gaveUp mean median min max', number) }],
  ['rate small-maze', { ...each('shape label', text), ...each('rows cols level effort moves cells loops', number) }],
])('"%s" gives the released fields in its JSON', async (command, fields) => {
  expect((await mazebox(`${command} ${command.endsWith('--format') ? '' : '--'}json`)).json()).toMatchObject([fields]);
});
