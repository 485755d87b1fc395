import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findProgram } from '../../src/base/files.js';
import { useChromium } from '../support/chromium.js';
import { startDaemon } from '../support/daemon.js';
import { folderWith, launch, mazebox } from '../support/mazebox.js';
import { TRUST, WALK } from '../support/sandbox.js';

const open = useChromium();
const MAZES = { 'mazes/bend.txt': '###\n.E#\nS##', 'mazes/far.txt': '...\n.E#\nS##' };
const ODD = '-$(touch hit) <img src=x onerror=alert(1)> "Zoë"';

function tournament(cwd, flags, env = {}) {
  return mazebox(`tournament --mazes mazes --programs class --timeout 60 ${flags}${TRUST}`, { cwd, env });
}

test('each kind of program is started, in a copy of its own with a bare environment', async () => {
  const cwd = folderWith({
    ...MAZES,
    'tmp/.keep': '',
    [`class/${ODD}.sh`]: WALK,
    'class/API.py': 'def ask(line):\n    print(line, flush=True)\n    return input()\n',
    'class/api-user.py': 'import API\nfor line in ["moveForward", "turnRight", "moveForward"]:\n    API.ask(line)\n',
    'class/bang': `#!/bin/sh\n${WALK}`,
    'class/left-paw.mjs': readFileSync('examples/mice/left-paw.mjs'),
    'class/nested/inner/main.sh': `[ -z "$SECRET" ] && [ ! -e been ] || exit 1; touch been; ${WALK}`,
    'class/nested/inner/helper.sh': 'exit 1',
    'class/told/notes.txt': 'mazebox-run: sh odd.mouse\r\n',
    'class/told/odd.mouse': WALK,
    'class/unclear/essay.txt': 'Mice are small.',
    'class/unknown': '#!/no/such/language\n',
    'class/list.txt': 'A class list',
  });
  const result = await tournament(cwd, '--json --mouse nosy', { SECRET: 'kept', TMPDIR: `${cwd}/tmp` });
  const rows = result.json();
  expect(Object.fromEntries(rows.map(({ mouse, place, found }) => [mouse, [place, found]]))).toEqual({
    ...Object.fromEntries([ODD, 'api-user', 'bang', 'nested', 'told', 'nosy'].map((name) => [name, [1, 2]])),
    'left-paw': [7, 2],
    unclear: [8, 0],
    unknown: [8, 0],
  });
  expect(rows[0].mazes[0]).toEqual({ maze: 'bend.txt', found: true, cells: 2, turns: 1, score: 3.3 });
  expect(result.stderr).toMatch(/"list.txt" is passed over.*unclear: Nothing says how/s);
  expect(result.stderr).toMatch(/could not be started.*\/no\/such\/language/s);
  expect([readdirSync(`${cwd}/tmp`), existsSync(`${cwd}/hit`), existsSync(`${cwd}/class/nested/inner/been`)]).toEqual([
    ['.keep'],
    false,
    false,
  ]);
});

const STEPS = '"moveForward", "turnRight", "moveForward"';
const C = {
  'API.h': 'void ask(const char *line);',
  'API.c':
    '#include <stdio.h>\nvoid ask(const char *line) { char a[9]; puts(line); fflush(stdout); fgets(a, 9, stdin); }',
  'Main.c': `#include "API.h"\nint main() { const char *s[] = {${STEPS}}; for (int i = 0; i < 3; i++) ask(s[i]); }`,
};
const JAVA = {
  'README.md': 'My mouse',
  'pictures/maze.txt': '',
  'src/API.java': 'package club;\nclass API { static void ask(String line) { System.out.println(line); } }',
  'src/Main.java': `package club;\nclass Main { public static void main(String[] a) { for (String s : new String[] {${STEPS}}) API.ask(s); } }`,
};

test.for([
  ['cc', C],
  ['c++', Object.fromEntries(Object.entries(C).map(([name, text]) => [name.replace(/\.c$/, '.cpp'), text]))],
  ['javac', JAVA],
])('a project is built with %s', async ([compiler, files], { skip }) => {
  skip(!findProgram(compiler));
  const project = Object.entries(files).map(([name, text]) => [`class/project/${name}`, text]);
  const result = await tournament(folderWith({ ...MAZES, ...Object.fromEntries(project) }), '--json');
  expect(result.json()).toMatchObject([{ mouse: 'project', found: 2 }]);
});

test('names and logs stay text in the CSV and the page, and the daemon prints the leaderboard', async () => {
  const cwd = folderWith({
    ...MAZES,
    [`class/${ODD}.sh`]: WALK,
    'class/=lost.sh': 'echo "<script>x</script>" >&2; exit 1',
  });
  const daemon = await startDaemon([], cwd);
  const { stdout, status } = await tournament(cwd, '--csv -o results.html --print');
  expect(status).toBe(0);
  expect(stdout.split('\n').slice(1, 3)).toEqual([
    `1,"'${ODD.replaceAll('"', '""')}",2,6.6,2,1,3.3,2,1,3.3,,yes,"'${ODD.replaceAll('"', '""')}.sh"`,
    expect.stringMatching(/^2,"'=lost",0,4000,,,2000,,,2000,It crashed/),
  ]);
  expect((await daemon.get('receipts'))[0]).toMatchObject({ module: 'leaderboard', state: 'printed' });

  const page = await open(daemon.url, { bypassCSP: true });
  await page.setContent(readFileSync(`${cwd}/results.html`, 'utf8'));
  expect(await page.locator('h2').allTextContents()).toEqual([`1. ${ODD}`, '2. =lost']);
  expect(await page.locator('pre').first().textContent()).toBe('<script>x</script>');
  expect(
    await page
      .locator('.trail')
      .first()
      .evaluate((path) => path.getTotalLength()),
  ).toBe(2);
  expect(await page.violations()).toEqual([]);
});

test('on A4 the page has a column for each of eight mazes, and breaks no score or heading', async () => {
  const mazes = Array.from({ length: 8 }, (_, i) => [`mazes/championship_final_${i}.txt`, MAZES['mazes/bend.txt']]);
  const cwd = folderWith({ ...Object.fromEntries(mazes), [`class/${'long'.repeat(12)}.sh`]: 'exit 1' });
  await tournament(cwd, '-o results.html');
  // The width of A4 inside margins of 10 mm.
  const page = await open('about:blank', { viewport: { width: 718, height: 1000 } });
  await page.emulateMedia({ media: 'print' });
  await page.setContent(readFileSync(`${cwd}/results.html`, 'utf8'));
  const onOneLine = await page.locator('td, th').evaluateAll((cells) =>
    cells.flatMap((cell) => {
      const range = document.createRange();
      range.selectNodeContents(cell);
      const tops = new Set([...range.getClientRects()].map(({ top }) => top));
      return tops.size === 1 && cell.getBoundingClientRect().right <= innerWidth ? [cell.textContent.trim()] : [];
    }),
  );
  expect(onOneLine).toEqual(expect.arrayContaining(['Place', 'Found', 'Score', '16000.0']));
  expect(onOneLine.filter((text) => text === 'lost')).toHaveLength(8);
});

test.each([
  ['--mazes class --programs class', 'a.sh: '],
  ['--mazes mazes --programs mazes', 'no program in'],
  ['--mazes mazes --programs class -o class/a.sh', 'ends in .html'],
])('%s is refused', async (flags, words) => {
  const result = await mazebox(`tournament ${flags}`, { cwd: folderWith({ ...MAZES, 'class/a.sh': WALK }) });
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
});

test('--watch shows the run with its markings, beside a built-in mouse, and steps back and forth', async () => {
  const program = `echo moveForward; read a; echo setColor 0 0 r; echo turnRight; read a; echo moveForward; read a`;
  const run = launch(['mice', 'mazes/bend.txt', '--program', program, '--watch', '--timeout', 60], {
    cwd: folderWith(MAZES),
    env: { BROWSER: 'true' },
  });
  await expect.poll(() => run.stderr).toContain('Watch it at');
  const page = await open(/http\S+/.exec(run.stderr)[0], { viewport: { width: 480, height: 320 } });
  const standings = () => page.locator('.standing').allTextContents();
  const isRed = () =>
    page
      .locator('canvas')
      .first()
      .evaluate((canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        return data.some((red, i) => i % 4 === 0 && red > 240 && data[i + 1] < 170);
      });
  await page.shows('2 cells, 1 turn, score 3.3');
  for (const [button, words, red] of [
    ['Step back', '1 cell, 1 turn', true],
    ['Step back', '1 cell, 0 turns', true],
    ['Step back', '0 cells, 0 turns', false],
    ['Step', '1 cell, 0 turns', true],
  ]) {
    await page.choose(button);
    await expect.poll(async () => [await standings(), await isRed()]).toEqual([[words], red]);
  }
  await page.choose('Add mouse', 'Step');
  await expect.poll(standings).toEqual(['1 cell, 1 turn', '1 time unit']);
  await page.choose('Step back');
  await expect.poll(standings).toEqual(['1 cell, 0 turns', '0 time units']);
  expect(await page.violations()).toEqual([]);
});

test("a saved run opens on a box's screen", async () => {
  const cwd = folderWith(MAZES);
  await mazebox(['mice', 'mazes/bend.txt', '--program', 'echo turnLeft', '--save', 'run.json', '--timeout', 60], {
    cwd,
  });
  const page = await open((await startDaemon()).url);
  await page.choose('Open');
  await page.pick('run.json', readFileSync(`${cwd}/run.json`));
  await page.shows('It ended before it reached the cheese');
  expect(await page.locator('.runners b').allTextContents()).toEqual(['echo turnLeft']);
});

test('a lone file that does not compile is listed as not started, with its first error', async () => {
  const cwd = folderWith({
    ...MAZES,
    'class/fine.sh': WALK,
    'class/snake.py': 'x = 1\nif x = 2:\n  pass\n',
    'class/script.js': 'const fs = require("node:fs");\nlet = = 2;\n',
    ...(findProgram('javac') && { 'class/cup.java': 'public class Main {\n  int x = ;\n}\n' }),
  });
  const { stdout } = await tournament(cwd, '-o out.html');
  expect(stdout).toMatch(/1\. fine +2 of 2/);
  const page = readFileSync(`${cwd}/out.html`, 'utf8');
  const unstarted = Object.fromEntries(
    [...page.matchAll(/<li><b>(\w+)<\/b>(.*?)(?=<li>|<\/ul>)/gs)].map(([, name, text]) => [name, text]),
  );
  expect(unstarted).toEqual({
    snake: expect.stringMatching(/line 2.*SyntaxError/s),
    script: expect.stringMatching(/script\.js:2.*SyntaxError/s),
    ...(findProgram('javac') && { cup: expect.stringMatching(/cup\.java:2: error/) }),
  });
});
