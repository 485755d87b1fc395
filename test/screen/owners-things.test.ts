import { expect, test } from 'vitest';
import { useChromium } from '../support/chromium.js';
import { startDaemon } from '../support/daemon.js';
import { openOwnersPage } from '../support/owners-page.js';

const open = useChromium();

test('she pastes a thousand cards as a deck, a child prints from it, and she starts it over', async () => {
  const daemon = await startDaemon();
  const page = await openOwnersPage(open, daemon);
  await page.choose('Cards', 'Add one');
  await page.text('Title').fill('Jokes');
  await page.text('Cards').fill(Array.from({ length: 1000 }, (_, i) => `Joke ${i + 1} | Ha`).join('\r\n'));
  await page.menu('Order').selectOption({ label: 'In order' });
  await page.preview();
  await page.save();
  const next = async () => (await daemon.print({ module: 'cards', deck: 'Jokes' })).facts.card;
  expect([await next(), await next()]).toEqual([1, 2]);
  await page.waitForTimeout(1000);
  await page.choose('Start this deck over');
  await page.save();
  await page.choose('Back', 'Home', 'Print', 'Jokes');
  await expect
    .poll(async () => (await daemon.get('receipts'))[0])
    .toMatchObject({ number: 3, facts: { deck: 'Jokes', card: 1 } });
});

test('she adds a prize, and prints a party from a spreadsheet after seeing how much paper it takes', async () => {
  const daemon = await startDaemon();
  const page = await openOwnersPage(open, daemon);
  await page.choose('Prizes', 'Add a prize');
  await page.text('Presses').fill('2');
  await page.save();
  expect((await page.settings()).prizes).toMatchObject([{ every: 2, module: 'note' }]);
  await page.choose('Back', 'Party, class');
  await page.give('Choose a file', 'class.csv', Buffer.from('Surname,First name\r\nNg,Zoë\r\nRoy,Sam\r\n', 'latin1'));
  await page.shows('2 names');
  await page.shows(/It takes about 0\.[2-6] m of paper/);
  await page.choose('Print them');
  await page.shows('All 2 have printed.');
  expect(await daemon.get('receipts')).toMatchObject(
    Array(2).fill({ source: 'batch', private: true, state: 'printed' }),
  );
});
