import { expect, test } from 'vitest';
import { useChromium } from '../support/chromium.js';
import { startDaemon } from '../support/daemon.js';
import { openOwnersPage } from '../support/owners-page.js';

const open = useChromium();
const chips = (page) => page.locator('.chips li').allInnerTexts();
const shot = (page, name) =>
  process.env.SCREENSHOTS && page.screenshot({ path: `${process.env.SCREENSHOTS}/list-${name}.png` });

test('a class list with no headings prints nothing until she taps a column, and its keys are offered at the end', async () => {
  const daemon = await startDaemon();
  const page = await openOwnersPage(open, daemon);
  await page.choose('Party, class');
  await page.text('Names').fill('asthma\tBen\texpert\nlate\t\t\nfoster care\t小明\ttrivial');
  await page.shows('Tap the column that has the names.');
  await shot(page, 'question');
  expect([await page.button('Print them').isDisabled(), await page.violations()]).toEqual([true, []]);
  await page.tapOn(page.getByRole('button', { name: 'Ben' }));
  await page.shows('Line 2: It has no name.');
  expect(await chips(page)).toEqual(['Ben EXPERT', '小明 TRIVIAL']);
  await page.menu('Who gets what').selectOption('shaped');
  await page.shows('get an ordinary one: 小明');
  await page.shows('m of paper');
  await shot(page, 'names');
  await page.choose('Print them');
  await page.shows('All 2 have printed.');
  await page.choose('Print 2 answer keys');
  await page.shows('2 of 2 answer keys have printed.');

  // Her answer was about that list, and not about the next.
  await page.text('Names').fill('Cara\tnut allergy\nDev\tglasses');
  await page.shows('Tap the column that has the names.');
  expect(await chips(page)).toEqual([]);
});

test('she sees a pasted deck before she saves, and corrects the cards that are too long or have no answer', async () => {
  const page = await openOwnersPage(open, await startDaemon());
  const jokes = Array.from({ length: 12 }, (_, i) => `${i + 1}. Joke ${i + 1}?\nAnswer: Ha ${i + 1}`);
  const long = ['first', 'second'].map(
    (word, i) => `${14 + i}. The ${word} ${'very '.repeat(120)}long one?\nAnswer: No`,
  );
  await page.choose('Cards', 'Add one');
  await page.text('Title').fill('Jokes');
  await page.text('Cards').fill([...jokes, '13. What is |-3|?', ...long].join('\n'));
  await page.shows('15 cards, 14 with an answer');
  await page.shows(/"The first very very.*"The second very/);
  await shot(page, 'cards');
  await page.choose('Later');
  expect(await page.text('Card 6').inputValue()).toBe('Joke 6?');
  await shot(page, 'card-pages');
  await page.choose('Remove the long ones');
  await page.shows('13 cards, 12 with an answer');
  await page.waitForTimeout(1000);
  await page.choose('Without an answer');
  await page.text('Answer 13').pressSequentially('Just three');
  await page.save();
  const { cards } = (await page.settings()).modules.cards.decks[0];
  expect([cards.length, cards[0], cards[12]]).toEqual([
    13,
    'Joke 1? | Ha 1',
    { text: 'What is |-3|?', answer: 'Just three' },
  ]);
});

test('spelling words are shown as they are read, and a note that is too long is neither cut nor printed', async () => {
  const page = await openOwnersPage(open, await startDaemon());
  await page.choose('Print a note');
  await page.text('Text').focus();
  await page.keyboard.insertText('word '.repeat(210));
  await page.shows('This has 1050 characters, and there is room for 1000.');
  await page.menu('Prints').selectOption('word-search');
  await page.text('Your words').fill('Week 4:\ncat bat hat\ndog log fog');
  await shot(page, 'words');
  await page.choose('Several words');
  expect(await chips(page)).toEqual(['cat', 'bat', 'hat', 'dog', 'log', 'fog']);
});

test('Worksheets asks the same question, and keeps the list when it is closed', async () => {
  const page = await open(`${(await startDaemon()).url}/#solvers`);
  await page.choose('File', 'Worksheets');
  await page.getByRole('textbox', { name: 'Names' }).fill('Ann, Ben, Cara,\nDev, Eli');
  expect(await page.button('Print or save').isDisabled()).toBe(true);
  await page.choose('Every cell is a name');
  await shot(page, 'worksheets');
  await page.choose('Close', 'File', 'Worksheets');
  await page.shows('5 names');
});
