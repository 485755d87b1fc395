import { expect, test } from 'vitest';
import note from '../../modules/note/index.js';
import { render } from '../../src/paper/render.js';
import { table } from '../../src/paper/text-blocks.js';
import { composed } from '../support/modules.js';
import { expectCool } from '../support/paper.js';
import { qrCodesOn } from '../support/qr.js';

const PAPER = { width: 384, dotsPerMm: 8, grain: 1 };
const bare = (text, more = {}) => composed(note, { text, date: false, rules: false, ...more }).blocks;

/** The calls of one kind that a note's drawings make. */
function callsOf(text, wanted) {
  const calls = [];
  const context = new Proxy(
    {},
    {
      get:
        (_, name) =>
        (...given) =>
          name === wanted && calls.push(given),
    },
  );
  for (const block of bare(text)) block.draw(context);
  return calls;
}

test('indents are kept, and a list item that wraps hangs under its own text', () => {
  const calls = callsOf('Bring:\n  - a very long woolly scarf for the walk to the park\n  - boots', 'fillText');
  const xOf = (pattern) => calls.find(([text]) => pattern.test(text))[1];
  expect(xOf(/•/)).toBeGreaterThan(xOf(/Bring/));
  expect(xOf(/a very/)).toBeGreaterThan(xOf(/•/));
  expect([xOf(/park/), xOf(/boots/)]).toEqual([xOf(/a very/), xOf(/a very/)]);
});

test('lines that begin with [ ] or - [ ] get a tick box each, in place of the brackets', () => {
  const text = '[ ] Read\n- [ ] Draw\n[x] Sing';
  expect([callsOf(text, 'strokeRect').length, callsOf(text, 'fillText').map(([line]) => line)]).toEqual([
    3,
    ['Read', 'Draw', 'Sing'],
  ]);
});

test('columns stay columns, and two spaces after a full stop make none', () => {
  expect(bare('Mon   Lego club   3:30\nTue\tStories\t10:00')).toMatchObject([
    {
      type: 'table',
      rows: [
        ['Mon', 'Lego club', '3:30'],
        ['Tue', 'Stories', '10:00'],
      ],
    },
  ]);
  expect(bare('Hello.  Come in.\nSit down.  Read.')).toMatchObject([{ type: 'text' }]);
});

test('an address gets a QR code, without the full stop after it', async () => {
  const dots = await render(bare('Sign up at https://example.org/a?b=1. Or (www.example.com)!'), PAPER);
  expectCool(dots);
  expect(qrCodesOn(dots)).toEqual(['https://example.org/a?b=1', 'https://www.example.com']);
});

test('she chooses the size, and the date and the rules can be left off', () => {
  const kinds = (more) => composed(note, { text: 'Hi' }, 1, undefined, more).blocks.map(({ type }) => type);
  expect([bare('Hi', { size: 'small' }), bare('Hi', { size: 'huge' })]).toMatchObject([[{ size: 20 }], [{ size: 56 }]]);
  expect([kinds({}), kinds({ box: { knowsDate: false } })]).toEqual([
    ['rule', 'text', 'rule', 'text'],
    ['rule', 'text', 'rule'],
  ]);
});

test.each(['\ufe0f\u20e3', '\u20e3'])('keycap emoji keep their digit', async (cap) => {
  for (const around of ['%', 'Step % go', '- %\n- more']) {
    const [one, two] = await Promise.all([1, 2].map((digit) => render(bare(around.replace('%', digit + cap)), PAPER)));
    expect(Buffer.from(one.data).equals(two.data), around).toBe(false);
  }
});

test.each([
  'Name\tMorning\tAfternoon\nAl\tLego\tChess\nCy\t\tDrawing\nDi\tStory\t',
  '| Name | Morning | Afternoon |\n|---|---|--:|\n| Al | Lego | Chess |\n| Cy | | Drawing |\n| Di | Story | |',
  'Name\tMorning\tAfternoon\nAl\t"Lego\nMusic"\tChess\nCy\t\tDrawing\nDi\tStory\t',
  'Name  Morning  Afternoon\nAl    Lego     Chess\nCy             Drawing\nDi    Story',
])('a blank cell moves no other into its column: %j', (text) => {
  expect(bare(text)[0].rows.slice(2)).toEqual([
    ['Cy', '', 'Drawing'],
    ['Di', 'Story', ''],
  ]);
});

test.each([4, 5, 9])('a table of %i columns breaks no word and loses none', (count) => {
  const words = [
    'Name',
    'Monday',
    'Tuesday',
    'Wednesday',
    'Thursday',
    'Friday',
    'Saturday',
    'Sunday',
    'Holidays',
  ].slice(0, count);
  const tables = bare(`${words.join('\t')}\n${words.map(() => 'Art club').join('\t')}`).filter(({ rows }) => rows);
  const written = new Set();
  const context = new Proxy({}, { get: (_, name) => (text) => name === 'fillText' && written.add(text) });
  for (const block of tables) table(block, PAPER).draw(context);
  expect([...written].filter((text) => !/^(Art|club|Art club)$/.test(text))).toEqual(words);
  expect(tables.length > 1).toBe(count > 4);
});
