import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { mazeFromCode } from '../../src/index.js';
import { mazebox } from '../support/mazebox.js';
import { expectMaze, mockBytes, serialPrinter, sheetOf } from '../support/paper.js';

// The amd64 package, unpacked. The arm64 one is installed on the virtual Pi.

const { version, dependencies, optionalDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const DEB = `dist/mazebox_${version}_amd64.deb`;
const root = mkdtempSync(join(tmpdir(), 'mazebox-deb-test-'));
const own = `${root}/usr/lib/mazebox/node_modules`;

beforeAll(() => {
  execFileSync('npm', ['run', 'deb', '--', '--arch', 'amd64'], { stdio: 'pipe' });
  execFileSync('dpkg-deb', ['--extract', DEB, root]);
});
afterAll(() => rmSync(root, { recursive: true, force: true }));

test('it is under 40 MB, and lintian finds no error', () => {
  expect(statSync(DEB).size).toBeLessThan(40e6);
  const { status, stdout } = spawnSync('lintian', ['--fail-on', 'error', DEB], { encoding: 'utf8' });
  expect([status, stdout.match(/^E: .*/gm)]).toEqual([0, null]);
});

test('with only what is in it, mazebox prints, through a serial port too, and onoff loads', async () => {
  const program = [process.execPath, `${own}/mazebox/dist/bin/mazebox.cjs`];
  const { cwd, json } = await mazebox('print maze --shape square --printer mock:out --json', { program });
  const [{ maze }] = json();
  expectMaze(sheetOf(mockBytes(`${cwd}/out`)[0]), mazeFromCode(maze.code), maze.cell);
  const { uri } = await serialPrinter();
  expect((await mazebox(['print', 'eight-ball', '--json', '--printer', uri], { program })).json()).toMatchObject([
    { state: 'printed' },
  ]);
  // The addon is for Debian 13's Node.
  const loads = spawnSync(process.execPath, ['-e', `require('${own}/onoff'); require('${own}/@jellybrick/dbus-next')`]);
  expect([loads.status, String(loads.stderr)]).toEqual([0, '']);
});

test('it has a manual page with every command, and the licence of every library and font', async () => {
  const page = String(gunzipSync(readFileSync(`${root}/usr/share/man/man1/mazebox.1.gz`))).replaceAll('\\-', '-');
  for (const name of ['run', 'print', 'virtual-printer', 'pin', 'kiosk'])
    expect(page).toContain(`Usage: mazebox ${name} `);
  const copyright = readFileSync(`${root}/usr/share/doc/mazebox/copyright`, 'utf8');
  for (const name of [
    ...Object.keys({ ...dependencies, ...optionalDependencies }),
    '@img/sharp-libvips-linux-x64',
    'epoll',
  ])
    expect(copyright).toMatch(new RegExp(`^${name} \\d.*under the licence`, 'm'));
  expect(copyright).toMatch(/The Nunito Project Authors/);
});
