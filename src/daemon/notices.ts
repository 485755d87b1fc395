import { ENGLISH, msg, type Translator } from '../base/i18n.js';
import type { Phrase } from '../base/phrase.js';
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
  'open-wifi': msg(
    "This Wi-Fi has no password, so anyone could read your PIN on it. For the owner's page, use the box's display. Or hold the button while you plug the box in, and let go after two minutes: it opens a hotspot for your phone.",
  ),
  now: msg('Point a phone on the same network at this.'),
  later: msg('The box is on no network. Plug in a network cable, then point a phone at this.'),
  here: msg("Tap Owner on the box's display. Phones are not let in, so this address works only on the box itself."),
};

function directionBlocks({ addresses: [first, ...others], reach, hotspot }: Directions, { t }: Translator): Block[] {
  if (!first) return [text(t(INVITATIONS[reach]))];
  const joining: Block[] = hotspot
    ? [
        text(t('1. Within a quarter of an hour, point your phone at this to join the box.')),
        { type: 'qr', text: joiningCode(hotspot) },
        text(t('Wi-Fi: {name}\nPassword: {password}', { name: hotspot.name, password: hotspot.password }), 24),
        text(t('If the phone says that there is no internet, choose to stay connected.')),
        space(24),
      ]
    : [];
  return [
    ...joining,
    text(hotspot ? t('2. Then at this, and choose your own Wi-Fi.') : t(INVITATIONS[reach])),
    { type: 'qr', text: `http://${first}/#owner` },
    heading(first, 28),
    ...others.map((other) => text(t('or {address}', { address: other }))),
  ];
}

export function welcome(pin: string, directions: Directions, translator: Translator = ENGLISH): Block[] {
  const { t } = translator;
  return [
    heading(t('HELLO!'), 56),
    text(t('I am your mazebox.'), 26),
    ...RULE,
    heading(t('THE BUTTON'), 30),
    text(t('Tap it for a surprise. Hold it for two seconds for the answer key.')),
    ...RULE,
    heading(t("THE OWNER'S PAGE"), 30),
    text(t('Easier mazes, your logo, Wi-Fi and more.')),
    space(16),
    ...directionBlocks(directions, translator),
    ...RULE,
    text(t('Your PIN'), 26),
    heading(pin, 60),
    text(t('Keep this receipt from the children.')),
    space(8),
  ];
}

/** One thing that was or was not removed. */
export interface HandOverResult {
  worked: boolean;
  says: string;
}

export function handOverNotice(results: readonly HandOverResult[], { t }: Translator): Block[] {
  return [
    heading(results.every(({ worked }) => worked) ? t('READY TO HAND OVER') : t('NOT ALL IS GONE'), 34),
    ...results.flatMap(({ says }) => [space(8), text(t(says))]),
    ...RULE,
    text(t('Unplug it now. It prints a welcome with a new PIN when it is next plugged in.')),
    space(8),
  ];
}

export function hotspotNotice(directions: Directions, translator: Translator = ENGLISH): Block[] {
  const { t } = translator;
  return [heading(t("THE BOX'S HOTSPOT"), 34), space(8), ...directionBlocks(directions, translator), space(8)];
}

export function wifiNotice(
  { name, worked, phrase: how }: { name: string; worked: boolean; phrase?: Phrase },
  directions: Directions,
  translator: Translator = ENGLISH,
): Block[] {
  const { t } = translator;
  return [
    heading(worked ? t('WI-FI WORKS') : t('THAT DID NOT WORK'), 40),
    text(name, 28),
    text(t(how ?? '')),
    ...RULE,
    ...(worked ? [] : [text(t('To try again:'), 26)]),
    ...directionBlocks(directions, translator),
    space(8),
  ];
}
