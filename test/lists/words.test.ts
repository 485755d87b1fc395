import { expect, test } from 'vitest';
import { readWords } from '../../src/lists/words.js';

test.each([
  'light night bright',
  'light, night,\nbright, Light',
  'Week 4 spellings:\nlight\nnight\nbright',
  'Spelling list 4\nName: ________\n1. light\n2. night\n3. bright',
  'Words\nlight\nnight\nbright',
  'Week 4: light, night, bright',
  'No.,Word,Sentence\n1,light,Put the light on\n2,night,It is dark\n3,bright,"A bright, hot day"',
  'light(ly)\nnight(s)\nbright',
  'light, night and bright',
  'light - Put it on now.\nnight - It is dark.\nChallenge Words\nbright - What a day!',
  'Look\tSay\tCover\tWrite\tCheck\nlight\nnight\nbright',
  'light\tnight\nbright\t',
  'Week 1\tWeek 2\nlight\tnight\nbright\t',
  'Week 4 Spellings light night bright',
  'light - not dark\nnight - not day\nbright - very light',
  'Long i words\nlight\nnight\nbright',
  'Week 6: -ight words\nlight\nnight\nbright',
  'Group 1\tGroup 2\nlight\tnight\nbright\t',
])('%j is the same three words', (text) => {
  expect(readWords(text).entries).toEqual(['light', 'night', 'bright']);
});

test('a heading is reported, and a word that could be one is kept', () => {
  expect(readWords('\nWeek 4 spellings:\nweek\nword').leftOut).toEqual([
    { line: 2, reason: { id: '{text} is a heading.', values: { text: '"Week 4 spellings:"' } } },
  ]);
  expect(readWords('word\nwork').entries).toEqual(['word', 'work']);
  expect(readWords('word, week, list').entries).toEqual(['word', 'week', 'list']);
});

test('spaces join a phrase among commas or single words, and are otherwise a question', () => {
  expect(readWords('ice cream, hot dog').entries).toEqual(['ice cream', 'hot dog']);
  expect(readWords('cake\nice cream\nsoup').entries).toEqual(['cake', 'ice cream', 'soup']);
  const families = 'cat bat hat\ndog log fog';
  for (const text of [families, 'polar bear\nsea lion', 'a, b\ncat bat hat'])
    expect(readWords(text).question).toBe('spaces');
  expect(readWords(families, { column: 'all' }).entries).toEqual(families.split(/\s/));
  expect(readWords(families, { column: '1' }).entries).toEqual(families.split('\n'));
});
