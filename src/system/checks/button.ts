import { boardName } from '../../base/board.js';
import { fixOf, messageOf } from '../../base/errors.js';
import { msg } from '../../base/i18n.js';
import { asPhrase, type Phrase, phrase, together, withTechnical } from '../../base/phrase.js';
import { Panel, type PanelWiring } from '../../button/panel.js';
import { isWiredByName, wiringOf } from '../../config/wiring.js';
import { type Finding, fail, note, ok, type Setup } from './finding.js';

const BUTTON = msg('Button');

export function dialInWords(position: number | null): Phrase {
  return position === null
    ? phrase('None of its contacts is closed.')
    : phrase('It stands at position {position}.', { position });
}

function checkPull({ pin, active, others, dial }: PanelWiring, warning: string | undefined): Finding {
  const pins = [pin, ...others, ...dial];
  const line = `gpio=${pins.join(',')}=ip,${active === 'low' ? 'pu' : 'pd'}`;
  const pulled = `GPIO ${pins.join(', ')} ${pins.length > 1 ? 'are' : 'is'} pulled ${active === 'low' ? 'up' : 'down'}.`;
  const unset = phrase('The pull resistors could not be set, so a button may press itself.');
  return warning
    ? fail(
        msg('Pull'),
        withTechnical(unset, warning),
        `echo "${line}" | sudo tee -a /boot/firmware/config.txt; sudo reboot`,
      )
    : ok(msg('Pull'), withTechnical(phrase('The pull resistors are set.'), pulled));
}

interface Seen {
  opens(pin: number): string;
  held(pin: number): boolean;
  position: number | null;
  warning: string | undefined;
}

function judge(wiring: PanelWiring, { opens, held, position, warning }: Seen): Finding[] {
  const { pin: main, others, dial, active } = wiring;
  const mend = (pin: number): Phrase =>
    withTechnical(
      phrase('Check the wires of the button on GPIO {pin}.', { pin }),
      `mazebox doctor --button    (it should join GPIO ${pin} to ${active === 'low' ? 'ground' : '3.3 V'} only while pressed)`,
    );
  return [
    ...[main, ...others].map((pin) =>
      held(pin)
        ? fail(BUTTON, phrase('It reads as held down.'), mend(pin))
        : ok(BUTTON, withTechnical(phrase('It is on GPIO {pins}.', { pins: pin }), opens(pin))),
    ),
    ...(dial.length > 0
      ? [
          (position ? ok : note)(
            msg('Dial'),
            together(phrase('It is on GPIO {pins}.', { pins: dial }), dialInWords(position)),
          ),
        ]
      : []),
    checkPull(wiring, warning),
  ];
}

export async function checkButton({ config, daemon }: Setup): Promise<Finding[]> {
  const { backend } = config.button;
  const wiring = wiringOf(config);
  if (backend === 'none') return [note(BUTTON, phrase('It is turned off.'))];
  const missing = (cause: Phrase, fix = 'mazebox doctor --button'): Finding[] =>
    isWiredByName(config) || boardName().includes('Raspberry Pi')
      ? [fail(BUTTON, cause, fix)]
      : [note(BUTTON, together(cause, phrase('That is as expected away from a Pi.')))];

  if (daemon) {
    const { state, phrase: cause, backend: used, warning, fix, stuck = [], dial = null } = daemon.status.button;
    if (state !== 'ready' && state !== 'stuck') return missing(cause, fix);
    const opens = (pin: number): string => `The daemon has GPIO ${pin}, through ${used}.`;
    return judge(wiring, { opens, held: (pin) => stuck.includes(pin), position: dial, warning });
  }
  try {
    const panel = await Panel.open(backend, wiring, { gesture(): void {}, turned(): void {}, failed(): void {} });
    panel.close();
    return judge(wiring, {
      opens: (pin) => `GPIO ${pin} opens, through ${panel.contacts.get(pin)?.backend}.`,
      held: (pin) => panel.contacts.get(pin)?.down === true,
      position: panel.position,
      warning: panel.warning,
    });
  } catch (error) {
    const what = wiring.others.length + wiring.dial.length > 0 ? 'The buttons' : `GPIO ${wiring.pin}`;
    return missing(asPhrase(`${what} cannot be opened (${messageOf(error)}).`), fixOf(error));
  }
}
