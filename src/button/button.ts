import { fixOf, messageOf, SetupFault } from '../errors.js';
import type { Backend, Wiring } from './backend.js';
import { Debouncer } from './debounce.js';
import { type Gesture, Gestures } from './gestures.js';
import { gpiomon } from './gpiomon.js';
import { Lamp } from './lamp.js';
import { onoff } from './onoff.js';

/** "auto" tries them in this order. */
export const BACKENDS = { onoff, gpiomon } satisfies Record<string, Backend>;
export type BackendName = keyof typeof BACKENDS;

export interface ButtonListener {
  gesture(gesture: Gesture, at?: number): void;
  failed(error: Error): void;
}

export interface Button {
  backend: BackendName;
  down: boolean;
  warning?: string;
  /** Why the back ends before this one did not serve. */
  passedOver: string[];
  openLamp(pin: number): Promise<Lamp>;
  close(): void;
}

async function openWith(
  name: BackendName,
  wiring: Wiring,
  listener: ButtonListener,
  passedOver: string[],
): Promise<Button> {
  let debouncer: Debouncer | undefined;
  const early: [boolean, number][] = [];
  const input = await BACKENDS[name].input(wiring, {
    edge: (down, at) => (debouncer ? debouncer.edge(down, at) : early.push([down, at])),
    failed: listener.failed,
  });
  const gestures = new Gestures(input.down, listener.gesture);
  debouncer = new Debouncer(input.down, (down, at) => gestures.change(down, at));
  for (const edge of early) debouncer.edge(...edge);
  return {
    backend: name,
    down: input.down,
    warning: input.warning,
    passedOver,
    openLamp: async (pin) => new Lamp(await BACKENDS[name].output(wiring.chip, pin)),
    close(): void {
      input.close();
      debouncer.stop();
      gestures.stop();
    },
  };
}

/** Opens the button with the first back end that serves. One that can set the pull resistor is preferred. */
export async function openButton(
  choice: BackendName | 'auto',
  wiring: Wiring,
  listener: ButtonListener,
): Promise<Button> {
  const names = choice === 'auto' ? (Object.keys(BACKENDS) as BackendName[]) : [choice];
  const reasons: string[] = [];
  let lastResort: BackendName | undefined;
  let fix = 'sudo apt install gpiod';
  for (const name of names) {
    try {
      const button = await openWith(name, wiring, listener, reasons);
      if (!button.warning || name === names.at(-1)) return button;
      button.close();
      lastResort = name;
      reasons.push(`${name}: it cannot set the pull resistor`);
    } catch (error) {
      reasons.push(`${name}: ${messageOf(error)}`);
      fix = fixOf(error) ?? fix;
    }
  }
  if (lastResort) return openWith(lastResort, wiring, listener, reasons);
  throw new SetupFault(reasons.join('; '), fix);
}
