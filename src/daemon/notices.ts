import { type Credentials, joiningCode } from '../network/profiles.js';
import type { Block } from '../paper/module.js';

// The receipts that the box prints for its owner. They carry secrets, so no picture or text of them is stored.

/** How a phone gets to the owner's page. */
export interface Directions {
  /** As HOST:PORT, the most reliable first. */
  addresses: string[];
  /**
   * Where the addresses work: on a phone now, on a phone once the box has a network, or only on the box itself. On an open
   * Wi-Fi network there are none.
   */
  reach: 'now' | 'later' | 'here' | 'open-wifi';
  hotspot?: Credentials;
}

const space = (height: number): Block => ({ type: 'space', height });
const text = (words: string, size = 22): Block => ({ type: 'text', text: words, size });
const heading = (words: string, size: number): Block => ({ type: 'heading', text: words, size });
const RULE: Block[] = [space(6), { type: 'rule' }, space(6)];

const INVITATIONS = {
  'open-wifi':
    "This Wi-Fi has no password, so anyone could read your PIN on it. For the owner's page, use the box's display. Or hold the button while you plug the box in, and let go after two minutes: it opens a hotspot for your phone.",
  now: 'Point a phone on the same network at this.',
  later: 'The box is on no network. Plug in a network cable, then point a phone at this.',
  here: "Tap Owner on the box's display. Phones are not let in, so this address works only on the box itself.",
};

function directionBlocks({ addresses: [first, ...others], reach, hotspot }: Directions): Block[] {
  if (!first) return [text(INVITATIONS[reach])];
  const joining: Block[] = hotspot
    ? [
        text('1. Within a quarter of an hour, point your phone at this to join the box.'),
        { type: 'qr', text: joiningCode(hotspot) },
        text(`Wi-Fi: ${hotspot.name}\nPassword: ${hotspot.password}`, 24),
        space(24),
      ]
    : [];
  return [
    ...joining,
    text(hotspot ? '2. Then at this, and choose your own Wi-Fi.' : INVITATIONS[reach]),
    { type: 'qr', text: `http://${first}/#owner` },
    heading(first, 28),
    ...others.map((other) => text(`or ${other}`)),
  ];
}

export function welcome(pin: string, directions: Directions): Block[] {
  return [
    heading('HELLO!', 56),
    text('I am your mazebox.', 26),
    ...RULE,
    heading('THE BUTTON', 30),
    text('Tap it for a maze or the 8-Ball. Hold it for two seconds for the answer key.'),
    ...RULE,
    heading("THE OWNER'S PAGE", 30),
    text('Easier mazes, your logo, Wi-Fi and more.'),
    space(16),
    ...directionBlocks(directions),
    ...RULE,
    text('Your PIN', 26),
    heading(pin, 60),
    text('Keep this receipt from the children.'),
    space(8),
  ];
}

export function handOverNotice(failure: string | undefined): Block[] {
  return [
    heading(failure ? 'THE WI-FI IS STILL STORED' : 'READY TO HAND OVER', 34),
    text(failure ?? 'The box has forgotten its Wi-Fi and its PIN.'),
    space(8),
    text('Unplug it now. It prints a welcome with a new PIN when it is next plugged in.'),
    space(8),
  ];
}

export function hotspotNotice(directions: Directions): Block[] {
  return [heading("THE BOX'S HOTSPOT", 34), space(8), ...directionBlocks(directions), space(8)];
}

export function wifiNotice(
  { name, worked, says }: { name: string; worked: boolean; says?: string },
  directions: Directions,
): Block[] {
  return [
    heading(worked ? 'WI-FI WORKS' : 'THAT DID NOT WORK', 40),
    text(name, 28),
    text(String(says)),
    ...RULE,
    ...(worked ? [] : [text('To try again:', 26)]),
    ...directionBlocks(directions),
    space(8),
  ];
}
