// The panels of a case, in millimetres. The printer stands on the left under a lid, and the Pi on the right under the button.

/** @typedef {{ x: number, y: number, across: number, down?: number, says?: string }} Hole One with no `down` is round. */
/** @typedef {{ name: string, note: string, width: number, height: number, holes?: Hole[] }} Panel */

/** Too small for a child's finger. */
const AIR_HOLE = 4;
const SLOT_HEIGHT = 5;
const PLAY = 5;
/** Behind the printer, for its plugs. */
const PLUG_ROOM = 35;
/** A Pi is 56 mm wide, and its power and HDMI plugs are on its long side. */
const PI_BAY = 100;

/**
 * @param {number} x the middle of the rows
 * @param {number} y
 * @returns {Hole[]}
 */
function airHoles(x, y) {
  return Array.from({ length: 10 }, (_, i) => ({
    x: x + 10 * ((i % 5) - 2),
    y: y + 10 * Math.floor(i / 5),
    across: AIR_HOLE,
    says: i === 2 ? 'air' : undefined,
  }));
}

/**
 * @param {Record<'width' | 'depth' | 'height' | 'slot' | 'paper' | 'button' | 'board', number>} sizes
 * @returns {Panel[]}
 */
export function casePanels({ width, depth, height, slot, paper, button, board }) {
  const printerBay = width + 2 * PLAY;
  const piBay = Math.max(PI_BAY, button + 20);
  const inside = depth + PLUG_ROOM;
  const wide = printerBay + piBay + 3 * board;
  const deep = inside + 2 * board;
  const tall = height + 2;
  const lid = printerBay + board + Math.floor(board / 2);
  /** @type {(x: number) => Hole} A notch at the bottom edge, into which cables are laid before it is glued. */
  const notch = (x) => ({ x, y: tall - 3.5, across: 20, down: 7, says: 'cables' });
  return [
    { name: 'Base', note: 'The walls stand on it.', width: wide, height: deep },
    { name: 'Front', note: 'The sign goes here.', width: wide, height: tall },
    {
      name: 'Back',
      note: "Seen from behind. The Pi's cables leave on the left.",
      width: wide,
      height: tall,
      holes: [notch(board + piBay / 2), notch(wide - board - printerBay / 2), ...airHoles(board + piBay / 2, 14)],
    },
    {
      name: 'Side (cut two)',
      note: 'Leave the air holes free.',
      width: inside,
      height: tall,
      holes: airHoles(inside / 2, tall - 24),
    },
    { name: 'Divider', note: 'Its notch goes at the back.', width: inside, height: tall, holes: [notch(inside - 20)] },
    {
      name: 'Lid',
      note: 'The bottom edge is the front. Push the printer against the front wall.',
      width: lid,
      height: deep,
      holes: [
        { x: board + printerBay / 2, y: deep - board - slot, across: paper + 8, down: SLOT_HEIGHT, says: 'paper' },
      ],
    },
    {
      name: 'Top',
      note: 'The bottom edge is the front. The Pi lies at the back.',
      width: wide - lid,
      height: deep,
      holes: [{ x: (wide - lid) / 2, y: deep - board - 20 - button / 2, across: button, says: 'button' }],
    },
  ];
}
