import { expect, test } from 'vitest';
import { generate, writeMaze } from '../../../src/index.js';
import { folderWith, mazebox } from '../../support/mazebox.js';

test('our own SVG opens as the maze that it was, however few walls it has, and a PDF is called a PDF', async () => {
  const room = generate({ shape: 'hex', rows: 5, cols: 6, algorithm: 'prim', seed: 1 });
  const open = room.open.map((_, cell) => room.grid.inner(cell));
  const edited = { ...room, open, code: null };
  const cwd = folderWith({
    'room.svg': writeMaze(edited, 'svg'),
    'room.json': writeMaze(edited, 'json'),
    'sheet.pdf': '%PDF-1.7\n\0',
  });
  const [svg, json, pdf] = await Promise.all(
    ['room.svg', 'room.json', 'sheet.pdf'].map((name) => mazebox(`solve ${name} --json`, { cwd })),
  );
  expect(svg.json()[0].path).toEqual(json.json()[0].path);
  expect([json.status, pdf.status, pdf.stderr]).toEqual([0, 2, expect.stringContaining('This is a PDF')]);
});
