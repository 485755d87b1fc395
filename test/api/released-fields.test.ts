import { expect, test } from 'vitest';
import { daemonWith } from '../support/daemon.js';
import { mazebox } from '../support/mazebox.js';

// The fields that the manual shows, and that other programs therefore read.

const [text, number, truth] = [String, Number, Boolean].map((kind) => expect.any(kind));
const each = (names, value) => Object.fromEntries(names.split(' ').map((name) => [name, value]));
const RECEIPT = { ...each('id module state at source', text), ...each('bytes width height mm', number) };
const MAZE = { ...each('code label shape', text), ...each('difficulty rows cols cell', number) };

test('every released route still answers, with its fields', async () => {
  const daemon = await daemonWith('[screen]\nmazes = "mine"', [], { 'mine/a.txt': 'S.E' });
  const events = (await fetch(`${daemon.url}/api/events`)).body.pipeThrough(new TextDecoderStream());
  const pressed = await daemon.press({ difficulty: 0.2, seed: 1, draft: false, options: { solution: true } });
  expect(pressed).toMatchObject({ ...RECEIPT, status: 202, source: 'http', maze: { ...MAZE, solution: true } });
  expect(await daemon.endOf(pressed)).toMatchObject({ ...RECEIPT, state: 'printed', attempts: 1 });
  expect(await daemon.print({ module: 'eight-ball' })).toMatchObject({ ...RECEIPT, facts: { answer: text } });
  const { id } = await daemon.print({ maze: 'S.E' });
  expect(await daemon.get('receipts?limit=1')).toMatchObject([{ id, maze: { code: null } }]);
  expect(await daemon.get('mazes')).toEqual(['a.txt']);
  for (const path of [`receipts/${id}.png`, `receipts/${id}/maze`, 'mazes/a.txt'])
    expect([path, (await fetch(`${daemon.url}/api/${path}`)).status]).toEqual([path, 200]);
  expect(await daemon.press({ module: 'joke' })).toMatchObject({ status: 400, reason: 'bad-request', message: text });
  expect(await daemon.get('status')).toMatchObject({
    version: text,
    printer: { ...each('state detail uri', text), mock: true, confirms: truth, dots: 384 },
    button: { state: 'none', detail: text, backend: null, pin: null },
    presses: { printing: 0, waiting: 0, perHour: 120, left: 117, quiet: false },
    totals: { ...each('sent failed expired refused', 0), printed: 3, paperMm: number },
    journal: { saved: true },
    screen: { idleSeconds: 90, fileDialogs: false },
  });
  let heard = '';
  for await (const part of events) {
    heard += part;
    if (heard.includes('"state":"printed"')) break;
  }
  const first = (name) => JSON.parse(new RegExp(`event: ${name}\ndata: (.*)`).exec(heard)[1]);
  expect(['press', 'receipt', 'printer', 'status'].map(first)).toMatchObject([
    { source: 'http', accepted: true, id: pressed.id },
    { id: pressed.id },
    { state: 'ready', detail: text },
    { version: text },
  ]);
});

/** Which maze a seed chooses for a difficulty may change. The fixtures pin what each code gives. */
const CODE = expect.stringMatching(/^\w{4}-\w{4}-\w{4}$/);

test.each([
  ['print maze --seed 4', { ...RECEIPT, source: 'command', maze: { ...MAZE, code: CODE } }],
  ['print --seed 7 --count 1', { ...RECEIPT, module: expect.stringMatching(/^(maze|eight-ball)$/) }],
  ['generate --seed 4 --format', { code: CODE }],
  [
    'solve small-room',
    { ...each('rows cols moves visited', number), ...each('algorithm outcome', text), path: expect.any(Array) },
  ],
  ['mice small-room --mouse nosy', { mouse: 'nosy', ...each('runs found gaveUp mean median min max', number) }],
  ['rate small-maze', { ...each('shape label', text), ...each('rows cols level effort moves cells loops', number) }],
])('"%s" gives the released fields in its JSON', async (command, fields) => {
  expect((await mazebox(`${command} ${command.endsWith('--format') ? '' : '--'}json`)).json()).toMatchObject([fields]);
});
