import type { PanelWiring } from '../button/panel.js';
import { type Config, DEFAULT_PIN } from './schema.js';

export function wiringOf({ button, buttons, dial }: Config): PanelWiring {
  const { pin = DEFAULT_PIN, chip, active } = button;
  return { pin, chip, active, others: buttons.map((each) => each.pin), dial: dial?.pins ?? [] };
}

/** Whether a back end, a chip or a pin is configured explicitly. A button that cannot be opened is then an error. */
export function isWiredByName({ button, buttons, dial }: Config): boolean {
  const { backend, pin, chip } = button;
  return backend !== 'auto' || [pin, chip, buttons[0], dial].some((named) => named !== undefined);
}
