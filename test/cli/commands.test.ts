import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { folderWith, launch, mazebox } from '../support/mazebox.js';

const ROOM = '#####\nS...#\n#.#.#\n#...E\n#####\n';

test('solve draws the path, and says its verdict', async () => {
  const result = await mazebox('solve -', { input: ROOM });
  expect(result).toMatchObject({
    status: 0,
    stdout: 'XXXXX\nsoooX\nX XoX\nX  oe\nXXXXX\nBreadth-first found a path of 6 moves (10 cells visited).\n',
  });
  expect((await mazebox('solve - --quiet --algorithm dfs', { input: ROOM })).stdout).toMatch(
    /^Depth-first found a path of 6 moves.*\n$/,
  );
  expect((await mazebox('solve - --json', { input: ROOM })).json()).toMatchObject([
    { rows: 5, cols: 5, algorithm: 'bfs', moves: 6, path: [5, 6, 7, 8, 13, 18, 19], visited: 10 },
  ]);
});

test('no path is status 1, and a wall follower says only that it gave up', async () => {
  const none = await mazebox('solve - --json', { input: 'S#E' });
  expect([none.status, none.json()]).toMatchObject([1, [{ moves: null, path: null }]]);
  const follower = await mazebox('solve contest-16x16 --algorithm wall-follower --quiet');
  expect([follower.status, /gave up/.test(follower.stdout), /no path/.test(follower.stdout)]).toEqual([1, true, false]);
});

test('with no maze named, solve runs both searches over the eight built-in ones', async () => {
  const lines = (await mazebox('solve --json')).json();
  expect(lines.map(({ algorithm, outcome }) => `${algorithm} ${outcome}`)).toEqual(
    Array(8).fill(['dfs found', 'bfs found']).flat(),
  );
  expect(lines.filter(({ maze }) => /course|contest/.test(maze)).map(({ rows, cols }) => rows * cols)).toEqual([
    256, 256, 100, 100, 1600, 1600,
  ]);
});

test('--check marks a wall with G and a repeat with R', async () => {
  const cwd = folderWith({
    room: ROOM,
    good: '5 6 11 16 17 18 19',
    bad: '2,1\n2,2\n2,3\n2,4\n2,3\n3,3\n4,3\n4,5',
    thin: '+-+-+\n|S|G|\n+ + +\n|   |\n+-+-+',
  });
  expect(await mazebox('solve room --check good --quiet', { cwd })).toMatchObject({
    status: 0,
    stdout: 'The path is right: 6 moves, the fewest possible.\n',
  });
  const bad = await mazebox('solve room --check bad', { cwd });
  expect([bad.status, bad.stdout]).toEqual([
    1,
    expect.stringMatching(/^XXXXX\nsoRoX\nX G X\nX o e\nXXXXX\n.*repeats.*wall.*jump.*3 faults/s),
  ]);
  expect((await mazebox('solve thin --check -', { cwd, input: '0 1' })).stdout).toMatch(/^XXXXX\nXsGeX\n/);
});

test('mice gives the same figures as a table, as JSON and as CSV', async () => {
  const run = (flag) => mazebox(`mice - --seed 1 --runs 4${flag}`, { input: ROOM });
  const tallies = (await run(' --json')).json();
  const { mean, median, min, max } = tallies[1];
  expect(tallies.map(({ mouse }) => mouse)).toEqual([
    'beam-me-up',
    'clueless',
    'short-sighted',
    'long-sighted',
    'nosy',
    'systematic',
    'wall-follower',
    'flood-fill',
  ]);
  expect((await run(' --csv')).stdout).toContain(`\nclueless,4,4,${mean},${median},${min},${max},`);
  expect((await run('')).stdout).toMatch(
    new RegExp(`clueless +4 +4 +0 +${mean.toFixed(1)} +${median} +${min} +${max}\n`),
  );
});

test('generate repeats with a seed, and its code solves, rates and generates again', async () => {
  const made = await mazebox('generate --rows 4 --cols 5 --algorithm kruskal --seed 99999999 --count 3 --format json');
  const [first, , third] = made.json();
  expect(first).toMatchObject({
    format: 'mazebox-maze',
    version: 1,
    shape: 'square',
    rows: 4,
    cols: 5,
    passages: { length: 19 },
    centres: { length: 20, 1: [1.5, 0.5] },
  });
  expect(
    (await mazebox('generate --rows 4 --cols 5 --algorithm kruskal --seed 100000001 --format json')).json(),
  ).toEqual([third]);
  expect((await mazebox(`generate --code ${first.code} --format json`)).json()).toEqual([first]);
  const [{ moves }] = (await mazebox(`solve ${first.code} --json`)).json();
  expect((await mazebox(`rate ${first.code} --json`)).json()).toMatchObject([
    { moves, cells: 20, loops: 0, label: 'TRIVIAL' },
  ]);
  expect(
    (await mazebox('solve - --json', { input: (await mazebox(`generate --code ${first.code}`)).stdout })).json()[0]
      .moves,
  ).toBe(moves);
});

test.each(['map', 'dat', 'txt', 'json', 'png'])('convert to .%s reads back with the same path', async (ending) => {
  const { cwd } = await mazebox(`convert course-40x40 -o out.${ending}`);
  expect((await mazebox(`solve out.${ending} --json`, { cwd })).json()).toEqual(
    (await mazebox('solve course-40x40 --json')).json(),
  );
});

test.each(['hex', 'triangle', 'circle'])('a %s maze is solved, raced and drawn', async (shape) => {
  const { cwd } = await mazebox(`generate --shape ${shape} --rows 5 --seed 1 -o m.json`);
  expect((await mazebox('mice m.json --json', { cwd })).json().map(({ found }) => found)).toEqual(Array(8).fill(10));
  for (const picture of ['m.svg', 'm.png']) {
    await mazebox(`convert m.json --solution -o ${picture}`, { cwd });
    expect((await sharp(`${cwd}/${picture}`).stats()).channels[0].stdev).toBeGreaterThan(40);
  }
});

test('a picture is a mask, for generate and for print', async () => {
  const disc = Buffer.from(
    '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100"><circle cx="50" cy="50" r="40"/></svg>',
  );
  const cwd = folderWith({ 'disc.png': await sharp(disc).png().toBuffer() });
  const [{ centres, code }] = (await mazebox('generate --mask disc.png --cols 20 --format json', { cwd })).json();
  expect([centres.length / 400, code]).toEqual([expect.closeTo(Math.PI / 4, 1), null]);
  expect((await mazebox('print --mask disc.png --difficulty 0.5 --json', { cwd })).json()).toMatchObject([
    { state: 'printed', maze: { code: null } },
  ]);
});

test('convert never overwrites its input, nor leaves half a file', async () => {
  const cwd = folderWith({ 'room.txt': ROOM, 'old.map': 'precious', 'shut.txt': 'S#E' });
  symlinkSync('room.txt', `${cwd}/link.txt`);
  for (const output of ['room.txt', './link.txt'])
    expect(await mazebox(`convert room.txt -o ${output}`, { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('never overwritten'),
    });
  expect((await mazebox('convert shut.txt --solution --format grid -o old.map', { cwd })).status).toBe(1);
  expect((await mazebox('generate --shape hex --rows 3 --format map -o old.map', { cwd })).status).toBe(2);
  expect([
    readdirSync(cwd).length,
    readFileSync(`${cwd}/old.map`, 'utf8'),
    readFileSync(`${cwd}/room.txt`, 'utf8'),
  ]).toEqual([4, 'precious', ROOM]);
});

test("an image's claimed size and a file's real size are refused", async () => {
  const png = await sharp({ create: { width: 4, height: 4, channels: 3, background: '#000' } })
    .png()
    .toBuffer();
  for (const at of [16, 20]) png.writeUInt32BE(60_000, at);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  expect(await mazebox('solve -', { input: png })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('25 million'),
  });
  expect(await mazebox('solve -', { input: png.subarray(0, 20) })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('damaged'),
  });
  expect(await mazebox('solve /dev/zero')).toMatchObject({ status: 2, stderr: expect.stringContaining('64 MB') });
});

test.each([
  ['solve nowhere.map', /is not a file, a maze code or a built-in maze/],
  ['solve 648P-J6KD-MX04', /typo/],
  ['solve small-maze --start 1', /--start needs ROW,COL/],
  ['solve small-maze --start 1,1', /in a wall/],
  ['solve small-maze --algorithm magic', /no solver called "magic"/],
  ['mice small-maze --runs 0', /--runs needs a whole number/],
  ['generate --rows 1 --cols 1', /at least two cells/],
  ['generate --rows 9000 --cols 9000', /too large/],
  ['generate --difficulty 0.5 --rows 3', /cannot be used together/],
  ['convert small-maze', /Say what to convert to/],
  ['convert small-maze -o missing/x.map', /its folder does not exist/],
  ['print --length 3001', /50 to 3000/],
  ['print --shape star', /shape is wrong.*hex/],
  ['print --shape circle --length 500', /cannot be a scroll/],
  ['print eight-ball --solution', /is for the maze, sudoku or word-search module/],
  ['print joke', /no module called "joke"/],
  ['sovle', /Did you mean solve/],
])('"%s" is status 2, with a sentence and no stack trace', async (args, error) => {
  const { status, stdout, stderr } = await mazebox(args);
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringMatching(error)]);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test.each([
  'generate --rows 9 --count 100000',
  'mice small-maze',
  'rate small-maze',
  'solve',
  'print --count 3',
  '--help',
  'install --dry-run',
])('"%s" ends quietly when its reader leaves', async (command) => {
  const run = launch(command.split(' '));
  run.child.stdout.destroy();
  expect([await run.ended, run.stderr]).toEqual([0, '']);
});

test('every command has help with an example, and --version works', async () => {
  const names = [
    ...(await mazebox('--help')).stdout.split('Commands:')[1].matchAll(/^ {2}(?!help|mazebox)([a-z-]+)/gm),
  ].map(([, name]) => name);
  expect(names).toHaveLength(16);
  for (const name of names)
    expect((await mazebox([name, '--help'])).stdout).toMatch(new RegExp(`Examples?:\n  mazebox ${name}`));
  expect((await mazebox('--version')).stdout.trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
});

test('solving a text file loads neither canvas nor sharp, where an image needs sharp', async () => {
  const cwd = folderWith({
    'spy.cjs':
      "process.on('exit', () => console.error(Object.keys(require.cache).filter((path) => path.endsWith('.node')).join()));",
  });
  await mazebox('convert small-maze -o m.png', { cwd });
  const addons = async (maze) =>
    (await mazebox(`solve ${maze}`, { cwd, env: { NODE_OPTIONS: '--require ./spy.cjs' } })).stderr;
  expect([await addons('small-maze'), await addons('m.png')]).toEqual(['\n', expect.stringContaining('sharp')]);
});
