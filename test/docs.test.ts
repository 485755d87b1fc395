import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parse } from 'smol-toml';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import cards from '../modules/cards/index.js';
import eightBall from '../modules/eight-ball/index.js';
import maze from '../modules/maze/index.js';
import note from '../modules/note/index.js';
import sudoku from '../modules/sudoku/index.js';
import wordSearch from '../modules/word-search/index.js';
import { configSchema } from '../src/config/schema.js';
import { GENERATORS, MICE, PICTURES, SOLVERS, THEMES } from '../src/index.js';
import { FORMATS } from '../src/maze/formats/index.js';
import { DIALECTS } from '../src/printer/dialects/index.js';
import { PROFILES } from '../src/printer/profiles.js';
import { PERSONALITIES } from '../src/printer/virtual/personalities.js';
import { spawnDaemon } from './support/daemon.js';
import { folderWith, mazebox } from './support/mazebox.js';
import { TRUST } from './support/sandbox.js';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];
const ADDRESS = 'http://127.0.0.1:8420';
const read = (page) => readFileSync(page, 'utf8');

/** A fence may name a file after its language. The page's commands then find that file. */
function blocksOf(page, language = undefined) {
  return [...read(page).matchAll(/^```(\w+) ?(.*)\n([\s\S]*?)^```$/gm)]
    .map(([, kind, file, text]) => ({ kind, file, text }))
    .filter(({ kind }) => kind === (language ?? kind));
}

function folderFor(page) {
  const cwd = folderWith({
    'bin/mazebox': `#!/bin/sh\nexec "${process.execPath}" "${resolve('dist/bin/mazebox.cjs')}" "$@"\n`,
    'mazebox.toml': '',
    ...Object.fromEntries(blocksOf(page).flatMap(({ file, text }) => (file ? [[file, text]] : []))),
  });
  symlinkSync(resolve('examples'), `${cwd}/examples`);
  mkdirSync(`${cwd}/node_modules`);
  symlinkSync(resolve('.'), `${cwd}/node_modules/mazebox`);
  return cwd;
}

const pagesWith = (language) => PAGES.filter((page) => blocksOf(page, language).length > 0);

test.each(pagesWith('console'))('the commands in %s say what the page shows, or else succeed', async (page) => {
  const cwd = folderFor(page);
  const url = read(page).includes(`curl -s ${ADDRESS}`) ? (await spawnDaemon()).url : ADDRESS;
  const env = { ...process.env, XDG_STATE_HOME: cwd, PATH: `${cwd}/bin:${process.env.PATH}`, no_proxy: '127.0.0.1' };
  for (const example of blocksOf(page, 'console').flatMap(({ text }) => text.split(/^\$ /m).slice(1))) {
    const [command, ...shown] = example.trimEnd().split('\n');
    // npx would build the clone again under the other tests. test/package/clone.test.ts runs it as written.
    const { stdout, status } = spawnSync(
      'sh',
      [
        '-c',
        `exec 2>&1; ${command.replace(ADDRESS, url).replace(/^npx /, '')}${/--program/.test(command) ? TRUST : ''}`,
      ],
      {
        cwd,
        env,
        encoding: 'utf8',
      },
    );
    // A slow machine reports its progress.
    const said = stdout.replace(/^\d+ of \d+ runs\n/gm, '');
    const pattern = shown
      .join('\n')
      .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
      .replaceAll('…', '.*');
    if (pattern) expect(said.trimEnd(), command).toMatch(new RegExp(`^${pattern}$`, 's'));
    else expect(status, `${command}: ${stdout}`).toBe(0);
  }
});

test.each(pagesWith('toml'))('the configurations in %s are in order', async (page) => {
  for (const { text } of blocksOf(page, 'toml')) {
    const files = blocksOf(page, 'js').map((block) => [block.file, block.text]);
    const cwd = folderWith({ ...Object.fromEntries(files), 'mazebox.toml': text });
    expect(await mazebox('run --check', { cwd })).toMatchObject({ status: 0, stderr: '' });
  }
});

test('the commands that need a box or root have only flags that exist', async () => {
  const lines = PAGES.flatMap((page) => blocksOf(page, 'sh')).flatMap(({ text }) => text.split('\n'));
  const commands = lines.flatMap((line) => /^(?:sudo |npx )*mazebox (.+)/.exec(line)?.[1] ?? []);
  expect(commands.length).toBeGreaterThan(2);
  for (const [name, ...words] of commands.map((command) => command.split(' '))) {
    const { stdout } = await mazebox([name, '--help']);
    for (const word of [`mazebox ${name}`, ...words.filter((each) => each.startsWith('--'))])
      expect(stdout).toContain(`${word} `);
  }
});

test.each(PAGES)('the links in %s lead somewhere', (page) => {
  const anchors = (file) =>
    read(file)
      .match(/^#+ .*/gm)
      .map((line) =>
        line
          .replace(/^#+ /, '')
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
  const broken = [...read(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].filter(([, path, anchor]) => {
    const file = path ? join(dirname(page), path) : page;
    return !existsSync(file) || (anchor && !anchors(file).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test.each([
  ['command-line', { ...SOLVERS, ...MICE, ...GENERATORS }],
  ['formats', FORMATS],
  ['mazes', { ...PICTURES, ...THEMES }],
  ['printers', { ...PROFILES, ...PERSONALITIES, ...DIALECTS }],
])('docs/%s.md names all that is in the tables', (page, table) => {
  expect(Object.keys(table).filter((name) => !read(`docs/${page}.md`).includes(`\`${name}\``))).toEqual([]);
});

describe('the configuration page', () => {
  const { properties } = z.toJSONSchema(configSchema, { io: 'input' });
  const defaults = configSchema.parse({});
  const [sections, lists] = ['object', 'array'].map((type) =>
    Object.keys(properties).filter((key) => properties[key].type === type),
  );
  const ofModule = (module) => [
    `[modules.${module.id}]`,
    Object.keys(module.options(z).shape),
    module.options(z).parse({}),
  ];
  const tables = [
    ['Top level', Object.keys(properties).filter((key) => ![...sections, ...lists].includes(key)), defaults],
    ...sections.map((key) => [`[${key}]`, Object.keys(properties[key].properties), defaults[key] ?? {}]),
    ofModule(maze),
    // Its twenty answers are too many for a table.
    [...ofModule(eightBall).slice(0, 2), {}],
    ...[sudoku, wordSearch, note].map(ofModule),
    [...ofModule(cards).slice(0, 2), {}],
    ...lists.map((key) => [`[[${key}]]`, Object.keys(properties[key].items.properties), {}]),
  ];

  test.each(tables)('has the keys and defaults of the schema under %s', (heading, keys, values) => {
    const section = read('docs/configuration.md')
      .split(/^## /m)
      .find((text) => text.startsWith(`${heading}\n`));
    const rows = [...section.matchAll(/^\| `(\w+)` \| (?:`(.+?)` )?\|/gm)];
    expect(rows.map(([, key, value]) => [key, value && parse(`value = ${value}`).value])).toEqual(
      keys.map((key) => [key, values[key]]),
    );
  });
});

test('the page for authors lists exactly what the package exports', () => {
  const exported = ['src/index.ts', 'src/paper.ts'].flatMap((file) =>
    [...read(file).matchAll(/^export (?:type )?(?:\{([^}]*)\}|function (\w+))/gm)].flatMap(([, list, name]) =>
      (list ?? name).match(/\b(?!type\b)\w+/g),
    ),
  );
  const listed = read('docs/writing-a-module.md')
    .split('This is all that is exported')[1]
    .match(/(?<=`)(?!mazebox)\w+(?=`|\()/g);
  expect(listed.sort()).toEqual(exported.sort());
});

test('each function has its signature there, with as many parameters as it needs', async () => {
  const library = { ...(await import('../src/index.js')), ...(await import('../src/paper.js')) };
  const wrong = Object.entries(library).filter(([name, value]) => {
    if (typeof value !== 'function' || /^class/.test(value.toString())) return false;
    const parameters = new RegExp(`\`${name}\\((.*?)\\)\``)
      .exec(read('docs/writing-a-module.md').split('This is all that is exported')[1])?.[1]
      .split(', ');
    return (
      !parameters ||
      parameters.length < value.length ||
      parameters.filter((each) => !each.endsWith('?')).length > value.length
    );
  });
  expect(wrong.map(([name]) => name)).toEqual([]);
});

test.each(['Module', 'Context', 'Receipt', 'Drawing', 'Table', 'Text'])(
  'the page for authors has every field of %s',
  (name) => {
    const [, body] = new RegExp(`^export interface ${name}\\b.*\\n([^]*?)^}`, 'm').exec(read('src/paper/module.ts'));
    const fields = body.match(/(?<=^ {2})\w+/gm);
    expect(fields.filter((field) => !new RegExp(`\`${field}[\`(]`).test(read('docs/writing-a-module.md')))).toEqual([]);
  },
);
