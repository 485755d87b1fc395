import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { foundPrinters } from '../../src/settings/found-printers.js';
import { boxWith } from '../support/box.js';
import { daemonWith, restarted, spawnDaemon, spawnDaemonWith, startDaemon } from '../support/daemon.js';
import { folderWith, mazebox } from '../support/mazebox.js';
import { ownerOf } from '../support/owner.js';
import { networkPrinter } from '../support/paper.js';
import { markPng } from '../support/pictures.js';

const BALL = { module: 'eight-ball', seed: 1 };
const WIRED =
  '[button]\nbackend = "none"\n[[buttons]]\npin = 22\n[[buttons]]\npin = 23\nmodule = "maze"\n[dial]\npins = [5, 6]\n';
const OUTSIDER = {
  'modules/poem.mjs': `export default {
    id: 'poem',
    presets: [{ title: 'Odes', options: { file: 'odes.txt' } }],
    options: (z) => z.strictObject({
      file: z.string().optional(),
      anything: z.any().optional(),
      signed_by: z.string().meta({ plainText: true }).optional(),
      verses: z.int().min(1).max(9).default(2),
      mood: z.enum(['glad', 'sad']).optional(),
      paths: z.object({ depth: z.number(), root: z.string() }).partial().optional(),
    }),
    compose({ options }) {
      if (options.verses === 7) throw new Error('seven is unlucky');
      return { blocks: [{ type: 'text', text: 'A poem' }], facts: { verses: options.verses } };
    },
  };`,
};
const withOutsider = (toml = '') => daemonWith(`${toml}\n[modules]\nfolder = "modules"`, [], OUTSIDER);
const picture = async (daemon, { id }) =>
  `data:image/png;base64,${Buffer.from(await (await fetch(`${daemon.url}/api/receipts/${id}.png`)).arrayBuffer()).toString('base64')}`;

test('a change holds from the next press, and after a restart, and the file is never rewritten', async () => {
  const toml = '# Mine\n[modules.maze]\ndifficulty = 1\n';
  const daemon = await spawnDaemonWith(toml);
  const owner = await ownerOf(daemon);
  const { status, body } = await owner.save({
    modules: { maze: { difficulty: ['trivial', 'trivial'] }, 'eight-ball': { weight: 0 } },
  });
  expect([status, body.modules]).toMatchObject([200, { maze: { weight: 1 }, 'eight-ball': { weight: 0 } }]);
  for (const _ of [1, 2, 3]) expect((await daemon.print()).label).toBe('TRIVIAL');
  expect((await (await restarted(daemon, 'SIGKILL')).print()).label).toBe('TRIVIAL');
  expect(readFileSync(`${daemon.cwd}/mazebox.toml`, 'utf8')).toBe(toml);
  expect((await mazebox('generate --format json', { cwd: daemon.cwd })).json()[0].label).toBe('TRIVIAL');
});

test('the page and run --check say where each value comes from; null gives one back, and "" takes it away', async () => {
  const cwd = folderWith({
    'mazebox.toml': '[receipt]\nheading = "File"\nfooter = "Bye"\n[presses]\nper_hour = 9\nquiet_hours = "1:00-1:01"',
  });
  const env = { MAZEBOX_TIMEZONE: 'UTC' };
  const owner = await ownerOf(await spawnDaemon([], { cwd, env }));
  await owner.save({ receipt: { heading: 'Page', footer: 'Ciao' }, presses: { quiet_hours: '', per_hour: 9 } });
  await owner.save({ receipt: { footer: null } });
  expect(await owner.get('settings')).toMatchObject({ receipt: { heading: 'Page', footer: 'Bye' } });
  expect((await owner.get('settings')).presses).toEqual({ per_hour: 9, expire_seconds: 120, welcome_hold: false });
  expect((await owner.get('owner/page')).origins).toContainEqual({
    path: ['receipt', 'heading'],
    origin: 'page',
    hides: true,
  });
  expect((await mazebox('run --check', { cwd, env })).stdout.split('\n').slice(1, -1)).toEqual([
    `  receipt.heading = "Page", from the owner's page, in place of the file's`,
    '  receipt.footer = "Bye", from the file',
    '  presses.per_hour = 9, from the file',
    '  timezone = "UTC", from MAZEBOX_TIMEZONE',
    "  presses.quiet_hours = (none), from the owner's page, in place of the file's",
  ]);
  expect((await owner.save({ timezone: 'Asia/Tokyo' })).body.message).toContain('set by MAZEBOX_TIMEZONE');
});

test('whatever is not on the list, or cannot print, is refused by saving, restoring and previewing, and nothing changes', async () => {
  const daemon = await withOutsider(WIRED);
  const owner = await ownerOf(daemon);
  const before = await owner.get('settings');
  const REFUSED = [
    [{ state: '/tmp' }, /not a setting/],
    [{ server: { host: '0.0.0.0' } }, /not a setting/],
    [{ screen: { mazes: '/etc' } }, /not a setting/],
    [{ button: { shutdown: true } }, /not a setting/],
    [{ modules: { folder: '/tmp' } }, /not a setting/],
    [{ 'modules.folder': '/tmp' }, /not a setting/],
    [JSON.parse('{"__proto__":{"state":"/tmp"}}'), /not a setting/],
    [{ modules: { constructor: 1 } }, /not a setting/],
    [{ receipt: { logo: '/etc/hostname' } }, /uploaded/],
    [{ receipt: { logo: 'data:image/png;base64,AAAA' } }, /not a picture/],
    [{ receipt: { footer: { a: 1 } } }, /one plain value/],
    [{ receipt: { words: { HELLO: 'x' } } }, /not a setting/],
    [{ receipt: { logo_width: 2 } }, /logo_width is wrong/],
    ...['file:out.bin', 'mock:out', '/dev/null', './lp0', 'serial:/dev/null', 'tcp://127.0.0.1/../x'].map((uri) => [
      { printer: { uri } },
      /was found/,
    ]),
    [{ modules: { poem: { file: '/etc/hostname' } } }, /not a setting/],
    [{ modules: { poem: { anything: 1 } } }, /not a setting/],
    [{ modules: { poem: { paths: { root: '/' } } } }, /not a setting/],
    [{ modules: { poem: { verses: '/etc' } } }, /expected number/],
    [{ modules: { poem: { verses: 7 } } }, /seven is unlucky/],
    [
      { schedule: [{ cron: '0 7 * * *', module: 'poem', file: '/etc/hostname' }] },
      /"schedule\[1\].file" is not a setting/,
    ],
    [{ schedule: [{ cron: '0 7 * * *', module: 'poem', options: { paths: { root: '/' } } }] }, /paths is wrong/],
    [{ schedule: [{ cron: 'at dawn' }] }, /cron expression/],
    [{ buttons: [{ pin: 22, module: 'poem', file: 'x' }] }, /is not a setting/],
    [{ buttons: [{ pin: 14 }] }, /pin is taken/],
    [{ dial: { pins: [14] } }, /pin is taken/],
    [{ dial: { choices: [{ module: 'poem', anything: 'x' }] } }, /is not a setting/],
    [{ modules: { maze: { mask: 'a/b.png' } } }, /cannot be a mask/],
    [{ modules: { maze: { weight: 0 }, 'eight-ball': { weight: 0 }, poem: { weight: 0 } } }, /nothing to print/],
    [{ timezone: 'Mars/Olympus' }, /time zone/],
  ];
  for (const [bad, says] of REFUSED) {
    const settings = { presses: { per_hour: 5 }, ...bad };
    // A restore leaves out a printer, wiring, a word or an entry that needs another box, and takes the rest.
    const isSkipped =
      /was found|wired|pin is taken/.test(says.source) || /HELLO|"module":"poem","(file|any)/.test(JSON.stringify(bad));
    const restore = (given) => owner.post('restore', { format: 'mazebox-backup', version: 1, settings: given });
    if (isSkipped) {
      expect((await restore(bad)).body.problems).toMatchObject([{ reason: 'not-restored' }]);
      await restore({});
    }
    const answers = [
      await owner.save(settings),
      await owner.post('preview', { settings }),
      ...(isSkipped ? [] : [await restore(settings)]),
    ];
    for (const { status, body } of answers)
      expect([status, body.message], JSON.stringify(bad)).toEqual([400, expect.stringMatching(says)]);
  }
  expect((await owner.post('preview', { press: { module: 'poem', file: '/etc/hostname' } })).status).toBe(400);
  const { changes } = JSON.parse(readFileSync(`${daemon.cwd}/mazebox/settings.json`, 'utf8'));
  expect([await owner.get('settings'), changes]).toEqual([before, {}]);
});

test('any JSON at all is either saved or refused as bad input', async () => {
  const owner = await ownerOf(await daemonWith(WIRED));
  const paths =
    'timezone presses receipt.heading receipt.words receipt.words.START modules.maze modules.maze.weight modules.maze.difficulty modules.maze.shapes modules.eight-ball.answers schedule buttons dial dial.choices printer.paper';
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.array(
      fc.dictionary(fc.constantFrom('pin', 'cron', 'module', 'options', 'seed'), fc.jsonValue({ maxDepth: 1 })),
      { maxLength: 2 },
    ),
  );
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...paths.split(' ')), value, async (path, leaf) => {
      const { status } = await owner.save(path.split('.').reduceRight((inner, key) => ({ [key]: inner }), leaf));
      expect([200, 400]).toContain(status);
    }),
    { numRuns: 150 },
  );
});

test("an outsider's module has a form, with text only where it says that the text is plain", async () => {
  const daemon = await withOutsider('[[schedule]]\ncron = "0 7 * * *"\nmodule = "poem"\nfile = "dawn.txt"');
  const owner = await ownerOf(daemon);
  const { fields } = (await owner.get('owner/page')).modules.find(({ id }) => id === 'poem');
  expect(fields).toMatchObject([
    { key: 'signed_by', title: 'Signed by', kind: 'text' },
    { key: 'verses', kind: 'number', min: 1, max: 9, whole: true, usual: 2 },
    { key: 'mood', kind: 'one', choices: ['glad', 'sad'] },
    { key: 'paths', kind: 'group', fields: [{ key: 'depth' }] },
  ]);
  const schedule = ['dawn.txt', 'odes.txt'].map((file) => ({ cron: '0 8 * * *', module: 'poem', file }));
  expect((await owner.save({ schedule, modules: { poem: { verses: 4, signed_by: 'Us' } } })).status).toBe(200);
  expect((await daemon.print({ module: 'poem' })).facts).toEqual({ verses: 4 });
});

test('a module that was failing already does not keep other things from being saved', async () => {
  const owner = await ownerOf(await withOutsider('[modules.poem]\nverses = 7'));
  expect((await owner.save({ receipt: { heading: 'Ours' } })).status).toBe(200);
});

test('a preview is what would be printed, and neither prints nor saves', async () => {
  const daemon = await daemonWith('timezone = "Asia/Tokyo"');
  const owner = await ownerOf(daemon);
  const { logo } = (await owner.post('logo', await markPng({ left: '#fff', ground: 'none' }))).body;
  const settings = {
    receipt: { logo, heading: 'Books 📚 \u{F1234}' },
    presses: { quiet_hours: '07:00-08:00' },
    schedule: [{ cron: '30 7 * * 1-5' }],
  };
  const { body } = await owner.post('preview', { settings, press: BALL });
  expect([await daemon.get('receipts'), (await owner.get('settings')).schedule]).toEqual([[], []]);
  expect(body.warnings).toEqual([expect.stringMatching(/^receipt.heading: .*no font for "\u{F1234}"/u)]);
  expect(body.next).toEqual([Array(3).fill({ at: expect.stringMatching(/ 07:30:00$/), quiet: true })]);
  for (const { at } of body.next[0]) expect(new Date(at.slice(0, 10)).getUTCDay() % 6).not.toBe(0);
  expect((await owner.save({ receipt: settings.receipt })).body.warnings).toEqual(body.warnings);
  expect(await picture(daemon, await daemon.print(BALL))).toBe(body.picture);
});

test('an upload that is no picture, is blank or is too large is refused with its cause', async () => {
  const owner = await ownerOf(await startDaemon());
  const answers = [];
  for (const bytes of [Buffer.from('Dear Sir'), await markPng({ left: '#fff' }), Buffer.alloc(26 * 1024 * 1024)])
    answers.push(await owner.post('logo', bytes));
  expect(answers.map(({ status, body }) => `${status} ${body.message}`)).toEqual([
    expect.stringMatching(/^400 .*not a picture/),
    expect.stringMatching(/^400 .*blank/),
    expect.stringMatching(/^413 .*25 MB/),
  ]);
});

test('saving leaves the receipts in the line as they were', async () => {
  const printer = await networkPrinter();
  const daemon = await daemonWith('[printer]\ntimeout_seconds = 100', ['--printer', printer.uri]);
  const owner = await ownerOf(daemon);
  printer.cause('stall', 100);
  const inLine = [await daemon.press(BALL), await daemon.press(BALL)];
  expect((await owner.save({ receipt: { heading: 'New' } })).status).toBe(200);
  printer.clearFaults();
  for (const each of inLine)
    expect(await daemon.endOf(each)).toMatchObject({ state: 'printed', attempts: 1, height: each.height });
  expect((await daemon.print(BALL)).height).toBeGreaterThan(inLine[0].height);
});

test('a new schedule prints, and a new printer takes over, for commands too', async () => {
  const printer = await networkPrinter({ dots: 576 });
  const daemon = await daemonWith('[printer]\nuri = "./missing"\ndots = 384');
  const owner = await ownerOf(daemon);
  await owner.save({ printer: { uri: printer.uri, paper: 80 } });
  expect((await daemon.get('status')).printer).toMatchObject({ uri: printer.uri, dots: 576 });
  const [{ id }] = (await mazebox('print eight-ball --json', { cwd: daemon.cwd })).json();
  expect((await daemon.get(`receipts/${id}`)).state).toBe('printed');
  expect(await owner.get('owner/doctor')).toContainEqual(
    expect.objectContaining({ level: 'ok', topic: 'Paper', says: 'There is paper.' }),
  );
  await owner.save({ schedule: [{ cron: '*/2 * * * * *', module: 'eight-ball' }] });
  await expect
    .poll(() => daemon.get('receipts'))
    .toContainEqual(expect.objectContaining({ source: 'schedule', state: 'printed' }));
});

test('the printers on offer are those that are plugged in', () => {
  const dev = folderWith({ ttyUSB0: '', serial0: '', tty1: '', sda: '' });
  expect(foundPrinters(dev).map(({ uri }) => uri)).toEqual([`serial:${dev}/ttyUSB0`, `serial:${dev}/serial0`]);
});

test('undo brings back what was before the last change, after a restart too', async () => {
  const first = await startDaemon();
  let owner = await ownerOf(first);
  expect((await owner.post('undo')).body.message).toBe('There is no change to undo.');
  for (const heading of ['One', 'Two', 'Two']) await owner.save({ receipt: { heading } });
  owner = await ownerOf(await restarted(first));
  expect([(await owner.post('undo')).body.receipt.heading, (await owner.post('undo')).body.receipt.heading]).toEqual([
    'One',
    'Two',
  ]);
});

test("a backup makes a new box print the same, with the file's logo and words too", async () => {
  const old = await daemonWith('[receipt]\nlogo = "logo.png"\nfooter = "Bye"\n[screen]\nmazes = "."', [], {
    'logo.png': await markPng({ left: '#f80' }),
  });
  const owner = await ownerOf(old);
  await owner.save({ receipt: { heading: 'Ours' }, modules: { 'eight-ball': { answers: ['Sí'] } } });
  const backup = await owner.get('owner/backup');
  expect(JSON.stringify(backup)).not.toContain(old.cwd);
  const fresh = await startDaemon();
  const next = await ownerOf(fresh);
  await next.save({ presses: { per_hour: 7 } });
  expect((await next.post('restore', backup)).body).toMatchObject({
    presses: { per_hour: 120 },
    receipt: { heading: 'Ours', footer: 'Bye' },
  });
  expect(await fresh.print(BALL)).toMatchObject({ height: (await old.print(BALL)).height, facts: { answer: 'Sí' } });
  for (const [file, says] of [
    [{ hello: 1 }, /not a backup/],
    [{ ...backup, version: 4 }, /newer mazebox/],
  ])
    expect((await next.post('restore', file)).body.message).toMatch(says);
});

test('settings and a backup of version 1 open whole', async () => {
  const [stored, backup] = ['settings', 'backup'].map((name) => readFileSync(`test/fixtures/${name}-v1.json`));
  const { buttons, dial, receipt, ...rest } = JSON.parse(stored).changes;
  const { footer: _none, ...printed } = receipt;
  const whole = {
    ...rest,
    receipt: printed,
    buttons: [...buttons, { pin: 23, module: 'maze' }],
    dial: { ...dial, pins: [5, 6] },
  };
  const owner = await ownerOf(
    await daemonWith(`${WIRED}[receipt]\nfooter = "Bye"`, [], { 'mazebox/settings.json': stored }),
  );
  expect(await owner.get('settings')).toMatchObject(whole);
  expect((await owner.post('undo')).body.receipt).toMatchObject({ heading: 'Before', footer: 'Bye' });
  const { body } = await owner.post('restore', backup);
  expect([body, body.receipt.footer]).toMatchObject([whole, undefined]);
});

test('a change that no longer fits the file is left out and named, and the rest hold', async () => {
  const first = await withOutsider();
  await (await ownerOf(first)).save({
    modules: { poem: { verses: 3 }, maze: { max_cell: 20 } },
    receipt: { heading: 'Ours' },
  });
  rmSync(`${first.cwd}/modules/poem.mjs`);
  writeFileSync(`${first.cwd}/mazebox.toml`, '[modules.maze]\nmin_cell = 30');
  const daemon = await restarted(first);
  const page = await (await ownerOf(daemon)).get('owner/page');
  expect([page.settings.receipt.heading, page.leftOut.map(({ key }) => key.join('.'))]).toEqual([
    'Ours',
    ['modules.poem.verses', 'modules.maze.max_cell'],
  ]);
  expect((await daemon.print()).state).toBe('printed');
});

test.each([
  ['{"changes":{"rec', /is damaged/, 200, 'settings.json.damaged'],
  ['{"version":4,"changes":{}}', /newer mazebox/, 400, 'settings.json'],
])('the stored settings %s do not stop the box, and are not lost', async (text, says, status, keptAs) => {
  const daemon = await daemonWith('', [], { 'mazebox/settings.json': text });
  expect(daemon.log()).toMatch(says);
  expect((await (await ownerOf(daemon)).save({ receipt: { heading: 'Ours' } })).status).toBe(status);
  expect(readFileSync(`${daemon.cwd}/mazebox/${keptAs}`, 'utf8')).toBe(text);
});

test('a change that cannot be stored is not in force either', async () => {
  const daemon = await startDaemon();
  const owner = await ownerOf(daemon);
  mkdirSync(`${daemon.cwd}/mazebox/settings.json.new`);
  expect((await owner.save({ receipt: { heading: 'Ours' } })).body.message).toMatch(/^Nothing was changed/);
  expect((await owner.get('settings')).receipt.heading).toBeUndefined();
});

test('a change is on disk before it is applied, and is taken off again if a part cannot start with it', async () => {
  const box = await boxWith();
  await box.owner.save({ receipt: { heading: 'Old' } });
  const seen = [];
  const restartParts = async ({ receipt: { heading } }) => {
    seen.push([heading, box.settings.stored().changes.receipt.heading]);
    if (heading === 'New') throw new Error('the port is in use');
  };
  const update = box.settings.update(
    { edit: () => ({ receipt: { heading: 'New' } }) },
    { restartParts, profileOf: () => box.printer.profile },
  );
  await expect(update).rejects.toThrow('Nothing was changed: the port is in use');
  expect([seen.join(' '), box.owner.inForce().receipt.heading]).toEqual(['New,New Old,Old', 'Old']);
});

test('a save does not forget which module has hung', async () => {
  const hangs = "export default { id: 'hangs', weight: 1e9, compose: () => new Promise(() => {}) };";
  const box = await boxWith('[modules]\nfolder = "mine"\ntimeout_seconds = 1', { 'mine/hangs.mjs': hangs });
  expect((await box.print()).warnings).toEqual([expect.stringContaining('hangs failed')]);
  await box.owner.save({ receipt: { heading: 'Ours' } });
  expect([(await box.print()).warnings, box.status().failing]).toMatchObject([undefined, [{ module: 'hangs' }]]);
});

test('killed at any moment among saves, the box has the last that was answered or the next, and never half of one', async () => {
  let daemon = await spawnDaemon();
  let answered = 0;
  for (const ms of [0, 7, 23, 51]) {
    const owner = await ownerOf(daemon);
    const save = (n) => owner.save({ receipt: { heading: `No. ${n}` }, presses: { per_hour: n } });
    await save(++answered);
    const saving = (async () => {
      for (;;) answered += (await save(answered + 1)).status === 200;
    })().catch(() => {});
    await sleep(ms);
    daemon = await restarted(daemon, 'SIGKILL');
    await saving;
    const { receipt, presses } = await (await ownerOf(daemon)).get('settings');
    expect([answered, answered + 1]).toContain(presses.per_hour);
    expect(receipt.heading).toBe(`No. ${presses.per_hour}`);
  }
});
