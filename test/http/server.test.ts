import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { request } from 'node:http';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { loadConfig } from '../../src/config/load.js';
import { hostOf, phonesOf } from '../../src/config/phones.js';
import { authorize, requireOwnSite } from '../../src/http/access.js';
import { publicRoutes } from '../../src/http/public-routes.js';
import { requiredToken } from '../../src/store/token.js';
import { daemonWith, startDaemon } from '../support/daemon.js';
import { folderWith, mazebox } from '../support/mazebox.js';

/** Unlike fetch, this sends a Host and a path just as they are given. */
async function raw(url, path, options = {}) {
  const call = request(url, { path, ...options }).end();
  onTestFinished(() => void call.destroy());
  return (await once(call, 'response'))[0];
}

test('a press gives its receipt, which is listed newest first with its picture', async () => {
  const daemon = await startDaemon();
  const first = await daemon.print({ module: 'eight-ball' });
  const second = await daemon.print({ module: 'maze', difficulty: 'expert', seed: 4 });
  expect(second).toMatchObject({
    module: 'maze',
    state: 'printed',
    width: 384,
    maze: { label: 'EXPERT', shape: 'square', cell: 19 },
  });
  expect(await daemon.get('receipts')).toEqual([second, first]);
  const picture = await (await fetch(`${daemon.url}/api/receipts/${second.id}.png`)).arrayBuffer();
  expect(await sharp(picture).metadata()).toMatchObject({ width: 384, height: second.height });
});

test('events tell of the press, the receipt and the printer', async () => {
  const daemon = await startDaemon();
  let heard = '';
  (await raw(daemon.url, '/api/events'))
    .on('error', () => {})
    .on('data', (text) => {
      heard += text;
    });
  await daemon.print();
  await expect
    .poll(() => heard)
    .toMatch(
      /event: printer\n.*event: press\n.*"accepted":true.*"state":"waiting".*"state":"printing".*"state":"printed"/s,
    );
});

test('a bad request gets its cause, and leaves no receipt', async () => {
  const daemon = await startDaemon();
  for (const [body, message] of [
    [{ module: 'joke' }, /no module called "joke"/],
    [{ difficulty: 7 }, /difficulty is wrong/],
    [{ dificulty: 1 }, /Did you mean "difficulty"/],
    [{ code: '648P-J6KD-MX04' }, /typo/],
    [{ seed: 'x' }, /seed is wrong/],
    [{ mask: '/etc/passwd' }, /cannot be a mask/],
    [[1], /JSON object/],
  ]) {
    expect(await daemon.press(body)).toMatchObject({ status: 400, message: expect.stringMatching(message) });
  }
  expect((await daemon.press({ maze: '#'.repeat(2 ** 20) })).status).toBe(413);
  expect(await daemon.get('receipts')).toEqual([]);
  const paths = ['/api/press', '/api/receipts/none', '/api/receipts/none.png', '/../package.json', '/api/mazes/%E0'];
  expect(await Promise.all(paths.map(async (path) => (await raw(daemon.url, path)).statusCode))).toEqual([
    405, 404, 404, 404, 400,
  ]);
});

test("another site's page cannot print, by its Origin or by a name pointed at the box", async () => {
  const { url, get } = await startDaemon();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const post = async (headers) => (await raw(url, '/api/press', { method: 'POST', headers })).statusCode;
  for (const headers of [
    { origin: 'https://example.org' },
    { origin: 'null' },
    { origin: 'http://127.0.0.1:1' },
    { host: 'example.org' },
    { host: 'example.org', origin: 'http://example.org' },
  ]) {
    expect(await post(headers)).toBe(403);
  }
  expect(await get('receipts')).toEqual([]);
  expect(await post({ origin: url })).toBe(202);
});

test('with a token, looking is free and printing is not', async () => {
  const daemon = await daemonWith('[server]\ntoken = "open-sesame"');
  expect([
    (await daemon.press()).status,
    (await daemon.press({}, { authorization: 'Bearer open-barley' })).status,
  ]).toEqual([401, 401]);
  expect((await daemon.press({}, { authorization: 'Bearer open-sesame' })).status).toBe(202);
  expect((await mazebox('print', { cwd: daemon.cwd })).status).toBe(0);
});

test('opened to the network it makes a token and keeps it, and answers to addresses but not to strange names', async () => {
  const state = folderWith({ 'c.toml': '' });
  const config = loadConfig({ config: `${state}/c.toml`, state, host: '0.0.0.0' }, {});
  const token = requiredToken(config, { info: () => {} });
  expect([
    requiredToken(config, { info: () => {} }),
    readFileSync(`${state}/token`, 'utf8'),
    statSync(`${state}/token`).mode & 0o007,
  ]).toEqual([token, `${token}\n`, 0]);
  const visit = async (method, host) => {
    const request = { method, headers: { host }, socket: { remoteAddress: host.split(':')[0] } };
    const policy = { host: '0.0.0.0', token: () => token, names: [], phones: () => phonesOf(config) };
    requireOwnSite(request, policy);
    await authorize(request, policy, method === 'GET' ? 'viewer' : 'presser');
  };
  await expect(visit('GET', '192.0.2.7:8420')).resolves.toBeUndefined();
  await expect(visit('POST', '127.0.0.1:8420')).rejects.toThrow(/token/);
  await expect(visit('GET', 'example.org')).rejects.toThrow(/does not go by this name/);
});

test('event streams are limited', async () => {
  const { url } = await startDaemon();
  const streams = await Promise.all(Array.from({ length: 33 }, () => raw(url, '/api/events')));
  expect(
    streams
      .map((stream) => stream.on('error', () => {}).statusCode)
      .sort()
      .slice(-2),
  ).toEqual([200, 503]);
});

test("only the files in the owner's folder are served", async () => {
  const daemon = await daemonWith('[screen]\nmazes = "mine"', [], { 'mine/año 1.txt': 'S.E', 'mine/.secret': '' });
  expect(await daemon.get('mazes')).toEqual(['año 1.txt']);
  expect(await (await fetch(`${daemon.url}/api/mazes/año 1.txt`)).text()).toBe('S.E');
  for (const name of ['.secret', '..%2Fmazebox.toml'])
    expect((await raw(daemon.url, `/api/mazes/${name}`)).statusCode).toBe(404);
});

test('stalled uploads are limited, keep no press out, and leave no error in the log', async () => {
  const daemon = await startDaemon();
  const refused = [];
  const uploads = Array.from({ length: 40 }, () => {
    const call = request(`${daemon.url}/api/press`, { method: 'POST', headers: { 'content-length': 1e6 } });
    call.on('response', ({ statusCode }) => refused.push(statusCode)).on('error', () => {});
    call.write('{"maze":"');
    return call;
  });
  await expect.poll(() => refused).toEqual(Array(36).fill(503));
  expect((await daemon.print()).state).toBe('printed');
  for (const call of uploads) call.destroy();
  await expect.poll(async () => (await daemon.press({ mask: 'x'.repeat(1e5) })).status).toBe(400);
  expect(daemon.stdout).not.toContain('"level":"error"');
});

test.each([
  ['', '127.0.0.1', ['closed', 'closed', 'closed']],
  ['phones = "owner"', '0.0.0.0', ['yes', 'owner-only', 'owner-only']],
  ['phones = "screen"', '0.0.0.0', ['yes', 'yes', 'no-printing']],
  ['phones = "print"', '0.0.0.0', ['yes', 'yes', 'yes']],
  ['host = "0.0.0.0"\ntoken = "for-printing"', '0.0.0.0', ['yes', 'yes', 'token']],
  ['host = "192.0.2.1"\ntoken = "for-printing"\nphones = "owner"', '192.0.2.1', ['yes', 'owner-only', 'owner-only']],
])(
  "with %j it listens on %s, and a phone's answers for the owner's page, the screen and a press are %j",
  async (toml, host, answers) => {
    const config = loadConfig({ config: `${folderWith({ 'c.toml': `[server]\n${toml}` })}/c.toml` }, {});
    const access = { token: () => config.server.token, phones: () => phonesOf(config) };
    const answer = (remoteAddress, caller, headers = {}) =>
      authorize({ headers, socket: { remoteAddress } }, access, caller).then(
        () => 'yes',
        ({ reason }) => reason,
      );
    const got = await Promise.all(['anyone', 'viewer', 'presser'].map((caller) => answer('::ffff:192.0.2.7', caller)));
    expect([hostOf(config), got, await answer('::ffff:127.0.0.1', 'viewer')]).toEqual([host, answers, 'yes']);
    // A program with the token is no phone.
    if (config.server.token)
      expect(await answer('192.0.2.7', 'presser', { authorization: 'Bearer for-printing' })).toBe('yes');
  },
);

test('the public routes are for viewers, but for the two that print', () => {
  const others = publicRoutes({}).filter(([method, , caller]) => method !== 'GET' || caller !== 'viewer');
  expect(others.map((route) => route.slice(0, 3).join(' '))).toEqual([
    'POST /api/press presser',
    'POST /api/command command',
  ]);
});
