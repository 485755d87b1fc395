import { Bursts } from '../bursts.js';
import { type Button, openButton } from '../button/button.js';
import type { Gesture } from '../button/gestures.js';
import type { Lamp, Signal } from '../button/lamp.js';
import { fixOf, messageOf } from '../errors.js';
import { canPrint } from '../printer/status.js';
import type { ButtonStatus, Status } from '../server/api.js';
import { NO_BUTTON } from './box.js';
import { type Config, DEFAULT_PIN } from './config/schema.js';
import type { Log } from './log.js';

export interface Actions {
  tap(burst: string): void;
  hold(burst: string): void;
  shutDown(): void;
  changed(status: ButtonStatus): void;
}

const REOPEN_MS = 2000;
const REFUSAL_MS = 700;

function signalFor({ printer, presses, paper }: Status): Signal {
  if (!canPrint(printer)) return 'blinking';
  if (presses.printing > 0) return 'pulsing';
  return printer.state === 'paper-low' || paper.low ? 'winking' : 'steady';
}

/** The button and its lamp, as the configuration has them. */
export class Controls {
  private status: ButtonStatus = NO_BUTTON;
  private button: Button | undefined;
  private lamp: Lamp | undefined;
  private signal: Signal = 'steady';
  /** While this runs, the lamp flickers whatever the signal. */
  private flicker: NodeJS.Timeout | undefined;
  private retry: NodeJS.Timeout | undefined;
  private closed = false;
  private readonly bursts = new Bursts();

  constructor(
    private readonly settings: Config['button'],
    private readonly log: Log,
    private readonly actions: Actions,
  ) {}

  /** Says whether there is a button. Throws if a pin, a chip or a back end that was asked for by name cannot be had. */
  async open(): Promise<boolean> {
    const { backend, pin, chip, lamp_pin } = this.settings;
    try {
      if (backend !== 'none') await this.connect(backend);
    } catch (error) {
      this.button?.close();
      if (backend !== 'auto' || [pin, chip, lamp_pin].some((named) => named !== undefined)) {
        throw new Error(
          `The button on GPIO ${pin ?? DEFAULT_PIN} cannot be used (${messageOf(error)}). To run without it, use --button none.`,
        );
      }
      this.status = { ...this.status, detail: `No button was found (${messageOf(error)}).`, fix: fixOf(error) };
    }
    this.actions.changed(this.status);
    return this.status.state !== 'none';
  }

  private async connect(backend: 'auto' | Button['backend']): Promise<void> {
    const { pin = DEFAULT_PIN, chip, active, lamp_pin } = this.settings;
    const button = await openButton(
      backend,
      { pin, chip, active },
      { gesture: (gesture, at) => this.act(gesture, at), failed: (error) => this.lost(error, button.backend) },
    );
    this.button = button;
    if (this.closed) return button.close();
    if (lamp_pin !== undefined) this.lamp ??= await button.openLamp(lamp_pin);
    this.lamp?.show(this.signal);
    const { warning } = button;
    this.status = { state: 'ready', detail: warning ?? 'The button is ready.', backend: button.backend, pin, warning };
    this.log.info(
      { backend: button.backend, pin, passedOver: button.passedOver },
      `The button is on GPIO ${pin}, through ${button.backend}.`,
    );
    if (button.warning) this.log.warn(button.warning);
    if (button.down)
      this.log.warn(
        'The button is down at start-up. That is no press. If nobody holds it, check its wiring and button.active.',
      );
  }

  private report(state: ButtonStatus['state'], detail: string, fix?: string): void {
    if (state !== this.status.state) this.log[state === 'ready' ? 'info' : 'warn'](detail);
    this.status = { ...this.status, state, detail, fix };
    this.actions.changed(this.status);
  }

  private lost(error: unknown, backend: Button['backend']): void {
    this.button?.close();
    if (this.closed) return;
    this.report('error', `The button stopped working: ${messageOf(error)}.`, fixOf(error));
    this.retry = setTimeout(
      () =>
        this.connect(backend).then(
          () => this.actions.changed(this.status),
          (again: unknown) => this.lost(again, backend),
        ),
      REOPEN_MS,
    );
  }

  private act(gesture: Gesture, at?: number): void {
    const { shutdown } = this.settings;
    if (gesture === 'tap') this.actions.tap(this.bursts.touch(at));
    else if (gesture === 'long-hold' && shutdown) this.actions.shutDown();
    else if (gesture === 'hold' || gesture === 'long-hold') this.actions.hold(this.bursts.touch(at));
    else if (gesture === 'held-long' && shutdown) this.flickerFor(3000);
    else if (gesture === 'stuck') this.report('stuck', 'The button is stuck down. It does nothing until it comes up.');
    else if (gesture === 'freed') this.report('ready', 'The button is free again.');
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

  close(): void {
    this.closed = true;
    clearTimeout(this.retry);
    clearTimeout(this.flicker);
    this.button?.close();
    this.lamp?.close();
    this.lamp = undefined;
  }
}
