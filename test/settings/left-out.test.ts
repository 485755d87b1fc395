import { readFileSync, renameSync } from 'node:fs';
import { expect, test } from 'vitest';
import { boxWith } from '../support/box.js';
import { TEXT } from '../support/modules.js';

// A stored setting that cannot be used today is left out of force, and stays on disk.

const POEM = {
  'mine/poem.mjs': `export default { id: 'poem', options: (z) => z.strictObject({ verses: z.int().default(1) }), compose: () => ({ ${TEXT} }) };`,
};
const TOML = '[modules]\nfolder = "mine"\n[[buttons]]\npin = 22\n[[buttons]]\npin = 23\n[dial]\npins = [5, 6]';
const [FIRST, HERS, LAST] = ['maze', 'poem', 'eight-ball'].map((module, i) => ({ cron: `0 ${i + 7} * * *`, module }));
const SAVED = {
  schedule: [FIRST, HERS, LAST],
  buttons: [
    { pin: 22, module: 'poem' },
    { pin: 23, module: 'maze' },
  ],
  dial: { choices: [{ module: 'poem' }, { module: 'maze' }] },
  modules: { poem: { verses: 3 } },
};

async function withoutHerModule() {
  const box = await boxWith(TOML, POEM);
  await box.owner.save(SAVED);
  renameSync(`${box.cwd}/mine/poem.mjs`, `${box.cwd}/poem.mjs`);
  return box.restarted();
}

async function inForceWithItBack(box) {
  renameSync(`${box.cwd}/poem.mjs`, `${box.cwd}/mine/poem.mjs`);
  return (await box.restarted()).owner.inForce();
}

test('while a module is missing only its own entries are left out, and no save loses them', async () => {
  const box = await withoutHerModule();
  for (const heading of ['One', 'Two']) await box.owner.save({ receipt: { heading } });
  const { settings, leftOut } = box.owner.page();
  expect(settings).toMatchObject({ schedule: [FIRST, LAST], buttons: [{ pin: 22 }, SAVED.buttons[1]] });
  expect(settings.dial.choices).toEqual([{}, { module: 'maze' }]);
  expect(leftOut.map(({ key }) => key.join()).sort()).toEqual([
    'buttons,0',
    'dial,choices,0',
    'modules,poem,verses',
    'schedule,1',
  ]);
  expect(await inForceWithItBack(box)).toMatchObject({ ...SAVED, receipt: { heading: 'Two' } });
});

test('a list that the page saves whole keeps the entries that the page never saw', async () => {
  const box = await withoutHerModule();
  const { schedule, buttons, dial } = box.owner.inForce();
  const sudoku = { module: 'sudoku' };
  await box.owner.save({
    schedule: schedule.slice(1),
    buttons: buttons.with(1, { pin: 23, ...sudoku }),
    dial: { choices: dial.choices.with(1, sudoku) },
  });
  expect(await inForceWithItBack(box)).toMatchObject({
    schedule: [LAST, HERS],
    buttons: [SAVED.buttons[0], { pin: 23, ...sudoku }],
    dial: { choices: [{ module: 'poem' }, sudoku] },
  });
});

test('a backup has what is left out; its own box keeps that, and a box without the module says what it skipped', async () => {
  const box = await withoutHerModule();
  const backup = await box.owner.backup();
  expect([backup.settings, await box.owner.restore(backup)]).toMatchObject([SAVED, []]);
  const other = await boxWith(TOML, { 'mine/.keep': '' });
  expect((await other.owner.restore(backup)).map(({ reason }) => reason)).toEqual(Array(4).fill('not-restored'));
  expect(other.owner.inForce().schedule).toEqual([FIRST, LAST]);
  expect(await inForceWithItBack(box)).toMatchObject(SAVED);
});

test('the owner can delete what is left out', async () => {
  const box = await withoutHerModule();
  await box.owner.forgetLeftOut();
  expect([box.owner.page().leftOut, (await inForceWithItBack(box)).schedule]).toEqual([[], [FIRST, LAST]]);
});

test('entries that need each other all stay in force beside one that is left out, whatever their order', async () => {
  const modules = {
    gone: { weight: 1 },
    maze: { weight: 0, min_cell: 60, max_cell: 70 },
    'eight-ball': { weight: 0 },
    sudoku: { weight: 1 },
  };
  const box = await boxWith('', { 'mazebox/settings.json': JSON.stringify({ version: 2, changes: { modules } }) });
  expect(box.owner.page().leftOut).toMatchObject([{ key: ['modules', 'gone', 'weight'] }]);
});

test.each([
  ['', { weave: 0, reveal: 0, centre: 0 }],
  ['[modules.maze.shapes]\nweave = 5', { weave: 5, reveal: 0, centre: 0 }],
])('with the file %j, shapes that the page stored in version 1 keep their meaning', async (toml, shapes) => {
  const changes = { modules: { maze: { shapes: { hex: 3 } } }, schedule: [{ cron: '0 7 * * *', shapes: { hex: 2 } }] };
  const box = await boxWith(toml, { 'mazebox/settings.json': JSON.stringify({ version: 1, changes }) });
  await box.owner.save({ receipt: { heading: 'Ours' } });
  expect((await box.restarted()).owner.inForce()).toMatchObject({
    modules: { maze: { shapes: { hex: 3, ...shapes } } },
    schedule: [{ shapes: { hex: 2, weave: 0, reveal: 0, centre: 0 } }],
  });
});

test('settings and a backup of version 2 keep her shapes, with none of the rules', async () => {
  const [stored, backup] = ['settings', 'backup'].map((name) => readFileSync(`test/fixtures/${name}-v2.json`, 'utf8'));
  const box = await boxWith('', { 'mazebox/settings.json': stored });
  const asThen = { silhouette: 12, reveal: 12, letters: 0, collect: 0, jump: 0 };
  expect(box.owner.inForce().modules.maze.shapes).toEqual({ ...asThen, hex: 3 });
  await box.owner.restore(JSON.parse(backup));
  expect(box.owner.inForce().modules.maze.shapes).toEqual({ ...asThen, circle: 4 });
});
