import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { request } from 'node:http';
import { afterEach, expect, test, vi } from 'vitest';
import { OwnerAuth } from '../../src/http/owner-auth.js';
import { ownerRoutes } from '../../src/http/owner-routes.js';
import { wifiRoutes } from '../../src/http/wifi-routes.js';
import { readPin } from '../../src/store/pin.js';
import { spawnDaemon, spawnDaemonWith, startDaemon } from '../support/daemon.js';
import { folderWith, mazebox } from '../support/mazebox.js';
import { ask, ownerOf, pinOf } from '../support/owner.js';

const ROUTES = [...ownerRoutes({}), ...wifiRoutes({})].map(([method, path]) => [method, path.slice('/api/'.length)]);
const logIn = (daemon, pin) => ask(daemon, 'POST', 'owner/login', { pin });

afterEach(() => vi.useRealTimers());

test('each box has a PIN of its own, which only its user can read, and a reset ends the old one and its logins', async () => {
  const daemon = await startDaemon();
  const owner = await ownerOf(daemon);
  expect((await mazebox('pin', { cwd: daemon.cwd })).stdout).toBe(`${owner.pin}\n`);
  expect(owner.pin).toMatch(/^\d{6}$/);
  expect(new Set([1, 2, 3].map(() => readPin(folderWith()).pin)).size).toBeGreaterThan(1);
  expect(statSync(`${daemon.cwd}/mazebox/pin.json`).mode & 0o777).toBe(0o600);
  const fresh = (await mazebox('pin --reset', { cwd: daemon.cwd })).stdout.trim();
  expect((await owner.call('GET', 'settings')).status).toBe(401);
  expect([(await logIn(daemon, owner.pin)).status, (await logIn(daemon, fresh)).status]).toEqual([401, 200]);
});

test("every route needs the owner's login, and the token for printing is another thing", async () => {
  const daemon = await spawnDaemon([], { env: { MAZEBOX_TOKEN: 'for-printing' } });
  const owner = await ownerOf(daemon);
  expect(ROUTES.length).toBeGreaterThan(12);
  for (const [method, path] of ROUTES) {
    for (const Authorization of ['', 'Bearer for-printing', `Bearer ${owner.pin}`]) {
      if (path !== 'owner/login')
        expect((await ask(daemon, method, path, undefined, { Authorization })).body.reason, path).toBe('login');
    }
  }
  expect((await owner.save({ receipt: { heading: 'Ours' } })).status).toBe(200);
  expect((await owner.post('test-page')).body).toMatchObject({ module: 'test-page', state: 'printed' });
  expect((await owner.call('POST', 'press')).body.reason).toBe('token');
  await owner.post('logout');
  expect((await owner.call('GET', 'settings')).status).toBe(401);
});

test("no other site's page can use any of the routes, even with a login", async () => {
  const daemon = await startDaemon();
  const { token } = await ownerOf(daemon);
  for (const [method, path] of ROUTES) {
    for (const foreign of [{ Origin: 'http://other.test' }, { Host: 'other.test' }]) {
      const headers = { ...foreign, Authorization: `Bearer ${token}` };
      const [response] = await once(request(`${daemon.url}/api/${path}`, { method, headers }).end(), 'response');
      expect(response.resume().statusCode, path).toBe(403);
    }
  }
});

test('guessing is stopped after five tries, however many come at once, and a restart does not help', async () => {
  const daemon = await spawnDaemon();
  const pin = pinOf(daemon);
  const answers = await Promise.all(Array.from({ length: 20 }, (_, i) => logIn(daemon, [i, null, {}, [pin]][i % 4])));
  expect(answers.map(({ status }) => status).sort()).toEqual([...Array(5).fill(401), ...Array(15).fill(429)]);
  daemon.child.kill('SIGKILL');
  await daemon.ended;
  expect(() => new OwnerAuth(`${daemon.cwd}/mazebox`).logIn(pin, 'here', false)).toThrow(/Try again in \d+ seconds/);
});

/** The seconds that each of some wrong guesses has to wait. */
function waits(auth, origin, count) {
  return Array.from({ length: count }, () => {
    for (let waited = 0; ; waited++, vi.advanceTimersByTime(1000)) {
      try {
        auth.logIn('0', origin, false);
      } catch ({ status }) {
        if (status === 401) return waited;
      }
    }
  });
}

test('at the display the wait stays half a minute; from the network it grows; and neither keeps the other out', () => {
  vi.useFakeTimers();
  const state = folderWith();
  const auth = new OwnerAuth(state);
  const { pin } = readPin(state);
  expect(waits(auth, 'elsewhere', 12)).toEqual([0, 0, 0, 0, 0, 30, 60, 120, 240, 480, 600, 600]);
  expect(auth.logIn(pin, 'here', true).idle_seconds).toBe(120);
  expect(waits(auth, 'here', 9)).toEqual([0, 0, 0, 0, 0, 30, 30, 30, 30]);
  // A Pi's clock is often set back at a start.
  vi.setSystemTime(Date.now() - 86_400_000);
  expect(waits(auth, 'here', 1)).toEqual([30]);
  vi.advanceTimersByTime(30_000);
  auth.logIn(pin, 'here', true);
  expect(waits(auth, 'here', 2)).toEqual([0, 0]);
});

test('a login ends when it is left alone, sooner on the kiosk, and after eight hours in any case', () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  const state = folderWith();
  const auth = new OwnerAuth(state);
  const [kiosk, phone, busy] = [true, false, false].map((each) => auth.logIn(readPin(state).pin, 'here', each).token);
  const after = (minutes, token) => () => {
    vi.advanceTimersByTime(minutes * 60_000);
    auth.requireLogin(token);
  };
  after(1.9, kiosk)();
  expect(after(2.1, kiosk)).toThrow(/Log in/);
  after(10, busy)();
  expect(after(2, phone)).toThrow(/Log in/);
  for (let i = 0; i < 46; i++) after(10, busy)();
  expect(after(10, busy)).toThrow(/Log in/);
});

test('the PIN can be changed by whoever knows it, which ends the other logins', async () => {
  const daemon = await startDaemon();
  const owner = await ownerOf(daemon);
  const other = await ownerOf(daemon);
  const change = async (old, pin) => (await owner.post('pin', { old, pin })).status;
  expect([await change('1', '24681357'), await change(owner.pin, '123'), await change(owner.pin, '24681357')]).toEqual([
    401, 400, 200,
  ]);
  expect([
    pinOf(daemon),
    (await owner.call('GET', 'settings')).status,
    (await other.call('GET', 'settings')).status,
  ]).toEqual(['24681357', 200, 401]);
});

test('no PIN or token shows in the log, the journal, a backup, a check or any answer', async () => {
  const daemon = await spawnDaemonWith('log_level = "debug"\n[server]\ntoken = "for-printing"');
  const owner = await ownerOf(daemon);
  await logIn(daemon, '918273645');
  await owner.post('pin', { old: owner.pin, pin: '564738291' });
  await owner.save({ receipt: { heading: 'Ours' } });
  await daemon.endOf(await daemon.press({}, { Authorization: 'Bearer for-printing' }));
  const state = `${daemon.cwd}/mazebox`;
  const paths = [
    'status',
    'receipts',
    'modules',
    'printer',
    ...ROUTES.flatMap(([method, path]) => (method === 'GET' ? path : [])),
  ];
  const texts = [
    daemon.stdout,
    daemon.stderr,
    (await mazebox('run --check', { cwd: daemon.cwd })).stdout,
    ...readdirSync(state).flatMap((name) =>
      /^(?!pin).*\.json/.test(name) ? readFileSync(`${state}/${name}`, 'utf8') : [],
    ),
    ...(await Promise.all(paths.map(async (path) => JSON.stringify(await owner.get(path))))),
  ];
  expect(texts.join()).toContain('Ours');
  expect(texts.join()).not.toMatch(new RegExp(`for-printing|918273645|564738291|\\b${owner.pin}\\b|${owner.token}`));
});

test('a PIN of version 1 opens', () => {
  const state = folderWith({ 'pin.json': readFileSync('test/fixtures/pin-v1.json') });
  expect(readPin(state)).toEqual({ pin: '135790', tries: { elsewhere: { wrong: 7, last: 1_790_000_000_000 } } });
});
