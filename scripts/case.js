// Draws docs/case: a template for a case at true size, and a sign for its front. All lengths are in millimetres.
import { mkdirSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { GlobalFonts, PDFDocument } from '@napi-rs/canvas';
import { drawWalls, generate } from 'mazebox';
import { casePanels } from './case-panels.js';

/** @typedef {ReturnType<PDFDocument['beginPage']>} Context */
/** @typedef {import('./case-panels.js').Panel} Panel */

/** The defaults suit a 58 mm desktop printer and a 30 mm arcade button. */
const USUAL = { width: 135, depth: 195, height: 125, slot: 70, paper: 58, button: 30, board: 4 };
/** As narrow as A4 and as short as Letter, so that it prints on either at 100%. */
const PAGE = { width: 210, height: 279, left: 12, top: 29 };
const TILE = { width: 186, height: 240, overlap: 10 };
const POINTS = 72 / 25.4;
const SIGNS = [
  ['PRESS THE BUTTON!', 'Out comes a surprise.'],
  ['¡PULSA EL BOTÓN!', 'Sale una sorpresa.'],
  ['APPUIE SUR LE BOUTON !', 'Une surprise va sortir.'],
  ['DRÜCK DEN KNOPF!', 'Heraus kommt eine Überraschung.'],
];

/**
 * @param {PDFDocument} document
 * @param {(context: Context) => void} draw
 * @returns {void}
 */
function addPage(document, draw) {
  const context = document.beginPage(PAGE.width * POINTS, PAGE.height * POINTS);
  context.scale(POINTS, POINTS);
  context.lineWidth = 0.4;
  draw(context);
  document.endPage();
}

/**
 * @param {Context} context
 * @param {string} text
 * @param {[x: number, y: number, size: number]} place
 * @param {'left' | 'center'} align
 * @returns {void}
 */
function write(context, text, [x, y, size], align = 'left') {
  Object.assign(context, { font: `${size}px Nunito`, textAlign: align });
  context.fillText(text, x, y);
}

/**
 * @param {Context} context
 * @param {Panel} panel
 * @returns {void}
 */
function drawPanel(context, { width, height, holes = [] }) {
  context.strokeRect(0, 0, width, height);
  write(context, 'bottom edge', [3, height - 2, 3]);
  for (const { x, y, across, down, says } of holes) {
    context.beginPath();
    if (down) context.rect(x - across / 2, y - down / 2, across, down);
    else context.arc(x, y, across / 2, 0, 2 * Math.PI);
    context.stroke();
    if (says) write(context, says, [x, y - (down ?? across) / 2 - 2, 3.5], 'center');
  }
}

/**
 * A panel that is larger than a page goes on several, which overlap up to a dashed line.
 * @param {PDFDocument} document
 * @param {Panel} panel
 * @returns {void}
 */
function addPanel(document, panel) {
  const isTurned = panel.width > TILE.width && panel.height <= TILE.width;
  const { width, height } = isTurned ? { width: panel.height, height: panel.width } : panel;
  /** @type {(length: number, room: number) => number[]} */
  const starts = (length, room) =>
    Array.from(
      { length: Math.max(1, Math.ceil((length - TILE.overlap) / (room - TILE.overlap))) },
      (_, i) => i * (room - TILE.overlap),
    );
  const tiles = starts(height, TILE.height).flatMap((y) => starts(width, TILE.width).map((x) => [x, y]));
  for (const [index, [x, y]] of tiles.entries()) {
    addPage(document, (context) => {
      const sheet = tiles.length > 1 ? `, sheet ${index + 1} of ${tiles.length}` : '';
      write(context, `${panel.name}: ${panel.width} × ${panel.height} mm${sheet}`, [PAGE.left, 15, 5.5]);
      write(context, panel.note, [PAGE.left, 20, 3.5]);
      if (sheet)
        write(context, 'Lay the dashed lines of the sheets on each other, and tape them.', [PAGE.left, 25, 3.5]);
      context.beginPath();
      context.rect(PAGE.left - 1, PAGE.top - 1, TILE.width + 2, TILE.height + 2);
      context.clip();
      context.translate(PAGE.left - x, PAGE.top - y);
      context.save();
      if (isTurned) context.transform(0, 1, -1, 0, width, 0);
      drawPanel(context, panel);
      context.restore();
      context.setLineDash([2, 2]);
      for (const [left, top] of tiles) {
        if (left > 0 && top === 0) context.strokeRect(left + TILE.overlap / 2, 0, 0, height);
        if (top > 0 && left === 0) context.strokeRect(0, top + TILE.overlap / 2, width, 0);
      }
    });
  }
}

/**
 * @param {typeof USUAL} sizes
 * @returns {Buffer}
 */
function template(sizes) {
  const document = new PDFDocument({ title: 'A case for mazebox' });
  const panels = casePanels(sizes);
  const lines = [
    `For a printer ${sizes.width} wide, ${sizes.depth} deep and ${sizes.height} tall, whose ${sizes.paper} mm paper comes out on top, ${sizes.slot} from`,
    `its front. The button's hole is ${sizes.button}, and the board is ${sizes.board} thick. All are in millimetres.`,
    'No case has been built from this. Measure your printer, and try cardboard before plywood.',
    '',
    ...panels.map(({ name, width, height }) => `• ${name}: ${width} × ${height}`),
    '',
    '1. Glue the front, the back and the sides on the base, with the sides between the other two.',
    `2. Glue the divider ${sizes.width + 10} from the left side. The printer goes on its left, and the Pi on its right.`,
    '3. Fit the button in the top, wire it, and screw or tape the top over the Pi.',
    '4. Lead the cables out at the back, and tie them to the table. Keep the power supplies out of reach.',
    "5. Hinge the lid to the back with cloth tape. Lift it to change the roll: the Pi's wires stay shut in.",
  ];
  addPage(document, (context) => {
    write(context, 'A case for mazebox', [PAGE.left, 24, 10]);
    for (const [i, line] of lines.entries()) write(context, line, [PAGE.left, 38 + 6.5 * i, 3.9]);
    context.strokeRect(PAGE.left, 190, 50, 50);
    write(context, 'Print at 100%, or "actual size". This square must be 50 mm.', [PAGE.left + 56, 216, 4.4]);
  });
  for (const panel of panels) addPanel(document, panel);
  return document.close();
}

/** @returns {Buffer} a page for each language */
function signs() {
  const document = new PDFDocument({ title: 'Signs for mazebox' });
  const maze = generate({ shape: 'square', rows: 4, cols: 16, algorithm: 'backtracker', seed: 3 });
  for (const [heading, line] of SIGNS) {
    addPage(document, (context) => {
      context.strokeRect(15, 30, 180, 105);
      write(context, heading, [105, 56, Math.min(16, 290 / heading.length)], 'center');
      write(context, line, [105, 72, 9], 'center');
      context.scale(0.1, 0.1);
      drawWalls(context, maze, { cell: 100, x: 250, y: 850, wall: 12, ink: '#c9321f' });
    });
  }
  return document.close();
}

const options = Object.fromEntries(
  [...Object.keys(USUAL), 'out'].map((name) => [name, { type: /** @type {const} */ ('string') }]),
);
const { out = 'docs/case', ...given } = parseArgs({ options }).values;
const sizes = { ...USUAL };
for (const [name, text] of Object.entries(given)) Object.assign(sizes, { [name]: Number(text) });
const isSound = Object.values(sizes).every((mm) => mm > 0 && mm <= 400);
if (!isSound || sizes.slot >= sizes.depth || sizes.paper >= sizes.width || sizes.height < 45 || sizes.button > 100) {
  console.error(
    'Give millimetres up to 400: a height from 45, a button up to 100, a slot within the depth, and paper within the width.',
  );
  process.exit(2);
}
GlobalFonts.registerFromPath('dist/fonts/Nunito_800ExtraBold.ttf', 'Nunito');
mkdirSync(String(out), { recursive: true });
writeFileSync(`${out}/template.pdf`, template(sizes));
writeFileSync(`${out}/signs.pdf`, signs());
console.log(`${out}/template.pdf\n${out}/signs.pdf`);
