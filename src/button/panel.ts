import { fixOf, messageOf } from '../base/errors.js';
import type { Wiring } from './backend.js';
import { WiringFault } from './backend.js';
import { BACKENDS, type BackendName, type Contact, openContact } from './contact.js';
import { type Gesture, Gestures } from './gestures.js';
import { Lamp } from './lamp.js';

export interface PanelWiring extends Wiring {
  /** The pins of further buttons. */
  others: number[];
  /** A pin for each of the dial's positions. */
  dial: number[];
}

export interface PanelListener {
  gesture(pin: number, gesture: Gesture, at?: number): void;
  turned(position: number | null): void;
  failed(error: Error): void;
}

/** The main button, the further ones and the dial. */
export class Panel {
  /** By pin, the main button first. */
  readonly contacts = new Map<number, Contact>();
  private readonly levels = new Map<number, boolean>();
  private readonly gestures = new Map<number, Gestures>();

  private constructor(
    private readonly wiring: PanelWiring,
    private readonly listener: PanelListener,
  ) {}

  /** Opens all of its lines, or none. */
  static async open(choice: BackendName | 'auto', wiring: PanelWiring, listener: PanelListener): Promise<Panel> {
    const panel = new Panel(wiring, listener);
    for (const pin of [wiring.pin, ...wiring.others, ...wiring.dial]) {
      await panel.add(choice, pin).catch((error: unknown) => {
        panel.close();
        throw pin === wiring.pin ? error : new WiringFault(`GPIO ${pin}: ${messageOf(error)}`, fixOf(error));
      });
    }
    return panel;
  }

  private async add(choice: BackendName | 'auto', pin: number): Promise<void> {
    const { wiring, listener } = this;
    const isDial = wiring.dial.includes(pin);
    const changed = (down: boolean, at: number): void => {
      this.levels.set(pin, down);
      if (isDial) listener.turned(this.position);
      else this.gestures.get(pin)?.change(down, at);
    };
    const contact = await openContact(choice, { ...wiring, pin }, { changed, failed: listener.failed });
    this.contacts.set(pin, contact);
    if (!this.levels.has(pin)) this.levels.set(pin, contact.down);
    const isDown = this.levels.get(pin) === true;
    if (!isDial) this.gestures.set(pin, new Gestures(isDown, (gesture, at) => listener.gesture(pin, gesture, at)));
  }

  get main(): Contact {
    return this.contacts.get(this.wiring.pin) as Contact;
  }

  /** What to do about pull resistors that could not be set. */
  get warning(): string | undefined {
    return [...this.contacts.values()].flatMap(({ warning }) => warning ?? []).join(' ') || undefined;
  }

  /** The dial's position, from 1. Null while none of its contacts is closed. */
  get position(): number | null {
    return this.wiring.dial.findIndex((pin) => this.levels.get(pin)) + 1 || null;
  }

  async openLamp(pin: number): Promise<Lamp> {
    return new Lamp(await BACKENDS[this.main.backend].output(this.wiring.chip, pin));
  }

  close(): void {
    for (const contact of this.contacts.values()) contact.close();
    for (const gestures of this.gestures.values()) gestures.stop();
  }
}
