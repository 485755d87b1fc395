import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findProgram } from '../../src/base/files.js';
import { useChromium } from '../support/chromium.js';
import { startDaemon } from '../support/daemon.js';
import { folderWith, mazebox } from '../support/mazebox.js';
import { TRUST } from '../support/sandbox.js';

// Folders as students really lay them out.

const open = useChromium();
const STEPS = '"moveForward", "turnRight", "moveForward"';
const HEADER = 'void ask(const char *line);';
const API =
  '#include <stdio.h>\nvoid ask(const char *line) { char a[9]; puts(line); fflush(stdout); fgets(a, 9, stdin); }';
const main = (include) =>
  `#include ${include}\r\nint main() { const char *s[] = {${STEPS}}; for (int i = 0; i < 3; i++) ask(s[i]); }`;
const PYTHON_API = 'def go():\n    for line in [STEPS]:\n        print(line, flush=True)\n        input()\n'.replace(
  'STEPS',
  STEPS,
);

function race(students, flags = '--json') {
  const files = Object.entries(students).flatMap(([name, own]) =>
    Object.entries(own).map(([path, text]) => [`class/${name}/${path}`, text]),
  );
  const cwd = folderWith({ 'bend.txt': '###\n.E#\nS##', ...Object.fromEntries(files) });
  const done = mazebox(`tournament --mazes bend.txt --programs class --timeout 60 ${flags}${TRUST}`, { cwd });
  return done.then((result) => Object.assign(result, { cwd }));
}

const mainsOf = (result) =>
  Object.fromEntries(result.json().map(({ mouse, main: file, found }) => [mouse, found && file]));

test('the program that speaks the protocol is found, in whichever folder it is', async () => {
  const result = await race({
    nested: {
      'main.py': 'print("plots")',
      'firmware/main.c': 'void moveForward() {}\nint main() { moveForward(); }',
      'mms/v2/solver.py': 'import API\nopen("table.txt")\nAPI.go()',
      'mms/v2/table.txt': '',
      'mms/v2/API.py': PYTHON_API,
    },
    library: { 'API.py': PYTHON_API, 'mouse.py': 'import API\ngo = API.go', 'flood.py': 'import mouse\nmouse.go()' },
    siblings: { 'lib/API.py': PYTHON_API, 'src/Main.py': 'import API\nAPI.go()', 'test_main.py': 'import Main' },
  });
  expect(mainsOf(result)).toEqual({ nested: 'mms/v2/solver.py', library: 'flood.py', siblings: 'src/Main.py' });
});

test.skipIf(!findProgram('c++'))('C++ is built as it was on Windows, and a choice of main is named', async () => {
  const own = { 'API.h': HEADER, 'API.cpp': API };
  const result = await race(
    {
      backslashes: { 'src/main.cpp': main('"..\\api\\api.h"'), 'api/API.h': HEADER, 'api/API.cpp': API },
      folders: { 'app/go.cpp': main('"API.h"'), 'include/API.h': HEADER, 'lib/API.cpp': API },
      windows: { ...own, 'main.cpp': `#include <Windows.h>\n${main('"API.h"')}` },
      included: { 'API.cpp': API, 'main.cpp': main('"API.cpp"') },
      several: {
        ...own,
        'first.cpp': '#include "API.h"\nint main() { ask("turnLeft"); }',
        'Main.cpp': main('"API.h"'),
      },
    },
    '--json -o report.html',
  );
  expect(mainsOf(result)).toEqual({
    backslashes: 'src/main.cpp',
    folders: 'app/go.cpp',
    windows: 'main.cpp',
    included: 'main.cpp',
    several: 'Main.cpp',
  });
  expect(result.stderr).toContain('several: It starts with "Main.cpp", and not "first.cpp".');
  expect(readFileSync(`${result.cwd}/report.html`, 'utf8')).toMatch(/It starts with .{5}Main\.cpp/);
  expect(readFileSync(`${result.cwd}/class/backslashes/src/main.cpp`, 'utf8')).toContain('\\');
  expect(readdirSync(`${result.cwd}/class/windows`)).toHaveLength(3);
});

test.skipIf(!findProgram('c++'))(
  'a failed build shows its first error, apart from the mice that ran and lost',
  async () => {
    const errors = Array.from({ length: 200 }, (_, i) => `int later${i} = missing;`).join('\n');
    const broken = { 'main.cpp': `void say(char *);\nint main() { say("a") return 0; }\n${errors}` };
    const { stdout, stderr, cwd } = await race({ broken, lost: { 'main.sh': 'echo turnLeft' } }, '-o report.html');
    expect(stderr).toMatch(/broken: It did not compile\.\n(.*\n)?.*main\.cpp:2:\d+: error/);
    expect(stdout).toMatch(/1\. lost +0 of 1 +2000\.0\n- +broken +not started +-\n/);
    expect(readFileSync(`${cwd}/report.html`, 'utf8')).toMatch(
      /<h2>Not started<\/h2><ul><li><b>broken<\/b>.*main\.cpp:2/s,
    );
  },
);

test("the screen's replay shows the log of a program that crashed", async () => {
  const cwd = folderWith({ 'bend.txt': '###\n.E#\nS##', 'mine.sh': 'echo moveForward; echo "<b>oh dear" >&2; exit 3' });
  await mazebox(`mice bend.txt --program mine.sh --runs 1 --save run.json${TRUST}`, { cwd });
  const page = await open((await startDaemon()).url);
  await page.choose('Play a maze', 'File', 'Open');
  await page.pick('run.json', readFileSync(`${cwd}/run.json`));
  await page.shows('It crashed (exit status 3)');
  await page.shows('<b>oh dear');
});
