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
  each((q, a, n) => `${n}.\t${q}\n${a}`),
  each((q, a, n) => `${n}.\t${q}\na.\t${a}`),
  each((q, a) => `•\t${q}\no\t${a}`),
  each((q, a, n) => `${q} ${n === 2 ? 'Answer: ' : ''}${a}`),
  each((q, a, n) => `${n === 2 ? '' : 'Q: '}${q}\nA: ${a}`),
  each((q, a, n) => `Q${n}. ${q} A${n}. ${a}`),
  each((q, a, n) => `${n}) ${q}\nAns. ${a}`),
  each((q, a, n) => `${n === 2 ? 'Animal jokes\n' : ''}${q}\n${a}`),
  each((q, a) => `[12/01/2027, 18:02] Jo: ${q}\n[12/01/2027, 18:02] Jo: ${a}`),
  `| Riddle | Answer |\n|---|---|\n${each((q, a) => `| ${q} | ${a} |`)}`,
  `${each((q, _, n) => `${n}. ${q}`)}\nAnswers: ${each((_, a, n) => `${n}. ${a}`, ', ')}`,
  `${each((q, _, n) => `${n}. ${q}`)}\n\n${each((_, a, n) => `${n}. ${a}`)}`,
  `Question,Answer 1,Answer 2,Correct answer(s)\n${each((q, a) => `"${q}",No,"${a}",2`)}`,
  each((q, a) => `${q},${a}`),
  each((q, a) => `• ${q}\n   o ${a}`),
  each((q, a) => `${q}\n→ ${a}`, '\n\n'),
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

test.each([
  '1. I have keys.\nA piano\n2. I have legs.\nA chair',
  'I have keys.\nA piano\nI have legs.\nA chair',
  'I have keys.\n(A piano)\n\nI have legs.\n(A chair)',
  'Riddle 1: I have keys.\nAnswer: A piano\nRiddle 2: I have legs.\n👉 A chair',
])('in %j, riddles that ask no question keep their answers hidden', (text) => {
  expect(cards(text)).toEqual([
    ['I have keys.', 'A piano'],
    ['I have legs.', 'A chair'],
  ]);
});

test('among cards with answers, a short last line is one, and clues after "What am I?" are not', () => {
  expect(cards('Who?\nMe\n\nYou leave me behind.\nFootsteps')[1]).toEqual(['You leave me behind.', 'Footsteps']);
  expect(cards('What am I? I have legs. A table.\nWho? Me')[0]).toEqual(['What am I? I have legs.', 'A table.']);
});

test('verses with no gaps end at their answers, and a word that could be a heading is a card among others', () => {
  expect(cards('I tick,\nI tock.\nWhat am I?\nA clock\nI drip,\nI dry.\nWhat am I?\nA towel')).toEqual([
    ['I tick,\nI tock.\nWhat am I?', 'A clock'],
    ['I drip,\nI dry.\nWhat am I?', 'A towel'],
  ]);
  expect(cards('dog\tperro\nquestion\tpregunta\ncat\tgato')).toHaveLength(3);
  expect(cards('"I tick,\nI tock.",A clock\n"I drip,\nI dry.",A towel')).toHaveLength(2);
});

test('she can say which column has the questions, or how the lines go', () => {
  const table = 'fun\tWho?\tMe\nsad\tWhy?\tRain';
  expect(readCards(table)).toMatchObject({ question: 'column', entries: [] });
  expect(readCards('Pets\tWho? Me\nPets\tWhy? Rain\nFood\tHow? So').question).toBe('column');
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
