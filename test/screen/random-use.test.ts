import { expect, test } from 'vitest';
import { Random } from '../../src/base/random.js';
import { useChromium } from '../support/chromium.js';
import { daemonWith } from '../support/daemon.js';
import { openOwnersPage, PHONE } from '../support/owners-page.js';
import { networkPrinter } from '../support/paper.js';

// A hurried owner does things in a seeded random order. A model says what each field must hold and what must have been
// done, and the page is checked against it and against the box after every step. SEEDS=1,2,3 and STEPS=200 run more.

const open = useChromium();
const SEEDS = (process.env.SEEDS ?? '1,2').split(',');
const STEPS = Number(process.env.STEPS ?? 45);

const word = (random) => `${random.pick(['Ava', 'Zoë', '<b>Li</b>', 'Noé'])} ${random.below(1000)}`;
const number = (random) => String(20 + random.below(70));
const names = (random) =>
  Array.from({ length: 2 }, () => random.pick(['Ava', 'Finn', 'Zoë', 'Omar']) + 'x'.repeat(random.below(4))).join('\n');
const digits = (random) => String(100_000 + random.below(900_000));

/** Each place, how it is reached, and a field in it. A `setting` is saved by Save, and a `secret` is dropped by a reload. */
const PLACES = [
  { section: 'The button', field: 'How often', make: number, setting: (all) => all.modules.maze.weight },
  { section: 'The receipt', field: 'Heading', make: word, setting: (all) => all.receipt.heading },
  { section: 'Words', field: 'HURT ME', make: word, setting: (all) => all.receipt.words?.['HURT ME'] },
  {
    section: 'Times',
    field: 'Receipts an hour',
    make: (random) => `9${number(random)}`,
    setting: (all) => all.presses.per_hour,
  },
  { section: 'Cards', field: 'Title', make: word, setting: (all) => all.modules.cards.decks[0].title },
  { section: 'Prizes', field: 'Presses', make: number, setting: (all) => all.prizes[0].every },
  { section: 'Print a note', field: 'Text', make: word, action: 'Print it', prints: 1 },
  { section: 'Party, class', field: 'Names', make: names, action: 'Print them', prints: 2 },
  { section: 'Paper', field: "A roll's metres", make: number },
  { section: 'PIN, hand over', field: 'The PIN now', make: digits, secret: true },
  ...['The printer', 'Wiring', 'Language, screen', 'Wi-Fi, phones', 'Undo, backup'].map((section) => ({ section })),
  { path: ['Solvers', 'File', 'Worksheets'], field: 'Names', make: names },
  { path: ['Mice', 'Experiment'], field: 'Seed', make: number },
  { path: ['Code'], field: 'Maze code', make: (random) => digits(random).slice(0, 3) },
  { path: ['Solvers', 'File', 'New'] },
  { path: ['Print'] },
];
const START =
  '[modules.maze]\ndifficulty = "trivial"\n[[modules.cards.decks]]\ntitle = "Jokes"\ncards = ["Ha"]\n[[prizes]]\nevery = 99\nmodule = "note"\ntext = "Won"';

async function useAtRandom(seed) {
  const random = new Random(seed);
  const printer = await networkPrinter();
  const daemon = await daemonWith(`timezone = "UTC"\n${START}`, ['--printer', printer.uri]);
  const page = await openOwnersPage(open, daemon, PHONE);
  page.on('dialog', (dialog) => dialog.accept());
  const model = { place: undefined, typed: new Map(), printed: 0, network: 'up', hasPaper: true };
  const field = () => page.getByLabel(model.place.field, { exact: true }).and(page.locator('input, textarea')).first();
  const says = () => page.locator('.says').textContent();
  const settled = () => expect.poll(says).not.toBe('One moment…');
  const doubleTap = async (name) => {
    await page.rest();
    await page.button(name).scrollIntoViewIfNeeded();
    await page.quickTaps(...Array(2).fill(await page.middleOf(name)));
    await page.rest();
  };
  await page.route('**/api/**', async (route) => {
    const isAction = /owner\/(press|batch)$|api\/settings$/.test(route.request().url());
    if (model.network === 'down') return route.abort();
    if (model.network !== 'losing an answer' || !isAction) return route.fallback();
    model.network = 'up';
    await route.fetch();
    return route.abort();
  });

  async function visit(place) {
    const from = model.place;
    await page.rest();
    if (from) await page.choose(from.section ? 'Back' : 'Close');
    if (from?.path ? from.path.length > 1 : place.path) await page.choose('Home');
    if (from?.path && place.section) await page.choose('Owner');
    await page.choose(...(place.path ?? [place.section]));
    model.place = place;
  }
  const saves = () => daemon.log().split('The settings were changed').length;
  const isSetting = ([place]) => place.setting;
  const steps = {
    visit: [4, () => model.network === 'up', () => visit(random.pick(PLACES))],
    type: [
      4,
      () => model.place.field,
      async () => {
        const text = model.place.make(random);
        await field().fill('');
        await (random.below(2) ? page.keyboard.insertText(text) : page.keyboard.type(text));
        model.typed.set(model.place, text);
      },
    ],
    return: [
      2,
      () => model.typed.size > 0 && model.network === 'up',
      () => visit(random.pick([...model.typed.keys()])),
    ],
    reload: [
      1,
      () => model.place.section && model.network === 'up',
      async () => {
        await page.reload();
        await page.locator('.sheet').waitFor();
        for (const place of PLACES) if (place.secret) model.typed.delete(place);
      },
    ],
    cancel: [
      2,
      () => model.place.setting && model.typed.has(model.place),
      async () => {
        if (await page.button('Cancel').isEnabled()) await doubleTap('Cancel');
        model.typed.delete(model.place);
      },
    ],
    save: [
      3,
      () => model.place.section && [...model.typed].some(isSetting),
      async () => {
        if (model.network === 'up' && random.below(3) === 0) model.network = 'losing an answer';
        const before = saves();
        if (await page.button('Save').isEnabled()) await doubleTap('Save');
        await settled();
        if (model.network === 'down') return;
        model.network = 'up';
        const stored = await page.settings();
        for (const [place, text] of [...model.typed].filter(isSetting)) {
          expect(String(place.setting(stored))).toBe(text);
          model.typed.delete(place);
        }
        expect(saves() - before).toBeLessThanOrEqual(1);
      },
    ],
    print: [
      8,
      () =>
        model.place.action &&
        model.typed.has(model.place) &&
        model.hasPaper &&
        model.network === 'up' &&
        ![...model.typed].some(isSetting),
      async () => {
        const { action, prints } = model.place;
        const isLost = prints === 1 && random.below(2) === 0;
        await page.button(action).and(page.locator(':enabled')).waitFor();
        if (isLost) model.network = 'losing an answer';
        await doubleTap(action);
        if (isLost) {
          await page.shows('did not answer');
          await doubleTap(action);
        }
        model.printed += prints;
        await page.shows(prints === 1 ? 'It has printed.' : 'All 2 have printed.');
        await steps.type[2]();
        // The result goes with its inputs.
        if (prints === 1) await expect.poll(() => page.getByText('It has printed.').count()).toBe(0);
      },
    ],
    check: [
      8,
      () => model.place.section === 'The printer' && model.network === 'up',
      async () => {
        await doubleTap('Check the box');
        await page.locator('.findings').waitFor();
      },
    ],
    network: [
      2,
      () => model.place.section,
      () => {
        model.network = model.network === 'up' ? 'down' : 'up';
      },
    ],
    paper: [
      1,
      () => true,
      async () => {
        model.hasPaper = !model.hasPaper;
        if (model.hasPaper) printer.clearFaults();
        else printer.cause('paper-out');
        await daemon.reaches(model.hasPaper ? 'ready' : 'paper-out');
      },
    ],
  };

  async function check() {
    const { place, typed, network, hasPaper } = model;
    if (typed.has(place)) await expect.poll(() => field().inputValue()).toBe(typed.get(place));
    else if (place.setting) {
      const stored = place.setting(await page.settings());
      await expect.poll(() => field().inputValue()).toBe(String(stored ?? ''));
    }
    expect(printer.sheets).toHaveLength(model.printed);
    if (!place.section) return;
    await expect.poll(async () => /is not answering/.test(await says())).toBe(network === 'down');
    if (network === 'down') return;
    const shown = () => page.locator('main').innerText();
    await expect
      .poll(shown)
      .not.toMatch(hasPaper ? /Out of paper|no paper/ : /There is paper|All is well|Printer ready| m left/);
    if (![...typed].some(isSetting)) await expect.poll(shown).not.toMatch(/Not saved yet/);
  }

  await visit(PLACES[0]);
  const done = [];
  for (let i = 0; i < STEPS; i++) {
    const name = random.pick(
      Object.keys(steps).flatMap((key) => (steps[key][1]() ? Array(steps[key][0]).fill(key) : [])),
    );
    try {
      await steps[name][2]();
      done.push(`${name} (${model.place.section ?? model.place.path})`);
      await check();
    } catch (error) {
      throw new Error(`At ${name}, after ${done.slice(-8).join(', ')}: ${error.message}`, { cause: error });
    }
  }
}

test.each(SEEDS)(
  'used at random with seed %s, the screen loses nothing, does nothing twice and agrees with the box',
  useAtRandom,
  STEPS * 5000,
);
