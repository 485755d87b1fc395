import fc from 'fast-check';
import { expect, test } from 'vitest';
import { joinCard, splitCard } from '../../src/lists/card.js';
import { readCards } from '../../src/lists/cards.js';

const cards = (text, answers) => readCards(text, answers).entries.map(({ text, answer }) => [text, answer]);
const JOKES = [
  ['What is wet, and dries you?', 'A towel'],
  ['Who reads in the dark?', 'An owl, of course'],
  ['Where do pens sleep?', 'In a case'],
];
const each = (write, between = '\n') =>
  JOKES.map(([question, answer], i) => write(question, answer, i + 1)).join(between);

test.each([
  each((q, a) => `${q} | ${a}`),
  each((q, a) => `${q}\t${a}`),
  each((q, a) => `"${q}","${a}"`),
  each((q, a) => `${q};${a}`),
  `Answer,Category,Riddle\n${each((q, a) => `"${a}",fun,"${q}"`)}`,
  `id,type,setup,punchline\n${each((q, a, n) => `${7 * n},general,"${q}","${a}"`)}`,
  `Nr.;Frage;Antwort\r\n${each((q, a, n) => `${n};${q};${a}`, '\r\n')}`,
  `ID,Joke\n${each((q, a, n) => `${n},"${q} ${a}"`)}`,
  each((q, a, n) => `${n}\t${q}\t${a}`),
  each((q, a, n) => `${n}.\t${q} | ${a}`),
  each((q, a, n) => `${n}) ${q} Answer: ${a}`),
  each((q, a, n) => `${n}. ${q} (Answer: ${a})`),
  each((q, a, n) => `${n}. ${q}\n   ${a}`),
  each((q, a, n) => `${n}. ${q}\n\nAnswer: ${a}`, '\n\n'),
  `# Riddles\n\n${each((q, a, n) => `**Riddle ${n}:** ${q}\n\n**Answer:** ${a}`, '\n\n')}`,
  each((q, a) => `${q}\nRéponse : ${a}`),
  each((q, a) => `Q: ${q}\nA: ${a}`),
  each((q, a) => `Q. ${q}\nA. ${a}`, '\n\n'),
  each((q, a) => `Q: ${q} A: ${a}`),
  each((q, a) => `Q:\t${q.replace(/ (?=\w+\?)/, '\n\t')}\nA:\t${a}\n%`),
  each((q, a) => `A:\t${a}\nQ:\t${q}`, '\n%\n'),
  each((q, a) => `${q}\n${a}`, '\n---\n'),
  `#separator:Semicolon\n#html:true\n#guid column:1\n#tags column:4\n${each((q, a, n) => `x${n};<b>${q}</b>;"${a.replace(' ', '&nbsp;')}[sound:a.mp3]";fun`)}`,
  `Riddles\n${each((q, _, n) => `${n}. ${q}`)}\n\nAnswers\n${each((_, a, n) => `${n}. ${a}`)}`,
  `25 Best Jokes for Kids\n${each((q, a, n) => `${n}. ${q}\nShow answer\n*${a}*`, '\n\nAdvertisement\n\n')}`,
  `English\tSpanish\n${each((q, a) => `${q}\t${a}`)}`,
  each((q, a) => `${q} (${a})`),
  each((q, a) => `${q}<>${a}`),
  each((q, a) => `${q} :: ${a}`),
  each((q, a) => `• ${q} - ${a}`),
  each((q, a) => `${q} ${a}`),
  each((q, a) => `${q}\n${a}`),
  each((q, a) => `${q}\n${a}`, '\n\n'),
  `Our best jokes\n${each((q, a) => `${q}\n${a}`)}`,
])('%j is the same three cards', (text) => {
  expect(cards(text)).toEqual(JOKES);
});

test.each([
  'Go to the desk, and look under the bell\nFind 1,000 stars, then count them',
  'Tip: read one\nTip: read two',
  '7 - 2\n9 - 4\n8 - 1',
  '2 + 2 = ?\n3 + 3 = ?',
  'Are you hungry? Try the kitchen.\nLook up.\nLook down.',
  'What is your best book?\nWho would you like to meet?\nWhere would you go?\nTell us a story.',
  '"Read on," said the owl.\n"Why not?" said the cat.\nA. A. Milne wrote it.',
])('%j is a card on each line, as it stands', (text) => {
  expect(cards(text)).toEqual(text.split('\n').map((line) => [line, null]));
});

test("a cell's or a verse's lines stay lines, and a card may lack its answer", () => {
  const knock = "Knock knock.\nWho's there?";
  expect(cards(`Joke\tAnswer\n"${knock}"\tBoo\nA plain one\t`)).toEqual([
    [knock, 'Boo'],
    ['A plain one', null],
  ]);
  expect(cards('Up the stair,\nLook there.\n\nBy the door,\nOn the floor.').map(([text]) => text)).toEqual([
    'Up the stair,\nLook there.',
    'By the door,\nOn the floor.',
  ]);
  expect(cards('1. One? Answer: Yes\n2. Two\n3. Three?\nAnswer: No')).toEqual([
    ['One?', 'Yes'],
    ['Two', null],
    ['Three?', 'No'],
  ]);
  expect(cards('#separator:tab\nThe {{c1::owl}} hoots\t')).toEqual([['The … hoots', 'owl']]);
});

test('she can say which column has the questions, or how the lines go', () => {
  const table = 'fun\tWho?\tMe\nsad\tWhy?\tRain';
  expect(readCards(table)).toMatchObject({ question: 'column', entries: [] });
  expect(cards(table, { column: '2' })).toEqual([
    ['Who?', 'Me'],
    ['Why?', 'Rain'],
  ]);
  expect(cards('I have keys.\nA piano\nI have legs.\nA chair', { layout: 'pairs' })).toEqual([
    ['I have keys.', 'A piano'],
    ['I have legs.', 'A chair'],
  ]);
  expect(cards('Heidi - Spyri\nMomo - Ende', { layout: 'lines' })).toEqual([
    ['Heidi - Spyri', null],
    ['Momo - Ende', null],
  ]);
});

test('a stored card keeps its meaning, and any card can be stored', () => {
  expect(['Q: a, b\tc | d', ' x '].map(splitCard)).toEqual([
    { text: 'Q: a, b', answer: 'c | d' },
    { text: 'x', answer: null },
  ]);
  const text = fc.string({ unit: fc.constantFrom('a', '|', '\t', '\n', ' ') }).map((each) => `x${each}x`);
  const card = fc.record({ text, answer: fc.option(text) }, { noNullPrototype: true });
  fc.assert(
    fc.property(card, (each) => void expect(splitCard(joinCard(each))).toEqual(each)),
    { seed: 1 },
  );
});
