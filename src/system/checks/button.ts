import { openButton } from '../../button/button.js';
import { DEFAULT_PIN } from '../../daemon/config/schema.js';
import { fixOf, messageOf } from '../../errors.js';
import { boardName } from '../board.js';
import { type Finding, fail, note, ok, type Setup } from './finding.js';

export async function checkButton({ config, daemon }: Setup): Promise<Finding[]> {
  const { backend, pin = DEFAULT_PIN, chip, active } = config.button;
  if (backend === 'none') return [note('Button', 'It is turned off.')];
  const pull = (warning: string | undefined): Finding =>
    warning
      ? fail(
          'Pull',
          warning,
          `echo "gpio=${pin}=ip,${active === 'low' ? 'pu' : 'pd'}" | sudo tee -a /boot/firmware/config.txt; sudo reboot`,
        )
      : ok('Pull', `GPIO ${pin} is pulled ${active === 'low' ? 'up' : 'down'}.`);
  const missing = (cause: string, fix = 'mazebox doctor --button'): Finding[] => {
    const expected =
      backend !== 'auto' ||
      config.button.pin !== undefined ||
      chip !== undefined ||
      boardName().includes('Raspberry Pi');
    return [expected ? fail('Button', cause, fix) : note('Button', `${cause} That is as expected away from a Pi.`)];
  };
  const held = fail(
    'Button',
    'It reads as held down.',
    `mazebox doctor --button    (it should join GPIO ${pin} to ${active === 'low' ? 'ground' : '3.3 V'} only while pressed)`,
  );

  if (daemon) {
    const { state, detail, backend: used, warning, fix } = daemon.status.button;
    if (state === 'stuck') return [held];
    return state === 'ready'
      ? [ok('Button', `The daemon has GPIO ${pin}, through ${used}.`), pull(warning)]
      : missing(detail, fix);
  }
  try {
    const button = await openButton(backend, { pin, chip, active }, { gesture: () => {}, failed: () => {} });
    button.close();
    return [button.down ? held : ok('Button', `GPIO ${pin} opens, through ${button.backend}.`), pull(button.warning)];
  } catch (error) {
    return missing(`GPIO ${pin} cannot be opened (${messageOf(error)}).`, fixOf(error));
  }
}
