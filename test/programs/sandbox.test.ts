import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { resolve } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { findProgram } from '../../src/base/files.js';
import { Child } from '../../src/programs/child.js';
import { Sandbox } from '../../src/programs/sandbox.js';
import { folderWith, launch, mazebox } from '../support/mazebox.js';
import { BEND, HAS_SANDBOX, WALK } from '../support/sandbox.js';

const TOURNAMENT = 'tournament --mazes maze --programs class --timeout 60 --json';
const classroom = (files) => folderWith({ maze: BEND, 'marks.txt': 'top secret', ...files });
const foundBy = (result) => Object.fromEntries(result.json().map(({ mouse, found }) => [mouse, found]));

describe.skipIf(!HAS_SANDBOX)('a confined program', () => {
  test("sees none of the teacher's files, the mazes, the others or the network, and with --trust sees them all", async () => {
    const server = createServer((socket) => socket.destroy());
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => server.close());
    const cwd = classroom({ 'class/honest.sh': WALK, 'class/linked/main.sh': `grep -q secret notes && { ${WALK}; }` });
    symlinkSync(`${cwd}/marks.txt`, `${cwd}/class/linked/notes`);
    // Each reaches the cheese only if its attempt succeeds.
    const attempts = {
      reads: `grep -q secret ${cwd}/marks.txt`,
      maze: `test -r ${cwd}/maze`,
      rival: `test -r ${cwd}/class/honest.sh`,
      network: `exec 3<>/dev/tcp/127.0.0.1/${server.address().port}`,
      processes: `test -d /proc/${process.pid}`,
      writes: `touch ${cwd}/left-behind`,
    };
    for (const [name, attempt] of Object.entries(attempts))
      writeFileSync(`${cwd}/class/${name}.sh`, `${attempt} && { ${WALK}; }`);
    const each = (found) => Object.fromEntries([...Object.keys(attempts), 'linked'].map((name) => [name, found]));
    expect(foundBy(await mazebox(TOURNAMENT, { cwd }))).toEqual({ ...each(0), honest: 1 });
    expect(existsSync(`${cwd}/left-behind`)).toBe(false);
    expect(foundBy(await mazebox(`${TOURNAMENT} --trust`, { cwd }))).toEqual({ ...each(1), honest: 1 });
  });

  test('is built in the sandbox too', async ({ skip }) => {
    skip(!findProgram('cc'));
    const cwd = classroom({ 'class/peek.c': '' });
    writeFileSync(`${cwd}/class/peek.c`, `#include "${cwd}/marks.txt"`);
    const { stderr } = await mazebox(TOURNAMENT, { cwd });
    expect(stderr).toMatch(/did not compile.*No such file/s);
    expect(stderr).not.toContain('secret');
  });

  test("cannot see a folder that is to be secret even among the system's files", async () => {
    const statusOf = async (secrets) => {
      const child = new Child(
        new Sandbox(secrets).run(['sh', '-c', 'ls /usr/share/* | grep -q .'], resolve('examples')),
      );
      child.streams.stdout.resume();
      return (await child.ended.finally(() => child.end()))[0];
    };
    expect([await statusOf([]), await statusOf(['/usr/share'])]).toEqual([0, 1]);
  });

  test('is held to its memory in all its processes together, to its processes and to its disk', async () => {
    const cwd = classroom({
      'class/memory.py': 'import os, time\nos.fork(); os.fork()\nheld = b"x" * 300_000_000\ntime.sleep(600)',
      'class/processes.py':
        'import os, time\nfor _ in range(400):\n    if os.fork() == 0: os.execvp("sleep", ["sleep", "600"])',
      'class/disk.sh': 'for i in 1 2 3; do head -c 50000000 /dev/zero > $i || exit 1; done',
      'class/elsewhere.sh': 'touch /file || touch /dev/file || touch /usr/file || touch /source/file',
    });
    const rows = (await mazebox(TOURNAMENT, { cwd })).json();
    const told = Object.fromEntries(rows.map(({ mouse, mazes: [{ fault, log }] }) => [mouse, `${fault} ${log}`]));
    expect(told).toEqual({
      memory: expect.stringContaining('more than 1024 MB of memory'),
      processes: expect.stringContaining('Resource temporarily unavailable'),
      disk: expect.stringContaining('No space left'),
      elsewhere: expect.stringMatching(/crashed.*(Read-only file system.*){4}/),
    });
  });

  test("has the active virtual environment's packages, and nothing else in that folder", async () => {
    const cwd = classroom({});
    execFileSync('python3', ['-m', 'venv', '--without-pip', cwd]);
    const [python] = readdirSync(`${cwd}/lib`);
    writeFileSync(`${cwd}/lib/${python}/site-packages/steps.py`, 'ALL = "moveForward turnRight moveForward".split()');
    writeFileSync(
      `${cwd}/Main.py`,
      `import os, steps\nassert not os.path.exists("${cwd}/maze")\nprint(*steps.ALL, sep="\\n")`,
    );
    const result = await mazebox('mice maze --program Main.py --runs 1 --timeout 60 --json', { cwd });
    expect([result.stderr, foundBy(result)]).toEqual(['', { 'Main.py': 1 }]);
  });

  test('is what mice --program starts for a file, a folder or a command, unless that is trusted', async () => {
    const cwd = classroom({ 'one.sh': '', 'two/main.sh': '', 'my own/three.sh': '' });
    for (const file of ['one.sh', 'two/main.sh', 'my own/three.sh'])
      writeFileSync(
        `${cwd}/${file}`,
        `test -e ${cwd}/maze || test -e marks.txt || test -e ../marks.txt || { ${WALK}; }`,
      );
    const commands = [
      'sh one.sh',
      `sh ${cwd}/one.sh`,
      'cd two && sh main.sh',
      `sh "${cwd}/my own/three.sh"`,
      'sh o*.sh',
    ];
    const found = async (programs, ...flags) => {
      const named = programs.flatMap((each) => ['--program', each]);
      const result = await mazebox(['mice', 'maze', '--runs', 1, '--timeout', 60, '--json', ...flags, ...named], {
        cwd,
      });
      return Object.values(foundBy(result));
    };
    expect(await found(['one.sh', 'two', ...commands])).toEqual(Array(7).fill(1));
    expect(await found(commands, '--trust')).toEqual(Array(5).fill(0));
  });

  test('that is a command has the API beside its file, and is told why another file is missing', async () => {
    const api = 'def walk(): print("moveForward", "turnRight", "moveForward", sep="\\n")';
    const cwd = classroom({
      'API.py': api,
      'a.py': 'import API\nAPI.walk()',
      'b.py': 'import helper',
      'helper.py': '',
    });
    const programs = ['--program', 'python3 -u a.py', '--program', 'python3 b.py', '--program', 'python3 -m a'];
    const result = await mazebox(['mice', 'maze', '--runs', 1, '--timeout', 60, '--json', ...programs], { cwd });
    expect(Object.values(foundBy(result))).toEqual([1, 0, 1]);
    expect(result.stderr).toMatch(/No module named 'helper'.*only the files and folders that it names/s);
  });

  test("in Java has a heap that fits the sandbox's memory", async ({ skip }) => {
    skip(!findProgram('java'));
    const main = 'System.err.println("heap " + (Runtime.getRuntime().maxMemory() >> 20));';
    const cwd = classroom({ 'class/Main.java': `class Main { public static void main(String[] a) { ${main} } }` });
    const [{ mazes }] = (await mazebox(TOURNAMENT, { cwd })).json();
    expect(mazes[0].log).toEqual([expect.stringMatching(/^heap [45]\d\d$/)]);
  });

  test('ends with all its children when mazebox is killed, however they hide', async () => {
    const mark = `${process.pid}.5`;
    const count = () =>
      readdirSync('/proc').filter((pid) => {
        try {
          return readFileSync(`/proc/${pid}/cmdline`, 'utf8') === `sleep\0${mark}\0`;
        } catch {
          return false;
        }
      }).length;
    const cwd = classroom({ 'class/a.sh': `env -i setsid sleep ${mark} & sleep ${mark}` });
    const run = launch(TOURNAMENT.split(' '), { cwd, env: { TMPDIR: cwd } });
    await expect.poll(count).toBe(2);
    run.child.kill('SIGKILL');
    await expect.poll(count).toBe(0);
  });
});

test.each([
  ['is missing', { PATH: '/no-programs' }, '', /sandbox.*bubblewrap.*--trust/],
  ['is forbidden by AppArmor', {}, 'setting up uid map: Permission denied', /apparmor_parser -r|only on Linux/],
  [
    'is forbidden by the kernel',
    {},
    'No permissions to create new namespace',
    /sandbox.*(No permissions.*user namespaces|only on Linux).*--trust/,
  ],
])('where bubblewrap %s, no program is started and the way out is named', async (_, env, error, says) => {
  const bwrap = `#!/bin/sh\necho "bwrap: ${error}" >&2; exit 1`;
  const cwd = classroom({ 'class/a.sh': WALK, 'bin/bwrap': bwrap });
  for (const command of [TOURNAMENT, 'mice maze --program class/a.sh', 'mice maze --program true'])
    expect(await mazebox(command, { cwd, env })).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(says),
    });
});
