import { execSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { mazeFromCode, openNeighbours, solve } from '../../src/index.js';
import { lessonMaze } from '../../src/maze/lesson/choose.js';
import { recordBoth } from '../../src/maze/lesson/record.js';
import { folderWith, mazebox } from '../support/mazebox.js';
import { pagesOf } from '../support/pdf.js';

/** A search done as the sheet's five steps say. */
function byHand(maze, isStack) {
  const { cols } = maze.grid;
  const list = [maze.start];
  const marked = new Set(list);
  const turns = [];
  for (;;) {
    const taken = isStack ? list.pop() : list.shift();
    const around = taken === maze.goals[0] ? [] : [taken - cols, taken + 1, taken + cols, taken - 1];
    const added = around.filter((cell) => openNeighbours(maze, taken).includes(cell) && !marked.has(cell));
    for (const cell of added) list.push(cell) && marked.add(cell);
    turns.push({ taken, added, waiting: [...list] });
    if (taken === maze.goals[0]) return turns;
  }
}

test("following the sheet's steps gives the key, on mazes of about the same work where the paths differ", () => {
  for (let seed = 0; seed < 20; seed++) {
    const maze = mazeFromCode(lessonMaze(seed).code);
    const { dfs, bfs } = recordBoth(maze);
    expect([dfs.turns, bfs.turns]).toEqual([byHand(maze, true), byHand(maze, false)]);
    expect(dfs.solution.path.length - bfs.solution.path.length).toBeGreaterThanOrEqual(6);
    expect(dfs.turns.length + bfs.turns.length).toSatisfy((cells) => cells >= 39 && cells <= 47);
  }
});

test('each pupil has a sheet and a key with her own maze, in her language and on her paper', async () => {
  const cwd = folderWith({ 'class.txt': 'Zoë\nBen\nCy' });
  await mazebox('lesson --names class.txt --page letter --language de --seed 1 -o l.pdf', { cwd });
  const pages = pagesOf(`${cwd}/l.pdf`);
  const codes = pages.map((page) => page.codes[0]);
  expect(pages.map(({ size }) => size)).toEqual(Array(6).fill([612, 792]));
  expect([new Set(codes).size, codes.slice(3)]).toEqual([3, codes.slice(0, 3)]);
  expect([0, 3].map((i) => [/Zoë/.test(pages[i].text), /Ohne Schleifen gibt/.test(pages[i].text)])).toEqual([
    [true, false],
    [true, true],
  ]);
  const [{ order }] = (await mazebox(`solve ${codes[0]} --algorithm dfs --trace --json`)).json();
  expect(order).toEqual(byHand(mazeFromCode(codes[0]), true).map(({ taken }) => taken));
});

test('her own maze has one key, and she is told if the searches agree on it', async () => {
  const { cwd, stderr } = await mazebox('lesson course-10x10 --count 2 -o l.pdf');
  expect([stderr, pagesOf(`${cwd}/l.pdf`).length]).toEqual(['', 3]);
  expect((await mazebox('lesson 0000-FF7T-330Y -o l.pdf')).stderr).toMatch(/same length/);
});

test('a path from a solver that promises the shortest is wrong if it is longer', async () => {
  const [{ path }] = (await mazebox('solve course-10x10 --algorithm dfs --json')).json();
  const cwd = folderWith({ 'class/long.txt': path.join(' ') });
  const check = (flags) => mazebox(`solve course-10x10 --quiet --check ${flags}`, { cwd });
  expect(await check('class/long.txt --algorithm bfs')).toMatchObject({
    status: 1,
    stdout: 'The path is wrong: 22 moves, 4 more than the fewest.\n',
  });
  expect((await check('class --algorithm astar --json')).json()).toMatchObject([
    { valid: false, fault: expect.stringContaining('4 moves too long') },
  ]);
  for (const flags of ['class', 'class --algorithm dfs']) expect((await check(flags)).status).toBe(0);
});

test('a maze from a size and a seed is traced in the order that the engine visits', async () => {
  const { stdout } = await mazebox('solve 0000-FF7T-330Y --trace --quiet');
  expect(stdout.match(/\d+,\d+/g)).toHaveLength(solve(mazeFromCode('0000-FF7T-330Y')).visited.length);
});

test.each([
  ['lesson course-40x40 -o l.pdf', '16 rows'],
  ['lesson -o l.png', '.pdf'],
  ['lesson small-room --seed 1 -o l.pdf', '--seed'],
  ['solve small-room --check x --trace', '--trace'],
  ['solve --invert', '--invert'],
  ['solve small-room --pixels', '--pixels'],
  ['rate 0000-FF7T-330Y --invert', '--invert'],
  ['solve small-room --invert', '--invert'],
  ['generate --code 0000-FF7T-330Y --theme dog', '--theme'],
  ['generate --code 0000-FF7T-330Y --language de', '--language'],
  ['generate --rows 4 --language de', '--language'],
  ['generate --page letter', '--page'],
  ['generate --code 0000-FF7T-330Y --seed 1', '--seed'],
  ['generate --rows 4 --paper 80', '--paper'],
  ['generate --shape circle --cols 4', '--cols'],
  ['convert small-room --redraw -o m.svg', '--redraw'],
  ['print --daily --seed 1', '--seed'],
  ['print --solution --mini-key', '--mini-key'],
  ['print --start 1,1', '--start'],
  ['print --code 0000-FF7T-330Y --seed 1', '--seed'],
  ['print --crayon --difficulty expert', '--difficulty'],
  ['generate --crayon --difficulty expert', '--difficulty'],
  ['generate --solution -o m.pdf', '--solution'],
  ['mice small-room --timeout 9', '--timeout'],
  ['tournament --mazes small-room --programs . --paper 80', '--paper'],
  ['run --lenient', '--lenient'],
  ['virtual-printer --baud 9600', '--baud'],
])('%s is refused', async (command, word) => {
  expect(await mazebox(command)).toMatchObject({ status: 2, stderr: expect.stringContaining(word) });
});

test('a sheet whose start was moved says so beside the code', async () => {
  const cwd = folderWith();
  await mazebox('lesson 0ADD-J9JC-NB01 --start 2,2 -o l.pdf', { cwd });
  expect(execSync('pdftotext l.pdf -', { cwd, encoding: 'utf8' })).toContain('0ADD-J9JC-NB01 --start 2,2');
});
