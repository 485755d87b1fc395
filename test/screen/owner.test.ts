import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { createTask } from 'node-cron';
import { expect, test } from 'vitest';
import { cronOf, readWeekly, weeklyInWords } from '../../src/screen/owner/weekly.js';
import { useChromium } from '../support/chromium.js';
import { daemonWith, startDaemon } from '../support/daemon.js';
import { ownerOf, pinOf, WIFI } from '../support/owner.js';
import { DISPLAY, openOwnersPage } from '../support/owners-page.js';
import { networkPrinter } from '../support/paper.js';
import { markPng } from '../support/pictures.js';

const open = useChromium();
const loggedIn = (...given) => openOwnersPage(open, ...given);

test('a logo and a heading show in the preview first; then undo, a backup and a restore', async () => {
  const daemon = await daemonWith('[receipt]\nheading = "From the file"');
  const page = await loggedIn(daemon);
  expect(await page.getByText('not encrypted').count()).toBe(0);
  await page.choose('The receipt');
  await page.shows('From the settings file');
  const bare = await page.preview();
  await page.give('Choose a picture', 'notes.png', Buffer.from('Dear Sir'));
  await page.shows('is not a picture');
  await page.give('Choose a picture', 'logo.png', await markPng({ left: '#fff', ground: 'none' }));
  await page.getByRole('slider', { name: 'Width' }).fill('16');
  await page.text('Heading').fill('<b>Ours</b> \u{F1234}');
  await page.shows('Heading: The box has no font for');
  await page.text('Heading').fill('<b>Ours</b> 📚');
  const dressed = await page.preview();
  expect([dressed === bare, await daemon.get('receipts')]).toEqual([false, []]);
  await page.save();
  const { id } = await daemon.print({ seed: 1 });
  const printed = Buffer.from(await (await fetch(`${daemon.url}/api/receipts/${id}.png`)).arrayBuffer());
  expect(dressed).toBe(`data:image/png;base64,${printed.toString('base64')}`);

  await page.choose('Back', 'Undo, backup');
  const backup = await page.take('Back up');
  expect(backup.name).toMatch(/^mazebox-backup-\d{4}-\d\d-\d\d\.json$/);
  await page.choose('Undo');
  await expect.poll(page.preview).toBe(bare);
  await page.give('Restore', 'holiday.json', Buffer.from('Dear Sir'));
  await page.shows('not a backup');
  // As Notepad saves it again.
  await page.give('Restore', backup.name, Buffer.from(`\ufeff${backup.bytes}\r\n`, 'utf16le'));
  await expect.poll(page.preview).toBe(dressed);
  await page.choose('Back', 'The receipt', "Use the settings file's");
  await page.save();
  expect((await page.settings()).receipt).toMatchObject({ heading: 'From the file', logo_width: 0.8 });
});

test("on the box's own display she types with its keyboard, the children see her word, and leaving logs her out", async () => {
  const daemon = await startDaemon();
  const page = await loggedIn(daemon, DISPLAY, `${daemon.url}/?kiosk`);
  await page.choose('Words');
  await page.tapOn(page.text('HURT ME'));
  await page.rest(550);
  await page.choose('O', 'l', 'x', 'Delete', '1 2 3', 'àéî', 'é', 'łšž', '📚', '🎉', '🎈', 'Delete', 'Done');
  await page.save();
  expect((await page.settings()).receipt.words).toEqual({ 'HURT ME': 'Olé🎉' });
  await page.choose('Back', 'Home', 'Print', 'Olé🎉');
  await expect.poll(() => daemon.get('receipts')).toMatchObject([{ label: 'HURT ME', state: 'printed' }]);
  await page.choose('Owner');
  await page.shows("The owner's PIN");
});

test('the display keeps her login for two minutes from her last touch, then goes home and drops what was not saved', async () => {
  const daemon = await daemonWith('[screen]\nidle_seconds = 60');
  const page = await open(`${daemon.url}/?kiosk#owner`, DISPLAY);
  await page.clock.install();
  const pin = pinOf(daemon);
  const answer = page.waitForResponse('**/login');
  await page.choose(...pin, 'Log in');
  const headers = { Authorization: `Bearer ${(await (await answer).json()).token}` };
  await page.choose('Times', 'Receipts an hour: less');
  await page.clock.fastForward(110_000);
  await page.choose('Receipts an hour: less');
  await page.clock.fastForward(110_000);
  const asked = page.waitForResponse('**/owner/live');
  await page.clock.runFor(1000);
  expect((await asked).status()).toBe(200);
  await page.clock.fastForward(11_000);
  await page.button('Owner').waitFor();
  await expect.poll(async () => (await fetch(`${daemon.url}/api/settings`, { headers })).status).toBe(401);
  await page.choose('Owner', ...pin, 'Log in', 'Times');
  expect(await page.getByRole('textbox', { name: 'Receipts an hour' }).inputValue()).toBe('120');
});

test('with the keyboard alone, she logs in, adds a schedule, sets quiet hours and saves', async () => {
  const daemon = await startDaemon();
  const page = await open(daemon.url, { ...DISPLAY, hasTouch: false });
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
  const reach = async (name, ...keys) => {
    await page.getByLabel(name, { exact: true }).last().waitFor();
    for (let tabs = 0; tabs < 60 && (await focused()) !== name; tabs++) await page.keyboard.press('Tab');
    expect(await focused()).toBe(name);
    for (const key of keys) await page.keyboard.press(key);
  };
  await reach('Owner', 'Enter');
  await page.shows("The owner's PIN");
  await page.keyboard.type(`${pinOf(daemon)}\n`);
  await reach('Times', 'Enter');
  await reach('Add a time', 'Enter');
  await page.shows('Weekdays at 7:30');
  await reach('Fri', 'Space');
  await reach('At: hour', 'ArrowDown');
  await page.shows('Monday, Tuesday, Wednesday and Thursday at 8:30');
  await page.shows(/^Next: (Mon|Tue|Wed|Thu),? \d+ \w+ 08:30, /);
  await reach('Prints', 'M');
  await reach('The maze of the day', 'Space');
  await reach('Quiet hours', 'Space');
  await reach('Quiet until: hour', 'ArrowDown', 'ArrowDown');
  await page.shows('Nothing prints in the quiet hours');
  await reach('Time zone: region', ...'Eur');
  await reach('Time zone', ...'Osl');
  await reach('Save', 'Enter');
  await page.getByText('Saved.', { exact: true }).waitFor();
  expect(await (await ownerOf(daemon)).get('settings')).toMatchObject({
    schedule: [{ cron: '30 8 * * 1,2,3,4', module: 'maze', daily: true }],
    presses: { quiet_hours: '20:00-09:00' },
    timezone: 'Europe/Oslo',
  });
  for (const _ of [1, 2]) await page.keyboard.press('Escape');
  await page.button('Owner').waitFor();
});

test("she sets an outsider's module, the 8-Ball's answers, a further button and the dial", async () => {
  const dice = `export default { id: 'dice', title: 'Dice', weight: 0, compose: ({ options }) => ({ blocks: [{ type: 'rule' }], facts: options }),
    options: (z) => z.object({ sides: z.int().default(6).meta({ title: 'Faces' }), ink: z.enum(['red', 'blue']).optional(), file: z.string().optional() }) };`;
  const toml =
    '[button]\nbackend = "none"\n[[buttons]]\npin = 22\n[dial]\npins = [5, 6]\n[modules]\nfolder = "modules"';
  const daemon = await daemonWith(toml, [], { 'modules/dice.mjs': dice });
  const page = await loggedIn(daemon);
  await page.choose('The button');
  expect(await page.card('Dice').locator('.what b').allTextContents()).toEqual(['How often', 'Faces', 'Ink']);
  await page.text('Faces').fill('20');
  await page.menu('Ink').selectOption('blue');
  await page.tapOn(page.card('8-Ball').locator('summary'));
  await page.choose('Remove all');
  await page.shows('8-Ball: Answers needs at least 1.');
  await page.text('Answers 1').fill('Oui\r\n\r\nNon\n');
  const second = page.card('Button 2, on GPIO 22');
  await page.menu('Prints', second).selectOption({ label: 'Maze' });
  await page.menu('Difficulty from', second).selectOption({ label: 'PAINFUL' });
  await page.menu('Prints', page.card('Position 2')).selectOption({ label: 'Dice' });
  await page.save();
  expect(await page.settings()).toMatchObject({
    modules: { 'eight-ball': { answers: ['Oui', 'Non'] } },
    buttons: [{ pin: 22, module: 'maze', difficulty: ['PAINFUL', 'HURT ME'] }],
    dial: { choices: [{}, { module: 'dice' }, {}] },
  });
  expect((await daemon.print({ module: 'dice' })).facts).toEqual({ sides: 20, ink: 'blue' });
});

test('she reads what is wrong with the printer, gives the address of another, and prints the test page', async () => {
  const printer = await networkPrinter();
  const page = await loggedIn(await daemonWith('[printer]\nuri = "./missing"'));
  await page.choose('The printer', 'Check the box');
  await page.shows(/There is no printer at .*Check its settings on this page/);
  await page.menu('Which printer').selectOption({ label: 'A printer on the network' });
  await page.text('Its address').fill(printer.uri.slice('tcp://'.length));
  await page.choose('Test page');
  await page.shows('Save first');
  await page.save();
  await page.choose('Test page');
  await page.shows('has gone to the printer');
  expect(printer.sheets.map(({ complaints }) => complaints)).toEqual([[]]);
});

test('a value that a flag sets says so, and cannot be changed', async () => {
  const page = await loggedIn(await startDaemon(['--paper', 80]));
  await page.choose('The printer');
  await page.shows('Locked by --paper');
  expect(await page.menu("The paper's width").isDisabled()).toBe(true);
});

test('she says that a roll went in, Home warns before its end, and the counts go to a spreadsheet', async () => {
  const daemon = await startDaemon();
  for (const difficulty of [1, 0, 0]) await daemon.print({ difficulty });
  const page = await loggedIn(daemon);
  await page.choose('Paper');
  await page.menu('Counted by').selectOption({ label: 'Level' });
  await expect
    .poll(() => page.locator('tbody :is(th, td:nth-child(2))').allTextContents())
    .toEqual(['In all', '3', 'Maze: TRIVIAL', '2', 'Maze: HURT ME', '1']);
  expect(String((await page.take('Save as a spreadsheet (CSV)')).bytes)).toMatch(
    /^\ufeffday,module,level,receipts,paper_mm\n.*,maze,HURT ME,1,\d+\n/,
  );
  await page.text("A roll's metres").fill('0,8');
  await page.choose('A new roll went in');
  await page.shows('About 0.8 m left');
  await page.choose('Back', 'Home');
  await daemon.print({ length: 500 });
  await page.shows('Paper is low');
});

test('she chooses a country and a network, or a hidden one, and reads how it went', async () => {
  const page = await loggedIn(await startDaemon());
  await page.choose('Wi-Fi, phones');
  await page.shows('only on an installed box');
  await page.choose('Back');
  const asked = [];
  const wifi = { ...WIFI };
  await page.route('**/api/owner/wifi**', (route) => {
    const body = route.request().postDataJSON();
    if (body && !body.keep_hotspot) asked.push(body);
    Object.assign(wifi, body?.name ? { last: { name: body.name, worked: false } } : body);
    return route.fulfill({ json: wifi });
  });
  await page.choose('Wi-Fi, phones');
  await page.menu('Country').selectOption({ label: 'United Kingdom' });
  await page.shows('The country is set');
  await page.getByLabel('Its password').fill('a wrong guess');
  await page.choose('Join');
  await page.shows('The library: The box is trying it');
  Object.assign(wifi.last, { says: 'The password is wrong.', phrase: { id: 'The password is wrong.' } });
  await page.shows('The library: The password is wrong.');
  await page.menu('Network').selectOption({ label: 'A hidden network' });
  await page.text('Its name').fill('Staff "only"');
  await page.choose('Join');
  await page.shows('Staff "only": The box is trying it');
  expect(asked).toEqual([
    { country: 'GB' },
    { name: 'The library', password: 'a wrong guess', hidden: false },
    { name: 'Staff "only"', password: 'a wrong guess', hidden: true },
  ]);
});

test('she changes the PIN', async () => {
  const daemon = await startDaemon();
  const page = await loggedIn(daemon);
  await page.choose('PIN, hand over');
  const pins = page.locator('input[type=password]');
  for (const [i, pin] of [pinOf(daemon), '20261225', '20261226'].entries()) await pins.nth(i).fill(pin);
  await page.choose('Change the PIN');
  await page.shows('not the same both times');
  await pins.nth(2).fill('20261225');
  await page.choose('Change the PIN');
  await page.shows('has been changed');
  expect(pinOf(daemon)).toBe('20261225');
});

test("the owner's page is fetched only when it is opened, and the rest is under 125 kB", async () => {
  const daemon = await startDaemon();
  const page = await open(`${daemon.url}/#mice`);
  await page.choose('Experiment');
  await page.shows('Seed');
  const scripts = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .filter((name) => /\.(js|css)$/.test(name)),
    );
  const sizes = (await scripts()).map((url) => gzipSync(readFileSync(`dist/screen${new URL(url).pathname}`)).length);
  expect([(await scripts()).join().includes('owner'), sizes.length > 1]).toEqual([false, true]);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(125_000);
  await page.choose('Close', 'Home', 'Owner');
  await page.shows("The owner's PIN");
  expect((await scripts()).join()).toContain('owner');
});

test('any days and time make a schedule that comes up just then, and read back as they were', () => {
  const time = fc
    .tuple(fc.nat(23), fc.nat(59))
    .map((parts) => parts.map((part) => String(part).padStart(2, '0')).join(':'));
  fc.assert(
    fc.property(fc.record({ days: fc.subarray([0, 1, 2, 3, 4, 5, 6], { minLength: 1 }), time }), (weekly) => {
      expect(readWeekly(cronOf(weekly))).toEqual({ ...weekly });
      const task = createTask(cronOf(weekly), () => {}, { timezone: 'UTC' });
      // The first of June 2026 is a Monday.
      expect(
        [0, 1, 2, 3, 4, 5, 6].filter((day) => task.match(new Date(`2026-06-0${day + 1}T${weekly.time}:00Z`))),
      ).toEqual(weekly.days);
      task.destroy();
    }),
  );
  expect(['0 9 * * Mon-Fri', '5 14 * * 6,7', '0 9 * * 0-6'].map((cron) => weeklyInWords(readWeekly(cron)))).toEqual([
    'Weekdays at 9:00',
    'Weekends at 14:05',
    'Every day at 9:00',
  ]);
  expect(
    ['*/5 * * * *', '0 9 1 * *', '0 9 * * 1#2', '0 9 * * */2', '0 0 9 * * *', '0 9 * * 5L']
      .map(readWeekly)
      .filter(Boolean),
  ).toEqual([]);
});

test('changing one shape keeps the others as they were, and "Use the standard" gives a shape its standard', async () => {
  const page = await loggedIn(await startDaemon());
  await page.choose('The button');
  for (const fold of ['More options', 'Shapes']) {
    await page.tapOn(page.card('Maze').getByText(fold, { exact: true }));
    await page.rest(550);
  }
  await page.choose('Hexagons: more', 'Bridges: more');
  await page.menu('Who is in the maze').selectOption({ label: 'seasons' });
  await page.save();
  expect((await page.settings()).modules.maze).toEqual({ weight: 1, theme: 'seasons', shapes: { hex: 2, weave: 2 } });
  await page.tapOn(
    page.getByRole('group', { name: 'Bridges', exact: true }).first().getByRole('button', { name: 'Use the standard' }),
  );
  await page.save();
  expect(await page.text('Bridges').inputValue()).toBe('1');
  expect((await page.settings()).modules.maze.shapes).toEqual({ hex: 2 });
});

test('a number is read as she types it, and one that cannot be is refused by its label', async () => {
  const daemon = await startDaemon();
  const page = await loggedIn(daemon);
  await page.choose('Paper');
  await page.text("A roll's metres").fill('30 m');
  await page.choose('A new roll went in');
  await page.shows('About 30.0 m left');
  await page.text("A roll's metres").fill('thirty');
  await page.choose('A new roll went in');
  await page.locator('.says.ask').waitFor();
  await page.choose('Back', 'Times');
  await page.text('Receipts an hour').fill('ten');
  await page.choose('Save');
  await page.shows('Receipts an hour needs a number, such as 12.');
  expect([(await daemon.get('status')).paper.roll_mm, (await daemon.get('status')).presses.perHour]).toEqual([
    30_000, 120,
  ]);
});

test('her menu says which file was damaged and what is not in use, and she can delete that', async () => {
  const changes = { schedule: [{ cron: '0 7 * * *', module: 'poem' }] };
  const files = { 'mazebox/settings.json': JSON.stringify({ version: 2, changes }), 'mazebox/roll.json': '{"ver' };
  const page = await loggedIn(await daemonWith('', [], files), DISPLAY);
  await page.shows(/roll\.json is damaged.*A new roll went in/);
  await page.shows('One of your times is kept, but not in use. The box has no "poem" to print.');
  await page.choose('Delete what is not in use');
  await page.shows('Deleted.');
  expect(await page.getByText('not in use').count()).toBe(0);
});

test('she prints a note, which Home never shows, and is told which of her spelling words cannot fit', async () => {
  const daemon = await startDaemon();
  const page = await loggedIn(daemon);
  await page.choose('Print a note');
  await page.text('Text').fill('Story time\nat three');
  await page.preview();
  await page.choose('Print it');
  await page.shows('It has printed.');
  await expect.poll(() => daemon.get('receipts')).toMatchObject([{ module: 'note', state: 'printed' }]);
  await page.choose('Back');
  await page.rest(550);
  await page.choose('The button');
  await page.text('Your words').fill('cat, hat\nantidisestablishmentarianism');
  await page.choose('Save');
  await page.shows('ANTIDISESTABLISHMENTARIANISM cannot fit');
  await page.text('Your words').fill('cat, hat');
  await page.menu('Size', page.card('Sudoku')).selectOption({ label: '6' });
  await page.save();
  expect((await page.settings()).modules).toMatchObject({ 'word-search': { words: 'cat, hat' }, sudoku: { size: 6 } });
  await page.choose('Back', 'Home');
  await page.button('Play a maze').waitFor();
  expect(await page.locator('main img').count()).toBe(0);
});
