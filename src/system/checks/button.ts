import { fixOf, messageOf } from '../../base/errors.js';
import { Panel, type PanelWiring } from '../../button/panel.js';
import { isWiredByName, wiringOf } from '../../config/wiring.js';
import { boardName } from '../board.js';
import { type Finding, fail, note, ok, type Setup } from './finding.js';

export function dialInWords(position: number | null): string {
  return position === null ? 'None of its contacts is closed.' : `It stands at position ${position}.`;
}

function checkPull({ pin, active, others, dial }: PanelWiring, warning: string | undefined): Finding {
  const pins = [pin, ...others, ...dial];
  const line = `gpio=${pins.join(',')}=ip,${active === 'low' ? 'pu' : 'pd'}`;
  return warning
    ? fail('Pull', warning, `echo "${line}" | sudo tee -a /boot/firmware/config.txt; sudo reboot`)
    : ok(
        'Pull',
        `GPIO ${pins.join(', ')} ${pins.length > 1 ? 'are' : 'is'} pulled ${active === 'low' ? 'up' : 'down'}.`,
      );
}

interface Seen {
  opens(pin: number): string;
  held(pin: number): boolean;
  position: number | null;
  warning: string | undefined;
}

function judge(wiring: PanelWiring, { opens, held, position, warning }: Seen): Finding[] {
  const { pin: main, others, dial, active } = wiring;
  const mend = (pin: number): string =>
    `mazebox doctor --button    (it should join GPIO ${pin} to ${active === 'low' ? 'ground' : '3.3 V'} only while pressed)`;
  return [
    ...[main, ...others].map((pin) =>
      held(pin) ? fail('Button', 'It reads as held down.', mend(pin)) : ok('Button', opens(pin)),
    ),
    ...(dial.length > 0
      ? [(position ? ok : note)('Dial', `It is on GPIO ${dial.join(', ')}. ${dialInWords(position)}`)]
      : []),
    checkPull(wiring, warning),
  ];
}

export async function checkButton({ config, daemon }: Setup): Promise<Finding[]> {
  const { backend } = config.button;
  const wiring = wiringOf(config);
  if (backend === 'none') return [note('Button', 'It is turned off.')];
  const missing = (cause: string, fix = 'mazebox doctor --button'): Finding[] =>
    isWiredByName(config) || boardName().includes('Raspberry Pi')
      ? [fail('Button', cause, fix)]
      : [note('Button', `${cause} That is as expected away from a Pi.`)];

  if (daemon) {
    const { state, detail, backend: used, warning, fix, stuck = [], dial = null } = daemon.status.button;
    if (state !== 'ready' && state !== 'stuck') return missing(detail, fix);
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
    return missing(`${what} cannot be opened (${messageOf(error)}).`, fixOf(error));
  }
}
