import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import cards from '../../modules/cards/index.js';
import { batchOf } from '../../src/press/batch-plan.js';
import { boxWith } from '../support/box.js';
import { composed } from '../support/modules.js';
import { inkOf, networkPrinter } from '../support/paper.js';

const deck = (title, count, more = {}) => ({
  title,
  cards: Array.from({ length: count }, (_, i) => `${title} ${i + 1}`),
  ...more,
});

test('each deck keeps its own place through restarts, whatever prints in between, and can be started over', async () => {
  let box = await boxWith();
  const decks = [deck('Clues', 3, { order: 'in-order' }), deck('Tips', 1000, { order: 'in-order' })];
  await box.owner.save({ modules: { cards: { decks } } });
  const draw = async (title) => (await box.print({ module: 'cards', deck: title })).facts.card;
  const drawn = [await draw('Clues'), await draw('Tips'), await draw('Clues')];
  await box.print({ again: box.journal.list()[0].id });
  await box.owner.preview({}, { module: 'cards', deck: 'Clues' });
  box = await box.restarted();
  drawn.push(await draw('Clues'), await draw('Clues'), await draw('Tips'));
  await box.owner.save({ modules: { cards: { decks: [decks[0], { ...decks[1], started: '2027-01-08T10:00:00' }] } } });
  expect([...drawn, await draw('Tips'), await draw('Clues')]).toEqual([1, 1, 2, 3, 1, 2, 1, 2]);
  const listed = box.settings.current.catalogue.list().find(({ id }) => id === 'cards');
  expect([listed.weight, listed.presets.map(({ title }) => title)]).toEqual([0, ['Clues', 'Tips', 'Riddles']]);
  await expect(draw('Jokes')).rejects.toThrow('Choose from: Clues, Tips, Riddles');
});

/** Deals as the box does, adding each receipt's series to those before. Returns the card's text. */
function dealer(series = {}) {
  return (given, today = undefined, more = {}) => {
    const receipt = composed(cards, { decks: [given] }, 5, today, { series, ...more });
    for (const [name, amount] of Object.entries(receipt.series ?? {})) series[name] = (series[name] ?? 0) + amount;
    return given.cards[receipt.facts.card - 1];
  };
}
const times = (count, draw) => Array.from({ length: count }, draw);

test.each([1, 2, 7, 100])('a shuffled deck of %i has no repeat until all have come, and then a new order', (count) => {
  const jokes = deck('Jokes', count);
  const draw = dealer();
  const [first, second] = [1, 2].map(() => times(count, () => draw(jokes)));
  expect([first.toSorted(), second.toSorted()]).toEqual(times(2, () => jokes.cards.toSorted()));
  if (count > 1) expect(second[0]).not.toBe(first.at(-1));
  if (count > 2) expect(new Set([jokes.cards, first, second].map(String)).size).toBe(3);
});

test('adding a card anywhere, in any round, repeats none and skips none', () => {
  const cases = [fc.constantFrom('shuffle', 'in-order'), fc.nat(2), fc.integer({ min: 1, max: 5 }), fc.nat(6)];
  fc.assert(
    fc.property(...cases, (order, rounds, dealt, place) => {
      const before = deck('Clues', 6, { order });
      const draw = dealer();
      const drawn = times(6 * rounds + dealt, () => draw(before)).slice(-dealt);
      const after = { ...before, title: 'Corrected', cards: before.cards.toSpliced(place, 0, 'New') };
      const due =
        order === 'shuffle'
          ? after.cards.filter((card) => !drawn.includes(card))
          : after.cards.slice(after.cards.indexOf(drawn.at(-1)) + 1);
      const next = times(due.length, () => draw(after));
      expect(order === 'shuffle' ? next.toSorted() : next).toEqual(order === 'shuffle' ? due.toSorted() : due);
    }),
    { numRuns: 40 },
  );
});

test('a card that stands twice in a deck comes twice', () => {
  const hunt = { title: 'Hunt', order: 'in-order', cards: ['a', 'again', 'b', 'again'] };
  const draw = dealer();
  expect(times(5, () => draw(hunt))).toEqual([...hunt.cards, 'a']);
});

test('a daily deck gives one card all day and the next tomorrow, even if one is added, and goes in order with no date', () => {
  const advent = deck('Day', 24, { order: 'daily', started: '2027-12-01T16:00:00' });
  const draw = dealer();
  const longer = { ...advent, cards: ['New', ...advent.cards] };
  const drawn = [
    draw(advent, '2027-12-01'),
    draw(advent, '2027-12-03'),
    draw(longer, '2027-12-03'),
    draw(longer, '2027-12-04'),
  ];
  expect([...drawn, draw(advent, '2027-12-25')]).toEqual(['Day 1', 'Day 3', 'Day 3', 'Day 4', 'Day 1']);
  expect(times(2, () => draw(advent, '2027-12-09', { box: {} }))).toEqual(['Day 1', 'Day 2']);
});

test('a corrected title keeps the place, and a new deck does not take that of a deleted one', async () => {
  const box = await boxWith();
  const save = (...decks) => box.owner.save({ modules: { cards: { decks } } });
  const draw = async () => (await box.print({ module: 'cards' })).facts.card;
  const clues = deck('Cleus', 5, { order: 'in-order' });
  const drawn = [];
  for (const step of [[clues], [{ ...clues, title: 'Clues' }], [], [{ ...clues, title: 'Clues' }]]) {
    await save(...step);
    if (step.length > 0) drawn.push(await draw());
  }
  expect(drawn).toEqual([1, 2, 1]);
});

test('a time, a prize, the letter mazes and the button follow the corrected title of their deck', async () => {
  const box = await boxWith();
  const settingsFor = (title) => ({
    modules: { cards: { deck: title }, maze: { riddle_deck: title } },
    schedule: [{ cron: '0 7 * * *', module: 'cards', deck: title }],
    prizes: [{ every: 9, module: 'cards', options: { deck: title } }],
  });
  await box.owner.save({ modules: { cards: { decks: [deck('Jkoes', 5)] } } });
  await box.owner.save(settingsFor('Jkoes'));
  await box.owner.save({ modules: { cards: { decks: [{ ...deck('Jkoes', 5), title: 'Jokes' }] } } });
  expect(box.owner.inForce()).toMatchObject(settingsFor('Jokes'));
});

test.each([
  ['Print it again', ['again', 'press'], [2, 3]],
  ['Print it again twice', ['again', 'again', 'press'], [2, 2, 3]],
  ['a press, and then Print it again', ['press', 'again', 'press'], [2, 2, 3]],
])('a clue that was cut short counts once after %s', async (_, steps, expected) => {
  const printer = await networkPrinter();
  const box = await boxWith(
    '[[modules.cards.decks]]\ntitle = "Hunt"\norder = "in-order"\ncards = ["a", "b", "c", "d"]',
    {},
    printer.uri,
  );
  await box.print({ module: 'cards' });
  printer.cause('paper-out', 40);
  const { id, state } = await box.print({ module: 'cards' });
  printer.clearFaults();
  const drawn = [];
  for (const step of steps)
    drawn.push((await box.print(step === 'again' ? { again: id } : { module: 'cards' })).facts.card);
  expect([state, drawn]).toEqual(['failed', expected]);
});

test('a seed always gives the same card and uses none up, and so does the same for all', async () => {
  const printer = await networkPrinter();
  const box = await boxWith('', {}, printer.uri);
  const cardOf = async (request) => (await box.print({ module: 'cards', ...request })).facts.card;
  const seeded = await cardOf({ seed: 4 });
  await cardOf({});
  expect(await cardOf({ seed: 4 })).toBe(seeded);
  const dealt = () => Object.keys(box.ledger.group('series cards')).length;
  for (const [mode, different, used] of [
    ['same', 1, 1],
    ['each', 3, 4],
  ]) {
    const plan = { names: ['Ann', 'Ann', 'Ann'], mode, skip: 0, seed: 1 };
    box.batches.start(
      plan,
      batchOf(plan, (seed) => ({ module: 'cards', seed })),
    );
    await expect.poll(() => box.batches.progress.state).toBe('done');
    expect([new Set(printer.sheets.slice(-3).map(({ dots }) => inkOf(dots))).size, dealt()]).toEqual([different, used]);
  }
});

test('a deck keeps the place that a released journal has for it', async () => {
  const toml = '[[modules.cards.decks]]\ntitle = "Clues"\norder = "in-order"\ncards = ["a", "b", "c", "d"]';
  const box = await boxWith(toml, { 'mazebox/journal.jsonl': readFileSync('test/fixtures/journal-v1-prizes.jsonl') });
  const drawn = [];
  for (const _ of [1, 2, 3]) drawn.push((await box.print({ module: 'cards' })).facts.card);
  expect(drawn).toEqual([3, 4, 1]);
});

test('that place outlasts an edit and a restart that come before the next card', async () => {
  const toml = '[[modules.cards.decks]]\ntitle = "Clues"\norder = "in-order"\ncards = ["a", "b", "c", "d"]';
  const box = await boxWith(toml, { 'mazebox/journal.jsonl': readFileSync('test/fixtures/journal-v1-prizes.jsonl') });
  const decks = [{ title: 'The hunt', order: 'in-order', cards: ['new', 'a', 'b', 'c', 'd'] }];
  await box.owner.save({ modules: { cards: { decks } } });
  expect((await (await box.restarted()).print({ module: 'cards' })).facts.card).toBe(4);
});

test('an answer is drawn upside down at the foot, after a bar or a tab', () => {
  for (const card of ['Why? | Because', 'Why?\tBecause']) {
    const { blocks } = composed(cards, { decks: [{ title: 'Q', cards: [card] }] });
    const calls = [];
    blocks.at(-1).draw(
      new Proxy(
        {},
        {
          get:
            (_, name) =>
            (...given) =>
              calls.push([name, ...given]),
        },
      ),
    );
    expect(blocks.map(({ text }) => text)).toContain('Why?');
    expect(calls.slice(1)).toMatchObject([
      ['scale', -1, -1],
      ['fillText', 'Because', 0, 24],
    ]);
  }
});
