import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decodeCode, generate, mazeFromCode, readMaze, solve } from '../../src/index.js';
import { useChromium } from '../support/chromium.js';
import { daemonWith, startDaemon } from '../support/daemon.js';
import { folderWith, mazebox } from '../support/mazebox.js';
import { essence } from '../support/mazes.js';

const open = useChromium();
const COURSE = 'Start: 1 1\r\nEnd: 3 4\r\nMap Begin: 4\r\n0 0 1 0\r\n1 0 1 0\r\n0 0 0 0\r\nMap End:';

async function saved(page, format) {
  const download = page.waitForEvent('download');
  await page.choose('File', 'Save', new RegExp(`^${format}`));
  return readFileSync(await (await download).path());
}

async function opened(name, content) {
  const daemon = await startDaemon();
  const page = await open(daemon.url);
  await page.choose('Open');
  await page.pick(name, content);
  return { page, daemon };
}

async function tap(page, maze, ...points) {
  const place = await page.placer(maze);
  for (const { x, y } of points.map(place)) await page.mouse.click(x, y);
}

test('a course map is opened, edited, saved and printed', async () => {
  const { page, daemon } = await opened('room.map', COURSE);
  const maze = readMaze(COURSE);
  await page.shows('room.map');
  await page.choose('File', 'Edit');
  await tap(page, maze, [1.5, 1.5], [0.5, 0.5]);
  await page.shows('There is no way through yet.');
  for (const [tool, point] of [
    ['Erase', [2.5, 0.5]],
    ['End', [0.5, 2.5]],
    ['Start', [1.5, 0.5]],
    ['Wall', [3.5, 1.5]],
  ]) {
    await page.choose(tool);
    await tap(page, maze, point);
  }
  await page.choose('Undo', 'Done');
  expect(String(await saved(page, 'Course map'))).toBe(
    'Start: 1 2\nEnd: 3 1\nMap Begin: 4\n0 0 0 0\n1 1 1 0\n0 0 0 0\nMap End:\n',
  );
  expect((await mazebox('solve - --json', { input: await saved(page, 'PNG picture') })).json()[0].moves).toBe(7);
  await page.choose('File', 'Print the answer');
  await expect
    .poll(() => daemon.get('receipts'))
    .toMatchObject([{ state: 'printed', maze: { rows: 3, cols: 4, code: null, solution: true } }]);
  await page.choose('Home', 'Play this maze');
  expect(await page.cell()).toBe(1);
});

test('a thin wall is rubbed out by mouse and drawn by keys, and the maze loses its code', async () => {
  const text = 'o---o---o\n| S | G |\no   o   o\n|       |\no---o---o';
  const { page } = await opened('thin.txt', text);
  await page.choose('File', 'Edit', 'Erase');
  await tap(page, readMaze(text), [0.95, 0.5]);
  await page.shows('The shortest way is 1 move');
  await page.choose('Wall');
  await page.getByRole('application').focus();
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  expect(String(await saved(page, 'Posts and walls'))).toBe('o---o---o\n| S   G |\no---o   o\n|       |\no---o---o\n');
});

test('a file without a start and an end asks for them', async () => {
  const text = '#####\n#...#\n#####';
  const { page } = await opened('plain.txt', text);
  await page.shows('Where is the start?');
  await tap(page, readMaze(text), [0.5, 0.5], [1.5, 1.5]);
  await page.shows('Where is the end?');
  await tap(page, readMaze(text), [3.5, 1.5]);
  await page.choose('Done');
  await page.button('Hint').waitFor();
  expect(await page.cell()).toBe(6);
});

test("a bad file gets the command line's own message", async () => {
  const bad = COURSE.replace('1 0 1 0', '1 0 1');
  const { page } = await opened('bad.map', bad);
  const { stderr } = await mazebox('solve bad.map', { cwd: folderWith({ 'bad.map': bad }) });
  expect(stderr).toContain('Line 5');
  expect(`mazebox: ${await page.getByRole('alert').textContent()}\n`).toBe(stderr);
});

test('a file named like HTML stays text, whether it opens or not', async () => {
  const name = '<img src=x onerror=alert(1)><b>.map';
  for (const content of [COURSE, '<b>no maze</b>']) {
    const { page } = await opened(name, content);
    await page.shows(name);
    expect(await page.locator('img[src=x], .maze-name span *, .toast p *').count()).toBe(0);
  }
});

test('an image that is dropped on the page opens', async () => {
  const { cwd } = await mazebox('convert course-10x10 -o m.png');
  const page = await open((await startDaemon()).url);
  await page.shows('Press the button!');
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], 'm.png'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    [...readFileSync(`${cwd}/m.png`)],
  );
  expect(String(await saved(page, 'Course map'))).toBe(readFileSync('mazes/course-10x10.map', 'utf8'));
});

test('a new maze by difficulty or by size puts its code in the address, and the keypad catches a typo', async () => {
  const page = await open(`${(await startDaemon()).url}/#mice`);
  const code = () => new URL(page.url()).hash.split('/')[1];
  await page.choose('File', 'New');
  await page.getByLabel('Difficulty', { exact: true }).fill('4');
  await page.choose('Make it');
  await expect.poll(() => mazeFromCode(code()).label).toBe('NOT SO HARD');
  await page.choose('File', 'New', 'By size');
  await page.getByLabel('Rows').fill('7');
  await page.getByLabel('Algorithm').selectOption('eller');
  await page.choose('Make it');
  await expect.poll(() => decodeCode(code())).toMatchObject({ rows: 7, cols: 16, algorithm: 'eller' });
  await page.choose('Home', 'Code', ...'648PJ6KDMX04');
  await page.shows('there is a typo');
  await page.choose('Delete', '3');
  await page.shows('TRIVIAL · 648P-J6KD-MX03');
});

test.each(['v1', 'v2', 'v2-sprites', 'v3'])(
  'in Chromium too, every pinned code of %s gives its maze',
  { tags: 'long' },
  async (version) => {
    const { url } = await startDaemon();
    const lines = readFileSync(`test/fixtures/mazes-${version}.jsonl`, 'utf8').trim().split('\n');
    const page = await open(
      url,
      { reducedMotion: 'reduce' },
      'URL.createObjectURL = (blob) => { window.kept = blob; return "#"; }; HTMLAnchorElement.prototype.click = () => {};',
    );
    // Other tests tap these buttons. This one is about the engine, and a real tap waits for several frames.
    const savedAsJson = async (code) => {
      const until = async (find) => {
        while (!find()) await new Promise((resolve) => setTimeout(resolve, 5));
        return find();
      };
      Object.assign(window, { kept: undefined, location: `#${code}` });
      await until(() => document.querySelector('.maze-name')?.textContent.includes(code));
      for (const name of [/^\W?File\W?$/, /^\W?Save\W?$/, /^\W?JSON/])
        (
          await until(() => [...document.querySelectorAll('button')].findLast((each) => name.test(each.textContent)))
        ).click();
      return JSON.parse(await (await until(() => window.kept)).text());
    };
    for (const line of lines) {
      const { code, passages, start, goals, doors, mask } = JSON.parse(line);
      expect(await page.evaluate(savedAsJson, code)).toMatchObject({
        code,
        passages,
        start,
        goals,
        doors,
        ...(mask && { mask }),
      });
    }
  },
);

test("the kiosk hides the system's dialogs unless they are allowed, and still lists the owner's mazes", async () => {
  for (const allowed of [false, true]) {
    const daemon = await daemonWith(`[screen]\nmazes = "mine"\nfile_dialogs = ${allowed}`, [], {
      'mine/class 4b.map': COURSE,
    });
    const page = await open(`${daemon.url}/?kiosk=1`);
    await page.shows('Press the button!');
    await page.choose('Open');
    await page.button('small-maze').waitFor();
    expect(await page.locator('input[type=file]').count()).toBe(Number(allowed));
    await page.choose('class 4b.map', 'File');
    expect([await page.button('Save').count(), await page.locator('a').count()]).toEqual([Number(allowed), 0]);
  }
});

test('a maze with no code is played from the journal', async () => {
  const daemon = await startDaemon();
  const { id } = await daemon.print({ mask: 'Jo', shape: 'hex', difficulty: 0.5 });
  const page = await open(daemon.url);
  await page.choose('Play this maze');
  const kept = readMaze(await (await fetch(`${daemon.url}/api/receipts/${id}/maze`)).text());
  expect(essence(readMaze(await saved(page, 'JSON')))).toEqual(essence(kept));
  expect(solve(kept).outcome).toBe('found');
});

test.each([
  ['thin', 'o---o---o\n| S | G |\no   o   o\n|       |\no---o---o', ['JSON', 'Posts and walls']],
  ['solid', COURSE, ['Course map', 'JSON', 'Wall list', 'Character grid', 'PNG picture']],
])(
  'Save offers first what keeps a %s maze, and what it says of each format is so',
  { tags: 'long' },
  async (_, text, keeping) => {
    const { page } = await opened('mine.txt', text);
    await page.choose('File', 'Save');
    const offers = await page
      .locator('.savings button')
      .evaluateAll((all) => all.map((each) => [each.firstChild.textContent, each.lastChild.textContent]));
    await page.choose('Close');
    expect(offers.slice(0, keeping.length)).toEqual(keeping.map((title) => [title, 'Keeps the maze as it is']));
    const moves = solve(readMaze(text)).path.length - 1;
    for (const [title, says] of offers.filter(([, says]) => !/cannot be opened|to look at/.test(says))) {
      const ends = /Moves the start and the end/.test(says) ? ' --start 1,1 --end 1,2' : '';
      const [read] = (await mazebox(`solve - --json${ends}`, { input: await saved(page, title) })).json();
      expect([title, read.moves]).toEqual([title, /twice the moves/.test(says) ? 2 * moves : moves]);
    }
  },
);

test('a hex maze is offered only the formats that can hold it', async () => {
  const { code } = generate({ shape: 'hex', rows: 4, cols: 5, algorithm: 'wilson', seed: 2 });
  const page = await open(`${(await startDaemon()).url}/#${code}`);
  await page.choose('File', 'Save');
  const titles = await page
    .locator('.savings button')
    .evaluateAll((all) => all.map((each) => each.firstChild.textContent));
  await page.choose('Close');
  expect(titles).toEqual(['JSON', 'SVG picture', 'PNG picture', 'Adjacency list', 'Adjacency matrix']);
  for (const title of titles) expect((await saved(page, title)).length).toBeGreaterThan(50);
});

test.each([
  'Name,Class,Grade\nPupil One,4b,A\nBo,4b,B\nPupil Three,4b,C',
  'Class 4b\nid;name;marks\n1;Pupil One;10\n0;Bo;1\n3;Pupil Three;12',
])('a class list is told that it is no maze: %j', async (text) => {
  const { page } = await opened('class.csv', text);
  expect(await page.getByRole('alert').textContent()).toMatch(/^class.csv: This is no maze/);
});
