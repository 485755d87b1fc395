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

  test('is what mice --program starts for a file or a folder, while a command runs as typed', async () => {
    const cwd = classroom({ 'one.sh': '', 'two/main.sh': '' });
    for (const file of ['one.sh', 'two/main.sh'])
      writeFileSync(`${cwd}/${file}`, `test -e ${cwd}/maze || { ${WALK}; }`);
    const programs = ['one.sh', 'two', 'sh one.sh'].flatMap((each) => ['--program', each]);
    const result = await mazebox(['mice', 'maze', '--runs', 1, '--timeout', 60, '--json', ...programs], { cwd });
    expect(foundBy(result)).toEqual({ 'one.sh': 1, two: 1, 'sh one.sh': 0 });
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
  ['is missing', { PATH: '/no-programs' }, /sandbox.*bubblewrap.*--trust/],
  ['is forbidden by the kernel', {}, /sandbox.*(No permissions.*user namespaces|only on Linux).*--trust/],
])('where bubblewrap %s, no program is started and the way out is named', async (_, env, says) => {
  const bwrap = '#!/bin/sh\necho "bwrap: No permissions to create new namespace" >&2; exit 1';
  const cwd = classroom({ 'class/a.sh': WALK, 'bin/bwrap': bwrap });
  for (const command of [TOURNAMENT, 'mice maze --program class/a.sh'])
    expect(await mazebox(command, { cwd, env })).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(says),
    });
});
