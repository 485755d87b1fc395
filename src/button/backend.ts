import { SetupFault } from '../base/errors.js';
import { asPhrase } from '../base/phrase.js';

export interface Wiring {
  /** A label such as pinctrl-bcm2711, or a name such as gpiochip0. Without it, the Pi's header. */
  chip?: string;
  /** The BCM number, which is the line's offset on its chip. */
  pin: number;
  active: 'low' | 'high';
}

export interface EdgeListener {
  /** `at` is in milliseconds, on any monotonic clock. */
  edge(down: boolean, at: number): void;
  failed(error: Error): void;
}

export interface Input {
  /** The button was down when the line was opened. */
  down: boolean;
  /** What the owner must do about the pull resistor, if it could not be set. */
  warning?: string;
  close(): void;
}

export interface Output {
  set(on: boolean): void;
  /** The line is left at the level that was last set. */
  close(): void | Promise<void>;
}

/** A driver for GPIO lines. Each method throws, with a sentence for the user, if this driver cannot be used. */
export interface Backend {
  input(wiring: Wiring, listener: EdgeListener): Promise<Input>;
  output(chip: string | undefined, pin: number): Promise<Output>;
}

export interface Chip {
  name: string;
  label: string;
}

/** The header's chip on the Pi 1 to 3, the Pi 4 and the Pi 5. Its number differs between kernels. */
const HEADER_LABELS = ['pinctrl-bcm2835', 'pinctrl-bcm2711', 'pinctrl-rp1'];

export const FIND_LINE = 'gpiodetect    (then set button.chip and button.pin)';

export function isHeader({ label }: Chip): boolean {
  return HEADER_LABELS.includes(label);
}

/** The chip that was asked for, or else the header's. */
export function pickChip<Found extends Chip>(chips: readonly Found[], wanted: string | undefined): Found {
  const name = wanted?.replace(/^\/dev\//, '').replace(/^\d+$/, 'gpiochip$&');
  const chip = chips.find((each) => (name ? each.name === name || each.label === name : isHeader(each)));
  if (chip) return chip;
  const others = chips.length > 0 ? ` (there is ${chips.map(({ label }) => label).join(', ')})` : '';
  throw new WiringFault(
    wanted ? `there is no GPIO chip ${wanted}${others}` : `no Raspberry Pi GPIO chip was found${others}`,
    FIND_LINE,
  );
}

/** The command that fixes an error from the system or a libgpiod tool about opening a line. */
export function fixForLine(complaint: string): string | undefined {
  if (/EACCES|denied/i.test(complaint)) return 'sudo usermod -aG gpio $USER    (then log in again)';
  return /busy/i.test(complaint) ? 'gpioinfo    (stop the program that holds the line, or set button.pin)' : undefined;
}

export function pullAdvice({ pin, active }: Wiring): string {
  const [way, flag] = active === 'low' ? ['up', 'pu'] : ['down', 'pd'];
  return `The pull-${way} resistor of GPIO ${pin} could not be set. Add the line "gpio=${pin}=ip,${flag}" to /boot/firmware/config.txt and restart, or fit a 10 kΩ resistor.`;
}

/** A GPIO line cannot be used. Only a terminal shows the cause, as it takes one to put that right. */
export class WiringFault extends SetupFault {
  constructor(cause: string, fix: string | undefined) {
    super(asPhrase(cause), fix);
  }
}
