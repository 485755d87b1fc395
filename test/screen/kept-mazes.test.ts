import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { mazeFromCode, solve } from '../../src/index.js';
import { useChromium } from '../support/chromium.js';
import { daemonWith, startDaemon } from '../support/daemon.js';
import { arrowFor, movesOf } from '../support/mazes.js';

const open = useChromium();
const CODE = '648P-J6KD-MX03';
const maze = mazeFromCode(CODE);
const hashOf = (page) => new URL(page.url()).hash;
const title = (page) => page.locator('.maze-name').textContent();

/** The place on the page between the first two cells of the way through. */
async function firstStep(page) {
  const [[ax, ay], [bx, by]] = solve(maze).path.map((cell) => maze.grid.centre(cell));
  return (await page.placer(maze))([(ax + bx) / 2, (ay + by) / 2]);
}

/** Walls up the first step of the way through. */
async function draw(page) {
  await page.choose('File', 'Edit');
  await page.shows('The shortest way');
  await page.stroke(await firstStep(page));
  await page.shows('There is no way through yet.');
}

async function isInOpen(page, name) {
  await page.choose('Open', name);
  await page.shows('This maze has no way through.');
  expect(await title(page)).toBe(name);
}

test('a drawing has a name of its own, which is its title and its file, and it outlasts a reload', async () => {
  const page = await open(`${(await startDaemon()).url}/#${CODE}`);
  await draw(page);
  expect(await title(page)).toBe('My maze');
  await page.getByLabel('Name').fill('<b>Dragon</b> lair');
  await page.reload();
  await page.shows('There is no way through yet.');
  expect(await title(page)).toBe('<b>Dragon</b> lair');
  const download = page.waitForEvent('download');
  await page.choose('File', 'Save', /^JSON/);
  expect((await download).suggestedFilename()).toBe('b-Dragon-b-lair.json');
});

test.each([
  ['Back', (page) => page.goBack()],
  ['File > New', (page) => page.choose('File', 'New', 'Make it')],
  ['Home', (page) => page.choose('Home')],
])('a drawing outlasts %s, and the screen says where it is', { tags: 'long' }, async (_, leave) => {
  const daemon = await startDaemon();
  await daemon.print({ code: CODE });
  const page = await open(`${daemon.url}/#${CODE}`);
  await draw(page);
  await leave(page);
  await page.shows('My maze is kept under Open.');
  if (hashOf(page)) await page.choose('Home');
  await page.choose('Play this maze', 'File');
  await isInOpen(page, 'My maze');
});

test('a drawing outlasts the idle time of the kiosk', async () => {
  const daemon = await daemonWith('[screen]\nidle_seconds = 4');
  const page = await open(`${daemon.url}/?kiosk=1#${CODE}`);
  await draw(page);
  await page.button('Code').waitFor();
  await page.reload();
  await isInOpen(page, 'My maze');
});

test('a browser that stores nothing still has the drawing until the page goes, and asks before that', async () => {
  const full = 'IDBObjectStore.prototype.put = () => { throw new Error("full"); }';
  const page = await open(`${(await startDaemon()).url}/#${CODE}`, {}, full);
  await draw(page);
  await page.choose('Home');
  await page.shows('only until this page is closed');
  await isInOpen(page, 'My maze');
  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).accept();
});

/** Reads the browser's database as any other program would. */
const storedNames = (page) =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise((onsuccess) => Object.assign(request, { onsuccess })).then(() => request.result);
    const all = await result(
      (await result(indexedDB.open('mazebox'))).transaction('kept').objectStore('kept').getAll(),
    );
    return all
      .filter(({ name }) => name)
      .sort((a, b) => b.at - a.at)
      .map(({ name }) => name.replace(/[⟦⟧]/g, ''));
  });
const withStore = (mazes) =>
  `localStorage.setItem('mazebox.kept', ${JSON.stringify(JSON.stringify({ version: 1, mazes }))})`;
const [SHUT_IN, ROOM] = JSON.parse(readFileSync('test/fixtures/kept-mazes-v1.json', 'utf8')).mazes;

test('a blank page is not kept, and another file pushes out the oldest file, never a drawing', async () => {
  const files = Array.from({ length: 30 }, (_, i) => ({ ...ROOM, id: `f${i}`, name: `file ${i}` }));
  const page = await open(`${(await startDaemon()).url}/#${CODE}`, {}, withStore([...files, SHUT_IN]));
  await page.choose('File', 'Blank page', 'Done', 'File', 'Open');
  await page.pick('new.txt', '#####\n#S.E#\n#####');
  await page.shows('new.txt');
  await expect
    .poll(() => storedNames(page))
    .toEqual(['new.txt', ...files.slice(0, -1).map(({ name }) => name), 'Shut in']);
});

test('mazes of an earlier version keep their order, however long it takes to move them', async () => {
  const names = ['First', 'Second', 'Third'];
  const slow = '{ let now = Date.now(); Date.now = () => (now += 5); }';
  const stored = withStore(names.map((name) => ({ ...SHUT_IN, id: name, name })));
  const page = await open((await startDaemon()).url, {}, `${stored}; ${slow}`);
  await page.button('Open').waitFor();
  await expect.poll(async () => (await storedNames(page)).length).toBe(3);
  expect(await storedNames(page)).toEqual(names);
});

test('Clear and then Done leaves the drawing under Open', async () => {
  const page = await open(`${(await startDaemon()).url}/#${CODE}`);
  await draw(page);
  await page.choose('Clear', 'Done');
  await page.reload();
  await page.choose('File');
  await isInOpen(page, 'My maze');
});

test('a drawing that was changed in two tabs is kept twice', async () => {
  const older = await open(`${(await startDaemon()).url}/#${CODE}`);
  await draw(older);
  const newer = await older.context().newPage();
  await newer.goto(older.url());
  for (const name of ['File', 'Edit']) await newer.getByRole('button', { name, exact: true }).click();
  await newer.getByLabel('Name').fill('Dragon');
  await expect.poll(() => storedNames(older)).toEqual(['Dragon']);
  await older.bringToFront();
  await older.choose('Erase');
  await older.stroke(await firstStep(older));
  await older.shows('The shortest way');
  await expect.poll(() => storedNames(older)).toEqual(['My maze', 'Dragon']);
  await older.choose('File');
  await isInOpen(older, 'Dragon');
});

test('large drawings are all kept, and only those that she chooses are deleted', async () => {
  const large = ['Old', 'Dear'].map((name) => ({ ...SHUT_IN, id: name, name, text: SHUT_IN.text.padEnd(999_990) }));
  const page = await open(`${(await startDaemon()).url}/#${CODE}`, {}, withStore(large));
  await draw(page);
  await expect.poll(() => storedNames(page)).toEqual(['My maze', 'Old', 'Dear']);
  expect(await page.evaluate("localStorage.getItem('mazebox.kept')")).toBeNull();
  await page.choose('File', 'Open', 'Delete…', 'Dear');
  expect(await page.violations()).toEqual([]);
  await page.choose('Delete for good');
  await expect.poll(() => storedNames(page)).toEqual(['My maze', 'Old']);
});

test('a run of several megabytes and a maze of 300,000 cells outlast the page', async () => {
  const run = JSON.parse(readFileSync('test/fixtures/run-1.json', 'utf8'));
  run.runs[0].log = Array(30_000).fill('a line of the log '.repeat(6));
  const page = await open(`${(await startDaemon()).url}/#${CODE}`);
  await page.choose('File', 'Open');
  await page.pick('run.json', JSON.stringify(run));
  await page.shows('run.json');
  await page.choose('File', 'Open');
  await page.pick('field.txt', `S${'.'.repeat(599)}\n${`#${'.'.repeat(599)}\n`.repeat(498)}${'.'.repeat(599)}E`);
  await page.shows('field.txt');
  await page.reload();
  await page.shows('field.txt');
  await page.choose('File', 'Open', 'run.json');
  await expect.poll(() => page.locator('.standing').count()).toBe(1);
});

test('the pinned kept mazes of version 3 open, and those of a later version are left alone', async () => {
  const page = await open((await startDaemon()).url);
  await page.button('Open').waitFor();
  await expect.poll(() => storedNames(page)).toEqual([]);
  await page.evaluate(
    (entries) =>
      new Promise((done) => {
        indexedDB.open('mazebox').onsuccess = ({ target }) => {
          const writing = Object.assign(target.result.transaction('kept', 'readwrite'), { oncomplete: () => done() });
          for (const [key, value] of Object.entries(entries)) writing.objectStore('kept').put(value, key);
        };
      }),
    {
      ...JSON.parse(readFileSync('test/fixtures/kept-mazes-v3.json', 'utf8')),
      'about:z': { version: 4, name: 'Later', at: 0 },
    },
  );
  await page.reload();
  await isInOpen(page, 'Shut in');
  expect(await storedNames(page)).toEqual(['Shut in', 'Later']);
});

test('a saved run is still a run after a reload, after Back and from the Open list', async () => {
  const page = await open(`${(await startDaemon()).url}/#${CODE}`);
  const showsRun = () => expect.poll(() => page.locator('.standing').count()).toBe(1);
  await page.choose('File', 'Open');
  await page.pick('run.json', readFileSync('test/fixtures/run-1.json'));
  await showsRun();
  await page.reload();
  await showsRun();
  await page.choose('File', 'New', 'Make it');
  await expect.poll(() => page.locator('.standing').count()).toBe(0);
  await page.goBack();
  await showsRun();
  await page.choose('Home', 'Open', 'run.json');
  await showsRun();
});

test('the pinned kept mazes of version 2 open', async () => {
  const stored = JSON.stringify(readFileSync('test/fixtures/kept-mazes-v2.json', 'utf8'));
  const page = await open((await startDaemon()).url, {}, `localStorage.setItem('mazebox.kept', ${stored})`);
  await isInOpen(page, 'Shut in');
  await page.choose('File', 'Open', 'run.json');
  await expect.poll(() => page.locator('.standing').count()).toBe(1);
});

test('the pinned kept mazes of version 1 open', async () => {
  const stored = JSON.stringify(readFileSync('test/fixtures/kept-mazes-v1.json', 'utf8'));
  const page = await open((await startDaemon()).url, {}, `localStorage.setItem('mazebox.kept', ${stored})`);
  await isInOpen(page, 'Shut in');
  await page.goto(`${page.url().split('#')[0]}#solvers/kept:b2`);
  await page.shows('room.map');
  await page.shows('5 moves');
});

test('an opened file outlasts a reload, and Back returns to it from any address, however that is spelt', async () => {
  const { url } = await startDaemon();
  const page = await open(`${url}/#mice`);
  await page.choose('File', 'Open');
  await page.pick('room.txt', '#####\n#S.E#\n#####');
  await page.shows('room.txt');
  await page.reload();
  await page.shows('room.txt');
  const file = hashOf(page);
  for (const hash of ['#solvers/0ADD-J9JC-NB01', '#solvers/0add-j9jc-nb01', '#solvers']) {
    await page.goto(`${url}/${hash}`);
    await page.button('Step back').waitFor();
    await page.goBack();
    await page.button('Add mouse').waitFor();
    expect([hashOf(page), await title(page)]).toEqual([file, 'room.txt']);
  }
  await page.goBack();
  await expect.poll(() => title(page)).toMatch(/ · /);
  await page.goBack();
  expect(page.url()).toBe('about:blank');
});

test('away from the kiosk a game and a race outlast their own tab and the idle time', async () => {
  const daemon = await daemonWith('[screen]\nidle_seconds = 1');
  const page = await open(`${daemon.url}/#${CODE}`);
  const { path } = solve(maze);
  await page.cell();
  await page.keyboard.press(arrowFor(movesOf(maze, path)[0]));
  await page.choose('Play');
  await sleep(1600);
  expect(await page.cell()).toBe(path[1]);
  await page.choose('Mice', 'Add mouse', 'Mice');
  await sleep(1600);
  expect(await page.locator('.standing').count()).toBe(1);
});

test('the kiosk stays while an experiment runs, and goes home after it', async () => {
  const daemon = await daemonWith('[screen]\nidle_seconds = 3');
  const held = `const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) { window.begin = () => postMessage.call(this, message); };`;
  const page = await open(`${daemon.url}/?kiosk=1#mice/${CODE}`, {}, held);
  await page.choose('Experiment');
  await sleep(4000);
  expect(await page.getByRole('progressbar').count()).toBe(1);
  await page.evaluate('begin()');
  await page.button('Code').waitFor();
});
