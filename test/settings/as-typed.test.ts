import { expect, test } from 'vitest';
import { startDaemon } from '../support/daemon.js';
import { ownerOf } from '../support/owner.js';

test('a web site needs no https://', async () => {
  const owner = await ownerOf(await startDaemon());
  expect((await owner.save({ receipt: { site: ' www.library.org ' } })).body.receipt.site).toBe(
    'https://www.library.org',
  );
  expect((await owner.save({ receipt: { site: 'the library' } })).status).toBe(400);
});

test('a deck that the button, a time and a prize name can be renamed, and then removed', async () => {
  const owner = await ownerOf(await startDaemon());
  const named = { module: 'cards', deck: 'Jokes' };
  const other = { title: 'Tips', cards: ['Read'] };
  const decksOf = ({ body }) => [body.modules.cards.deck || undefined, body.schedule[0].deck, body.prizes[0].deck];
  const first = await owner.save({
    timezone: 'UTC',
    modules: { cards: { weight: 1, deck: 'Jokes', decks: [{ title: 'Jokes', cards: ['Ha'] }, other] } },
    schedule: [{ cron: '0 9 * * *', ...named }],
    prizes: [{ every: 5, ...named }],
  });
  const [jokes, tips] = first.body.modules.cards.decks;
  expect(decksOf(await owner.save({ modules: { cards: { decks: [{ ...jokes, title: 'Puns' }, tips] } } }))).toEqual([
    'Puns',
    'Puns',
    'Puns',
  ]);
  expect(decksOf(await owner.save({ modules: { cards: { decks: [tips] } } }))).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test("the report calls the box's own receipts by their titles", async () => {
  const owner = await ownerOf(await startDaemon());
  await owner.post('test-page');
  expect(await owner.get('owner/counts.csv')).toMatch(/,Test page,,1,/);
});
