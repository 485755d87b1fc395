import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, launch, mazebox } from '../support/mazebox.js';
import { BEND as MAZE, TRUST, WALK } from '../support/sandbox.js';

const PATIENT = `--timeout 60${TRUST}`.split(' ');

async function race(programs, flags = [...PATIENT, '--runs', 1]) {
  const cwd = folderWith({ maze: MAZE });
  return mazebox(['mice', 'maze', '--json', ...flags, ...programs.flatMap((each) => ['--program', each])], { cwd });
}

function isAlive(pid) {
  return existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
}

test('a program stands in place of the built-in mice, and its run ends at the cheese', async () => {
  const result = await race([`${WALK}; sleep 600`], PATIENT);
  expect(result).toMatchObject({ status: 0, stderr: '' });
  expect(result.json()).toMatchObject([{ runs: 10, found: 10, mean: 2, turns: 1, score: 3.3 }]);
});

test('Windows line ends, chatter and a last line with no end are all taken', async () => {
  const result = await race(["printf 'Hello!\\r\\n moveForward  1\\r\\n\\r\\nturnRight\\r\\nmoveForward'"]);
  expect(result.json()).toMatchObject([{ found: 1, mean: 2 }]);
});

test("a program may open its standard streams by name, as mms's JavaScript template does", async () => {
  const named = 'echo log > /dev/stderr && echo wallFront > /dev/stdout && read a < /dev/stdin';
  const result = await race([`${named} && [ $a = false ] || exit 1; ${WALK}`]);
  expect(result.json()).toMatchObject([{ found: 1 }]);
});

test('the Python example finds the centre of a contest maze', async () => {
  const program = `python3 "${resolve('examples/mice/downhill.py')}"`;
  const result = await mazebox([
    'mice',
    'contest-16x16',
    '--program',
    program,
    '--mouse',
    'nosy',
    '--runs',
    1,
    '--json',
    ...PATIENT,
  ]);
  const [own, nosy] = result.json();
  expect([own.found, result.stderr]).toEqual([1, '']);
  expect(own.mean).toBeGreaterThan(nosy.mean);
});

test.each([
  ['echo "\x1b[2Jline 7: oops" >&2; exit 3', /crashed \(exit status 3\).*\n {2}\| \?\[2Jline 7: oops/],
  ['true', /ended before it reached the cheese/],
  ['no-such-mouse', /could not be started/],
  ['yes wallFront', /asked 20000 questions without moving, the last "wallFront"/],
  ['yes moveForward', /drove into a wall/],
  ['yes turnLeft', /limit of 10000 moves and turns/],
  ['yes setColor 0 0 r', /flooded/],
  ['yes oh >&2', /flooded.*\n {2}\| oh/],
  ['cat /dev/zero', /flooded/],
])('%j is ended with a sentence, once, and the next mouse goes on', async (program, words) => {
  const result = await race([program, WALK], PATIENT);
  expect(result.json()).toMatchObject([{ runs: 1, found: 0, gaveUp: 1, mean: null, score: 2000 }, { found: 10 }]);
  expect(result.stderr).toMatch(words);
  expect(result.status).toBe(0);
});

test("a JavaScript crash shows the student's error, and not Node's own frames", async () => {
  const source = 'const go = (n) => { if (n) go(n - 1); else throw new Error("Cannot move"); };\ngo(2);';
  const cwd = folderWith({ maze: MAZE, 'Main.cjs': source });
  const { stderr } = await mazebox(['mice', 'maze', ...PATIENT, '--program', `"${process.execPath}" Main.cjs`], {
    cwd,
  });
  expect(stderr).toContain('| Error: Cannot move');
  expect(stderr).not.toContain('node:internal');
});

test('a silent program is ended with all its children, even one that left its group', async () => {
  const program = 'trap "" TERM; sleep 600 & echo $! > pids; setsid sleep 600 & echo $! $$ >> pids; read never';
  const { stderr, cwd } = await race([program], ['--timeout', 2, '--trust']);
  expect(stderr).toMatch(/no move for 2 seconds.*flush/);
  const pids = readFileSync(`${cwd}/pids`, 'utf8').match(/\d+/g);
  expect(pids).toHaveLength(3);
  await expect.poll(() => pids.filter(isAlive)).toEqual([]);
});

test('Ctrl-C takes the program with it', async () => {
  const cwd = folderWith({ maze: MAZE });
  const run = launch(['mice', 'maze', ...PATIENT, '--trust', '--program', 'echo $$ > new; mv new pid; sleep 600'], {
    cwd,
  });
  await expect.poll(() => existsSync(`${cwd}/pid`)).toBe(true);
  run.child.kill('SIGINT');
  await run.ended;
  await expect.poll(() => isAlive(Number(readFileSync(`${cwd}/pid`, 'utf8')))).toBe(false);
});

test.each([
  [2, 0],
  [3, 1],
])('--limit %i counts moves and turns', async (limit, found) => {
  expect((await race([WALK], [...PATIENT, '--runs', 1, '--limit', limit])).json()).toMatchObject([{ found, limit }]);
});

test('with --speed-runs it goes on, and its best run is scored', async () => {
  const lines =
    'moveForward turnLeft turnLeft turnLeft moveForward turnLeft turnLeft moveForward turnLeft moveForward turnLeft turnLeft';
  const result = await race(
    [`for c in ${lines}; do echo $c; read a; done; ${WALK}`],
    [...PATIENT, '--runs', 1, '--speed-runs'],
  );
  expect(result.json()).toMatchObject([{ found: 1, mean: 2, turns: 3, score: 4.5 }]);
});

test('other ends get a warning, and other shapes an error', async () => {
  expect((await mazebox(`mice small-maze --program true${TRUST}`)).stderr).toMatch(
    /^Warning: small-maze runs from 1,6/,
  );
  const { stdout: input } = await mazebox('generate --shape hex --rows 3 --cols 3 --format json');
  expect(await mazebox(`mice - --program true${TRUST}`, { input })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('only square'),
  });
});

test('a folder of paths gives a row for each student', async () => {
  const cwd = folderWith({
    maze: 'S..\n...\n..E',
    'class/=1+1.txt': 'RRDD',
    'class/long.txt': '(0,0) -> (0,1) -> (1,1) -> (1,0) -> (2,0) -> (2,1) -> (2,2)',
    'class/short.txt': '1,1\n2,1',
    'class/words.txt': 'I forgot',
    'class/.DS_Store': '',
  });
  const { status, stdout } = await mazebox('solve maze --check class --csv', { cwd });
  expect(stdout.split('\n')).toEqual([
    'file,path,moves,fewest,first fault',
    `"'=1+1.txt",right,4,4,`,
    'long.txt,right,6,4,',
    'short.txt,wrong,1,4,"Wrong last cell: the path stops at 2,1, and the end is 3,3."',
    expect.stringMatching(/^words.txt,wrong,,4,"Line 1: /),
    '',
  ]);
  expect(status).toBe(1);
  expect((await mazebox('solve maze --check class', { cwd })).stdout).toMatch(
    /long.txt +right +6 +4\n.*Right: 2 of 4/s,
  );
});

test.each(['S#E\n...', 'S#E\n...\n###'])('a path in x,y is wrong, and the row says why: %j', async (maze) => {
  const cwd = folderWith({ maze, 'class/xy.txt': '(0,0) (0,1) (1,1) (2,1) (2,0)', 'class/lost.txt': '(0,0) (0,1)' });
  const rows = (await mazebox('solve maze --check class --json', { cwd })).json();
  expect(rows.map(({ valid, fault }) => [valid, fault.includes('right if its pairs were column,row')])).toEqual([
    [false, false],
    [false, true],
  ]);
});
