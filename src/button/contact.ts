import { fixOf, messageOf } from '../base/errors.js';
import type { Backend, Wiring } from './backend.js';
import { WiringFault } from './backend.js';
import { Debouncer } from './debounce.js';
import { gpiomon } from './gpiomon.js';
import { onoff } from './onoff.js';

/** "auto" tries them in this order. */
export const BACKENDS = { onoff, gpiomon } satisfies Record<string, Backend>;
export type BackendName = keyof typeof BACKENDS;

export interface ContactListener {
  changed(down: boolean, at: number): void;
  failed(error: Error): void;
}

/** A debounced input: a button, or one position of a dial. */
export interface Contact {
  backend: BackendName;
  /** It was closed when the line was opened. */
  down: boolean;
  warning?: string;
  /** Why each earlier back end could not be used. */
  passedOver: string[];
  close(): void;
}

async function openWith(
  name: BackendName,
  wiring: Wiring,
  listener: ContactListener,
  passedOver: string[],
): Promise<Contact> {
  let debouncer: Debouncer | undefined;
  const early: [boolean, number][] = [];
  const input = await BACKENDS[name].input(wiring, {
    edge: (down, at) => (debouncer ? debouncer.edge(down, at) : early.push([down, at])),
    failed: listener.failed,
  });
  debouncer = new Debouncer(input.down, listener.changed);
  for (const edge of early) debouncer.edge(...edge);
  return {
    backend: name,
    down: input.down,
    warning: input.warning,
    passedOver,
    close(): void {
      input.close();
      debouncer.stop();
    },
  };
}

/** Opens a line with the first back end that works. One that can set the pull resistor is preferred. */
export async function openContact(
  choice: BackendName | 'auto',
  wiring: Wiring,
  listener: ContactListener,
): Promise<Contact> {
  const names = choice === 'auto' ? (Object.keys(BACKENDS) as BackendName[]) : [choice];
  const reasons: string[] = [];
  let lastResort: BackendName | undefined;
  let fix = 'sudo apt install gpiod';
  for (const name of names) {
    try {
      const contact = await openWith(name, wiring, listener, reasons);
      if (!contact.warning || name === names.at(-1)) return contact;
      contact.close();
      lastResort = name;
      reasons.push(`${name}: it cannot set the pull resistor`);
    } catch (error) {
      reasons.push(`${name}: ${messageOf(error)}`);
      fix = fixOf(error) ?? fix;
    }
  }
  if (lastResort) return openWith(lastResort, wiring, listener, reasons);
  throw new WiringFault(reasons.join('; '), fix);
}
