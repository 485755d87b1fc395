import { expect, test } from 'vitest';
import cards from '../../modules/cards/index.js';
import { boxWith } from '../support/box.js';
import { composed } from '../support/modules.js';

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

test.each([1, 2, 7, 1000])('a shuffled deck of %i has no repeat until all have come', (count) => {
  const options = { decks: [deck('Jokes', count)] };
  const drawn = Array.from(
    { length: count },
    (_, i) => composed(cards, options, 5, undefined, { series: { Jokes: i } }).facts.card,
  );
  expect(new Set(drawn).size).toBe(count);
  if (count > 2) expect(drawn).not.toEqual(drawn.toSorted((a, b) => a - b));
});

test('a daily deck gives one card all day and the next tomorrow, and goes in order while the date is not known', () => {
  const options = { decks: [deck('Advent', 24, { order: 'daily', started: '2027-12-01T16:00:00' })] };
  const on = (day, more = {}) =>
    composed(cards, options, 1, day, { series: { 'Advent 2027-12-01T16:00:00': 4 }, ...more }).facts.card;
  expect([on('2027-12-01'), on('2027-12-02'), on('2027-12-25'), on('2027-12-02', { box: {} })]).toEqual([1, 2, 1, 5]);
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
