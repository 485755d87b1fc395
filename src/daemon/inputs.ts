import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { PressRequest, Source } from '../api/public.js';
import { Bursts } from '../base/bursts.js';
import { messageOf } from '../base/errors.js';
import type { Log } from '../base/log.js';
import { hostOf, phonesOf } from '../config/phones.js';
import type { Config } from '../config/schema.js';
import { wiringOf } from '../config/wiring.js';
import { isLoopback } from '../http/access.js';
import { type Serving, serve } from '../http/server.js';
import { LocalName } from '../network/local-name.js';
import { press } from '../press/press.js';
import { Refusal } from '../press/recorder.js';
import { choiceOf, type Request } from '../press/request.js';
import type { Desk } from '../settings/owner-page.js';
import { requiredToken } from '../store/token.js';
import type { Box } from './box.js';
import { Controls } from './controls.js';
import { runSchedules } from './schedules.js';
import { powerOff } from './systemd.js';

type Stop = () => void | Promise<void>;

/** A way to press the box. It is started again only when the settings that concern it change. */
interface Part {
  concerns(config: Config): unknown;
  /** Gives nothing if there was nothing to start, so that the next reload looks again. */
  start(config: Config): Promise<Stop | undefined>;
  running?: { settings: unknown; stop: Stop };
}

/** The buttons, the server and the schedules. */
export class WaysIn {
  controls: Controls | undefined;
  serving: Serving | undefined;
  private readonly keyBursts = new Bursts();
  /** Only programs on this machine can learn it, from the state folder's lock. It marks a request as a command's. */
  readonly commandKey = randomUUID();
  private readonly parts: Part[] = [
    { concerns: (config) => [config.button, wiringOf(config)], start: (config) => this.startButton(config) },
    {
      concerns: (config) => [{ ...config.server, phones: undefined }, hostOf(config)],
      start: (config) => this.startServer(config),
    },
    {
      concerns: ({ schedule, timezone }) => [schedule, timezone],
      start: async (config) => this.startSchedules(config),
    },
  ];

  constructor(
    private readonly box: Box,
    private readonly desk: Desk,
    private readonly log: Log,
    /** Tells the screens and the lamp of a change. */
    private readonly announce: () => void,
  ) {}

  /** A press that nobody waits on. A refusal has been recorded already. */
  private async press(
    source: Source,
    body: PressRequest,
    more: Pick<Request, 'slot' | 'burst' | 'pin'>,
  ): Promise<void> {
    try {
      await press(this.box, { ...(await this.box.read(body, source)), ...more });
    } catch (error) {
      if (!(error instanceof Refusal)) this.log.error(`A press could not be printed: ${messageOf(error)}`);
    }
  }

  /** The Enter key stands in for the button. */
  pressEnter(): void {
    void this.press('keyboard', {}, { burst: this.keyBursts.touch() });
  }

  private async startButton(config: Config): Promise<Stop | undefined> {
    const { box, log } = this;
    const isPowerOn = this.controls === undefined;
    const controls = new Controls(config, log, {
      tap: (touch) => void this.press('button', choiceOf(box.config, touch.pin, box.button.dial), touch),
      hold: (touch) => {
        const last = box.records.lastWithAnswer(touch.pin);
        const says = 'There is no maze to solve yet, nor any other puzzle.';
        if (last) void this.press('button', { answer: last.id }, touch);
        else box.records.refuse({ source: 'button', pin: touch.pin }, 'no-maze-yet', says);
      },
      letGo: () => isPowerOn && this.desk.greeter.heldAtStart(),
      shutDown(): void {
        log.info('The button was held for ten seconds. Shutting down.');
        powerOff().catch((error: unknown) => log.error(`The box could not shut down: ${messageOf(error)}.`));
      },
      changed: (status) => {
        box.button = status;
        this.announce();
      },
    });
    this.controls = controls;
    return (await controls.open()) ? () => controls.close() : undefined;
  }

  private async startServer(config: Config): Promise<Stop> {
    const { box, log, commandKey } = this;
    const { greeter } = this.desk;
    const [host, { port, names }] = [hostOf(config), config.server];
    const access = { host, names, commandKey, token: requiredToken(config, log), phones: () => phonesOf(box.config) };
    const serving = await serve(box, this.desk, access, port || (this.serving?.port ?? 0), (error) =>
      log.error({ err: error }, `A request failed: ${messageOf(error)}`),
    );
    const name = greeter.installed && !isLoopback(host) ? new LocalName() : undefined;
    void name?.refresh();
    greeter.serving = { port: serving.port, name };
    this.serving = serving;
    return () => {
      name?.close();
      serving.close();
    };
  }

  private startSchedules(config: Config): Stop {
    const done = this.box.records.journal.list().flatMap(({ slot }) => slot ?? []);
    return runSchedules(config, done.reverse(), (body, name, behind) =>
      this.press('schedule', body, { slot: { name, behind } }),
    );
  }

  async follow(config: Config): Promise<void> {
    for (const part of this.parts) {
      const settings = part.concerns(config);
      if (part.running && isDeepStrictEqual(part.running.settings, settings)) continue;
      await part.running?.stop();
      part.running = undefined;
      const stop = await part.start(config);
      part.running = stop && { settings, stop };
    }
  }

  async stop(): Promise<void> {
    for (const part of this.parts.splice(0)) await part.running?.stop();
  }
}
