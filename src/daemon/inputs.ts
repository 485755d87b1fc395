import type { ButtonStatus, PressRequest, Source, Status } from '../api/public.js';
import { Bursts } from '../base/bursts.js';
import type { Clock } from '../base/clock.js';
import { messageOf } from '../base/errors.js';
import type { Log } from '../base/log.js';
import { phrase } from '../base/phrase.js';
import { requestOfTap } from '../config/receipt-spec.js';
import type { Config } from '../config/schema.js';
import type { PressFunction } from '../press/press.js';
import type { PressReader } from '../press/read-press.js';
import { type Recorder, Refusal } from '../press/recorder.js';
import type { Press } from '../press/request.js';
import type { Journal } from '../store/journal.js';
import { Controls, NO_BUTTON, type Touch } from './controls.js';
import type { Stop } from './restartable.js';
import { runSchedules } from './schedules.js';
import { powerOff } from './systemd.js';

interface Parts {
  press: PressFunction;
  reader: PressReader;
  recorder: Recorder;
  journal: Journal;
  clock: Clock;
  config(): Config;
  log: Log;
  onButtonStatus(): void;
  /** The main button was held while the power came on. */
  onHeldAtStart(): void;
}

/** Turns the buttons, the Enter key and the schedules into presses, and drives the lamp. */
export class Inputs {
  private buttonStatus: ButtonStatus = NO_BUTTON;
  private controls: Controls | undefined;
  private readonly keyBursts = new Bursts();

  constructor(private readonly parts: Parts) {}

  get button(): ButtonStatus {
    return this.buttonStatus;
  }

  /** A press that nobody waits for. A refusal has been recorded already. */
  private async press(
    source: Source,
    request: PressRequest,
    more: Pick<Press, 'slot' | 'burst' | 'pin'>,
  ): Promise<void> {
    const { press, reader, log } = this.parts;
    try {
      await press({ ...(await reader.read(request, source)), ...more });
    } catch (error) {
      if (!(error instanceof Refusal)) log.error(`A press could not be printed: ${messageOf(error)}`);
    }
  }

  /** The Enter key stands in for the button. */
  pressEnter(): void {
    void this.press('keyboard', {}, { burst: this.keyBursts.touch() });
  }

  private printLastKey(touch: Touch): void {
    const { reader, recorder } = this.parts;
    const last = reader.lastPuzzle(touch.pin);
    if (last) void this.press('button', { answer: last.id }, touch);
    else
      recorder.refuse(
        { source: 'button', pin: touch.pin },
        'no-maze-yet',
        phrase('There is no maze to solve yet, nor any other puzzle.'),
      );
  }

  async startButtons(config: Config): Promise<Stop | undefined> {
    const { log, onButtonStatus, onHeldAtStart } = this.parts;
    const isPowerOn = this.controls === undefined;
    const controls = new Controls(config, log, {
      tap: (touch) => void this.press('button', requestOfTap(this.parts.config(), touch.pin, this.button.dial), touch),
      hold: (touch) => this.printLastKey(touch),
      letGo: () => isPowerOn && onHeldAtStart(),
      shutDown(): void {
        log.info('The button was held for ten seconds. Shutting down.');
        powerOff().catch((error: unknown) => log.error(`The box could not shut down: ${messageOf(error)}.`));
      },
      changed: (status) => {
        this.buttonStatus = status;
        onButtonStatus();
      },
    });
    this.controls = controls;
    return (await controls.open(isPowerOn)) ? () => controls.close() : undefined;
  }

  startSchedules(config: Config): Stop {
    const done = this.parts.journal.list().flatMap(({ slot }) => slot ?? []);
    return runSchedules(config, this.parts.clock, done.reverse(), (request, name, behind) =>
      this.press('schedule', request, { slot: { name, behind } }),
    );
  }

  showOnLamp(status: Status): void {
    this.controls?.show(status);
  }

  showRefusal(): void {
    this.controls?.flickerFor();
  }
}
