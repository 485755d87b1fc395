import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { decodeText } from '../../src/base/decode-text.js';
import { inEnglish } from '../../src/base/i18n.js';
import { outlineWordOf } from '../../src/base/outline-word.js';
import { readNames } from '../../src/lists/names.js';

const names = (text, answers) => readNames(text, answers).entries.map(({ name }) => name);
const NAMES = ['Zoë', 'Mary Jane', "D'Arcy"];
const under = (heading, row = (name, i) => `${700 + i},${name},Roy${'abc'[i]}`) =>
  [heading, ...NAMES.map(row)].join('\n');

test.each([
  "Zoë\nMary Jane\n\nD'Arcy\n",
  "Zoë, Mary Jane, D'Arcy",
  "Zoë,\nMary  Jane,\nD'Arcy",
  "1. Zoë\r2. Mary Jane\r3) D'Arcy",
  "1\tZoë\n2\tMary Jane\n3\tD'Arcy",
  "1 Zoë\n2 Mary Jane\n3 D'Arcy",
  "Class 2B\n- Zoë\n- Mary Jane\nBoys:\n- D'Arcy",
  'Name\r\n"Zoë"\r\n"Mary Jane"\r\nD\'Arcy\r\n',
  '"Ng, Zoë"\n"Lee, Jr., Mary Jane"\n"Roy,D\'Arcy"',
  'Class 2B,,\n,,\nNo,Last name,First name\n1,Ng,Zoë\n2,"Lee, Jr",Mary Jane\n3,Roy,D\'Arcy\n,,\n',
  "sep=;\nNom;Prénom\nNg;Zoë\nLee;Mary Jane\nRoy;D'Arcy",
  "Students,3\nID,Pupil,Remark\n7001,Zoë,child\n7002,Mary Jane,name\n7003,D'Arcy,a;b",
  "| Name | Diet |\n|---|---|\n| Zoë | nuts |\n| Mary Jane | |\n| D'Arcy | eggs, milk |",
  "Name        Diet\nZoë         nuts\nMary Jane\nD'Arcy      eggs",
  "Name\tDiet\nZoë (nut allergy)\t\nMary Jane - left\t\nD'Arcy absent\tnone",
  "Zoë, Mary Jane and D'Arcy.",
  "Zoë, Mary Jane, and D'Arcy",
  'Zoë <z@school.example>; Mary Jane <m@school.example>; "D\'Arcy" <d@school.example>',
  "No.\tName\tNo.\tName\n1\tZoë\t3\tD'Arcy\n2\tMary Jane\t4\t",
  "Hi Jo,\n\nRed table\nZoë\nMary Jane\nOak Class\nD'Arcy\n\nThanks,\nSent from my phone",
  "Apellidos y nombre\nNG GIL, Zoë\nLEE, Mary Jane\nROY, D'Arcy",
  "name\tlongName\tforeName\nNgZ\tNg\tZoë\nLeeM\tLee\tMary Jane\nRoyD\tRoy\tD'Arcy\nMales: 1 Females: 2",
  "Name, Vorname;Klasse\nNg, Zoë;2b\nLee, Mary Jane;2b\nRoy, D'Arcy;2b",
  'First name,Notes\nZoë,nuts, eggs\nMary Jane,"6" tall\nD\'Arcy,"late\non Mondays"',
  "Guardian first name\tChild's first name\tPreferred name\nUte\tZoë\t\nIra\tMary Jane\t\nLu\tD'Arcy\tDee",
  'First name\tClass\nZoë\t"\nMary Jane\t"\nD\'Arcy\t"',
  'First name,Notes\nZoë,"Zo\nMary Jane,\nD\'Arcy,height 4\'2"',
  "Class,First name,Password\n4B,Zoë,tiger\n4B,Mary Jane,apple\n4B,D'Arcy,lemon\nAisha,banana",
  "Name,Notes\nZoë,nuts\nEpiPen in office\nMary Jane,\nD'Arcy",
  "Surname,First name,Notes\nNg,Zoë,nuts\nLee,Mary Jane,\nRoy,D'Arcy",
  "Name,Class\nZoë SEN,4B\nMary Jane EAL/PP,4B\nD'Arcy,4B",
  "Thanks for asking\nZoë\nMary Jane\nD'Arcy\n\nKind regards\nUte Roy\nOffice Manager",
  "Teachers\nUte Roy\nStudents\n3 students\nZoë\nMary Jane\nD'Arcy",
  "Oak Class\nMrs Roy\nZoë\nMary Jane\nD'Arcy",
  "Ng, Zoë; Lee, Mary Jane; Roy, D'Arcy",
  "Student Name     Grade\nNg, Zoë          04\nLee, Mary Jane   04\nRoy, D'Arcy      04",
  "[12/01/2027, 18:02] Ute: Zoë\n[12/01/2027, 18:03] Ira: Mary Jane\n12/01/2027, 18:04 - Lu: D'Arcy",
  "Oak Primary School\nAutumn Term\nReception\nZoë\nMary Jane\nFirst Grade\nD'Arcy\nPage 1 of 1",
  "Student,Quiz\nZoë?,9\nMary Jane + sibling,7\nD'Arcy LEFT,8\nHighest,9\nAbsent,0",
])('%j is the same three names, in any encoding that a spreadsheet saves', (text) => {
  for (const bytes of [
    Buffer.from(`\ufeff${text}`),
    Buffer.from(`\ufeff${text}`, 'utf16le'),
    Buffer.from(text, 'latin1'),
  ])
    expect(names(decodeText(bytes))).toEqual(NAMES);
});

test.each([
  ...[
    'Legal Forename',
    'givenName',
    'FIRST_NAME',
    'Student First Middle',
    'First Name [Required]',
    'Student.First_name',
  ],
  ...[
    'Prénom élève',
    "Prénom de l'enfant",
    'Nombre del alumno',
    'Alumno/a',
    'Vorname des Kindes',
    'Schüler*in',
    'Pupil',
  ],
])('the heading %s names the children', (heading) => {
  expect(names(under(`Code,${heading},Other`))).toEqual(NAMES);
});

test.each([
  under('Code,Parent First Name,Other'),
  under('Code,Username,Password'),
  under('Code,Nombre de usuario,Teacher name'),
  under('Code,Legal Forename,Preferred Forename'),
  under('Code,Name,Other', (name, i) => `${i},${i ? '' : name},${name}`),
  under('Student,Kiddo', (name, i) => `S900${i},${name}`),
  'Name\nBen,Asthma\nCara,Foster care',
  'Ben,child\nCara,asthma',
  'Ben (asthma)\nCara\nDev',
  'Ben - nut allergy\nCara\nDev',
  'Ben Ng ben@school.example\nCara Roy cara@school.example',
  '7001 Ben\n7020 Cara',
  'Ng, Ben',
  'Order,First Name,Last Name,Child 1 Name\n1,Ute,Ng,Ben',
  'Ben,Ng,2019-03-04,Asthma',
  'Ann, Ben, Cara,\nDev, Eli',
  'Nom,Prénom,Nom,Prénom\nNG,Ben,NG,Ute\nROY,Cara,LEE,Ira',
  'First,Second,Third\nAnn,Ben,Cara\nDev,Eli,Flo',
  'Ann Ben Cara Dev Eli\nFlo Gus Hal Ida Jo',
])('%j is a question, and gives no name', (text) => {
  expect(readNames(text)).toMatchObject({ question: 'column', entries: [] });
});

test('a column can be chosen by its heading or its number, or every cell can be a name', () => {
  const logins = 'SIS ID,Kiddo,Password\n801,Ben,x1\n802,Cara,x2';
  for (const column of ['kiddo', '2']) expect(names(logins, { column })).toEqual(['Ben', 'Cara']);
  expect(names('Kiddo,Pet\nBen,cat', { column: '1', hasHeading: true })).toEqual(['Ben']);
  expect(names('Ben,asthma\nCara', { column: '1' })).toEqual(['Ben', 'Cara']);
  expect(names('Ann, Ben,\nDev, Eli', { column: 'all' })).toEqual(['Ann', 'Ben', 'Dev', 'Eli']);
  expect(names('Ava (B)\nAva (K)', { column: 'all' })).toEqual(['Ava (B)', 'Ava (K)']);
  expect(names('Boys\tGirls\nRed: Al\tBea', { column: 'all' })).toEqual(['Al', 'Bea']);
  expect(names('Forename,Preferred name\nBenjamin,\nCaroline,Caz', { column: '2' })).toEqual(['Benjamin', 'Caz']);
  expect(() => names(logins, { column: '4' })).toThrow('columns 1 to 3');
  expect(() => names(logins, { column: 'Pupil' })).toThrow('No column has the heading "Pupil"');
});

test('children who share a first name get their last names too, and nobody is dropped', () => {
  expect(names('First name,Surname\nSam,Ng\nsam,Roy\nZoë,Lee')).toEqual(['Sam Ng', 'sam Roy', 'Zoë']);
  expect(names('Apellido1;Apellido2;Nombre\nGil;Paz;Ana\nGil;Sol;Ana')).toEqual(['Ana Gil Paz', 'Ana Gil Sol']);
  expect(names('Name,Surname\nSam,Ng\nSam,Roy\nZoë,Lee')).toEqual(['Sam Ng', 'Sam Roy', 'Zoë']);
  expect(names('Name;Langname;Vorname\nNgSam;Ng;Sam\nRoySam;Roy;Sam')).toEqual(['Sam Ng', 'Sam Roy']);
  expect(names('Mrs Ng\nMr Roy\nSam')).toHaveLength(3);
  expect(names('Al Bo Cy Di Ed Flo')).toHaveLength(6);
  expect(names('Name;Vorname\nNg;Sam\nRoy;Sam')).toEqual(['Sam Ng', 'Sam Roy']);
  expect(names('Full name,First\nSam Ng,Sam\nSam Roy,Sam')).toEqual(['Sam Ng', 'Sam Roy']);
  expect(names('Student\n"Ng, Sam"\n"Roy, Sam"\n"Lee, Zoë"')).toEqual(['Sam Ng', 'Sam Roy', 'Zoë']);
  expect(names('Sam\nSam\n🦄\nMax\n"Bo" Li')).toEqual(['Sam', 'Sam', '🦄', 'Max', '"Bo" Li']);
});

test('each row that is no child is left out with its line and its reason', () => {
  const rows = ['Term 2,,', 'Notes,Student,Role', ',Points Possible,', '"two\nlines",Ann,student', 'late,,student'];
  const more = [
    ',"Student, Test",',
    ',Ute,Teacher',
    'Notes,Student,Role',
    'nuts, eggs,Ben,student',
    ',Cy,',
    ',Di,',
    ',Ed,',
  ];
  const { entries, leftOut } = readNames([...rows, ...more].join('\n'));
  expect(entries.map(({ name }) => name)).toEqual(['Ann', 'Cy', 'Di', 'Ed']);
  expect(leftOut.map(({ line, reason }) => `${line} ${inEnglish(reason)}`)).toEqual([
    '1 It is above the headings.',
    '3 "Points Possible" is not a child.',
    '6 It has no name.',
    '7 "Student, Test" is not a child.',
    '8 "Ute" is staff.',
    '9 It repeats the headings.',
    '10 It has more cells than there are headings, so its name is not sure.',
  ]);
});

test('a column of labels gives each child her level, and one of school years gives none', () => {
  const levels = (text) =>
    readNames(text, {}, (label) => (label === 'EXPERT' ? ['EXPERTO'] : [])).entries.map(({ level }) => level);
  expect(levels('Name,Level\nAva,easy peasy\nFinn,Experto\nMia,')).toEqual(['EASY-PEASY', 'EXPERT', undefined]);
  expect(levels('Ava, trivial\nFinn, hurt me')).toEqual(['TRIVIAL', 'HURT ME']);
  expect(readNames('Prénom;Niveau\nAva;CE1')).toMatchObject({
    entries: [{ name: 'Ava' }],
    notes: [{ values: { heading: '"Niveau"' } }],
  });
  expect(() => levels('Name,Level\nAva,trivial\nFinn,expret')).toThrow(/level on line 3 .* HURT ME/);
});

test.each([
  ['PK\x03\x04\x14\0', 'Save it as CSV'],
  ['[{"name":"Ann","pin":"secret"}]', 'a data file'],
  ['Name\n', 'no names'],
  ['Ann\n'.repeat(201), 'this has 201'],
  ['Ann\n'.repeat(20_001), '20000 lines'],
  [`Ann\n${'Secret'.repeat(9)}`, /^The name on line 2 is longer than 40 letters\.$/],
])('a list that cannot be used is refused with the cause', (text, cause) => {
  expect(() => readNames(text)).toThrow(cause);
});

test('whatever is in the other columns, and whatever their headings, the names are the same', () => {
  const awkward = fc.constantFrom(
    'Name',
    'First name',
    'student',
    'teacher',
    'expert',
    '"',
    ', ',
    ';',
    '\t',
    '\n',
    '|',
    ' - ',
    'Asthma',
  );
  const cell = fc
    .array(fc.oneof(awkward, fc.string({ unit: 'grapheme-ascii', maxLength: 6 })), { maxLength: 3 })
    .map((parts) => parts.join(''));
  const heading = fc.constantFrom('Notes', 'Password', 'Born', 'Parent name', 'Medical; other', 'Q1', '');
  const column = fc
    .tuple(heading, fc.array(cell, { minLength: 3, maxLength: 3 }))
    .map(([top, cells]) => [top, ...cells]);
  const others = fc.array(column, { minLength: 1, maxLength: 4 });
  let questions = 0;
  fc.assert(
    fc.property(others, fc.nat(4), fc.constantFrom(',', ';', '\t'), (columns, place, delimiter) => {
      const all = columns.toSpliced(place, 0, ['First name', ...NAMES]);
      const text = Papa.unparse(
        [0, 1, 2, 3].map((row) => all.map((each) => each[row])),
        { delimiter },
      );
      const { question, entries } = readNames(text);
      if (question) questions++;
      else expect(entries).toEqual(NAMES.map((name) => ({ name })));
    }),
    { seed: 1, numRuns: 2000 },
  );
  expect(questions).toBeLessThan(200);
});

test('a maze in the shape of a name spells the first name', () => {
  expect(['LE GALL Léa', 'Mary Jane', 'IMRE JON', 'D’Arcy', '小明'].map(outlineWordOf)).toEqual([
    'Léa',
    'Mary',
    'IMRE',
    "D'Arcy",
    undefined,
  ]);
});
