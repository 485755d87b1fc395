import type { ButtonStatus, Status } from '../api/public.js';
import { Bursts } from '../base/bursts.js';
import { detailOf, Fault, fixOf, messageOf } from '../base/errors.js';
import type { Log } from '../base/log.js';
import { phrase, withTechnical } from '../base/phrase.js';
import type { BackendName } from '../button/contact.js';
import type { Gesture } from '../button/gestures.js';
import type { Lamp, Signal } from '../button/lamp.js';
import { Panel, type PanelWiring } from '../button/panel.js';
import { withPage } from '../config/load.js';
import type { Config } from '../config/schema.js';
import { isWiredByName, wiringOf } from '../config/wiring.js';
import { canPrint } from '../printer/status.js';

/** `pin` is set for the extra buttons, and not for the main one. */
export interface Touch {
  burst: string;
  pin: number | undefined;
}

export interface Actions {
  tap(touch: Touch): void;
  hold(touch: Touch): void;
  shutDown(): void;
  /** The main button was down when these controls were first opened, and has come up. */
  letGo(): void;
  changed(status: ButtonStatus): void;
}

export const NO_BUTTON: ButtonStatus = {
  state: 'none',
  ...detailOf(phrase('The button is turned off.')),
  backend: null,
  pin: null,
};

const REOPEN_MS = 2000;
const REFUSAL_MS = 700;

function signalFor({ printer, presses, paper }: Status): Signal {
  if (!canPrint(printer)) return 'blinking';
  if (presses.printing > 0) return 'pulsing';
  return printer.state === 'paper-low' || paper.low ? 'winking' : 'steady';
}

/** The buttons, the dial and the lamp, as the configuration has them. */
export class Controls {
  private status: ButtonStatus = NO_BUTTON;
  private panel: Panel | undefined;
  private lamp: Lamp | undefined;
  private signal: Signal = 'steady';
  /** While this runs, the lamp flickers whatever the signal. */
  private flicker: NodeJS.Timeout | undefined;
  private retry: NodeJS.Timeout | undefined;
  private closed = false;
  /** Each button has its own bursts, so that two children side by side both get a receipt. */
  private readonly bursts: Record<number, Bursts> = {};
  private readonly wiring: PanelWiring;

  constructor(
    private readonly config: Config,
    private readonly log: Log,
    private readonly actions: Actions,
  ) {
    this.wiring = wiringOf(config);
  }

  /**
   * Returns whether there is a button. Throws if an explicitly configured pin, chip or back end cannot be opened. At
   * power-on, a pin from the owner's page must not keep the box, and so that page, from starting.
   */
  async open(isPowerOn: boolean): Promise<boolean> {
    const { backend } = this.config.button;
    const { pin, others, dial } = this.wiring;
    try {
      if (backend !== 'none') await this.connect(backend);
    } catch (error) {
      this.panel?.close();
      if (isWiredByName(isPowerOn ? withPage(this.config, {}) : this.config)) {
        const what = others.length + dial.length > 0 ? 'The buttons' : `The button on GPIO ${pin}`;
        throw new Fault(
          withTechnical(
            phrase('The box cannot use one of these pins. Choose another.'),
            `${what} cannot be used (${messageOf(error)}). To run without it, use --button none.`,
          ),
        );
      }
      this.status = {
        ...this.status,
        ...detailOf(withTechnical(phrase('No button was found.'), `No button was found (${messageOf(error)}).`)),
        fix: fixOf(error),
      };
    }
    this.actions.changed(this.status);
    return this.status.state !== 'none';
  }

  private async connect(choice: 'auto' | BackendName): Promise<void> {
    const { wiring, log } = this;
    const { lamp_pin } = this.config.button;
    const panel = await Panel.open(choice, wiring, {
      gesture: (pin, gesture, at) => this.act(pin, gesture, at),
      turned: (dial) => this.change({ dial }),
      failed: (error) => this.lost(error, choice),
    });
    this.panel = panel;
    if (this.closed) return panel.close();
    // A display may have the lamp's pin, which must not cost the button.
    if (lamp_pin !== undefined)
      this.lamp ??= await panel
        .openLamp(lamp_pin)
        .catch((error: unknown) => void log.warn(`The lamp on GPIO ${lamp_pin} cannot be used: ${messageOf(error)}.`));
    this.lamp?.show(this.signal);
    const { warning, main } = panel;
    const dial = wiring.dial.length > 0 ? panel.position : undefined;
    const detail = detailOf({ ...phrase('The button is ready.'), technical: warning });
    this.status = { state: 'ready', ...detail, backend: main.backend, pin: wiring.pin, dial, warning };
    if (lamp_pin !== undefined) this.status.hasLamp = this.lamp !== undefined;
    for (const [pin, { backend, passedOver, down }] of panel.contacts) {
      const isDial = wiring.dial.includes(pin);
      const what = isDial ? 'A position of the dial' : pin === wiring.pin ? 'The button' : 'A further button';
      log.info({ backend, pin, passedOver }, `${what} is on GPIO ${pin}, through ${backend}.`);
      if (down && !isDial)
        log.warn(
          { pin },
          `${what} is down at start-up. That is no press. If nobody holds it, check its wiring and button.active.`,
        );
    }
    if (warning) log.warn(warning);
  }

  private change(part: Partial<ButtonStatus>): void {
    const { state = this.status.state, detail } = part;
    if (state !== this.status.state) this.log[state === 'ready' ? 'info' : 'warn'](detail);
    this.status = { ...this.status, ...part };
    this.actions.changed(this.status);
  }

  private lost(error: unknown, choice: 'auto' | BackendName): void {
    this.panel?.close();
    if (this.closed) return;
    this.change({
      state: 'error',
      ...detailOf(
        withTechnical(phrase('The button stopped working.'), `The button stopped working: ${messageOf(error)}.`),
      ),
      fix: fixOf(error),
    });
    clearTimeout(this.retry);
    this.retry = setTimeout(
      () =>
        this.connect(choice).then(
          () => this.actions.changed(this.status),
          (again: unknown) => this.lost(again, choice),
        ),
      REOPEN_MS,
    );
  }

  private setStuck(pin: number, isStuck: boolean): void {
    const stuck = [...(this.status.stuck ?? []).filter((each) => each !== pin), ...(isStuck ? [pin] : [])];
    if (stuck.length === 0)
      this.change({ state: 'ready', ...detailOf(phrase('The button is free again.')), stuck: undefined });
    else
      this.change({
        state: 'stuck',
        ...detailOf(phrase('The button is stuck down. It does nothing until it comes up.')),
        stuck,
      });
  }

  private act(pin: number, gesture: Gesture, at?: number): void {
    const isMain = pin === this.wiring.pin;
    const shutdown = isMain && this.config.button.shutdown;
    const touch = (): Touch => {
      this.bursts[pin] ??= new Bursts();
      return { burst: this.bursts[pin].touch(at), pin: isMain ? undefined : pin };
    };
    if (gesture === 'tap') this.actions.tap(touch());
    else if (gesture === 'long-hold' && shutdown) this.actions.shutDown();
    else if (gesture === 'hold' || gesture === 'long-hold') this.actions.hold(touch());
    else if (gesture === 'held-long' && shutdown) this.flickerFor(3000);
    else if (gesture === 'let-go' && isMain && !this.retry) this.actions.letGo();
    else if (gesture === 'stuck' || gesture === 'freed') this.setStuck(pin, gesture === 'stuck');
    const { presses = {} } = this.status;
    if (gesture === 'tap' || gesture === 'hold')
      this.change({ presses: { ...presses, [pin]: (presses[pin] ?? 0) + 1 } });
  }

  show(status: Status): void {
    this.signal = signalFor(status);
    if (!this.flicker) this.lamp?.show(this.signal);
  }

  flickerFor(ms: number = REFUSAL_MS): void {
    clearTimeout(this.flicker);
    this.lamp?.show('flickering');
    this.flicker = setTimeout(() => {
      this.flicker = undefined;
      this.lamp?.show(this.signal);
    }, ms);
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.retry);
    clearTimeout(this.flicker);
    this.panel?.close();
    const { lamp } = this;
    this.lamp = undefined;
    await lamp?.close();
  }
}
