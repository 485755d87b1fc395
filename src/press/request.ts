import { z } from 'zod';
import type { PressRequest, Source } from '../api/public.js';
import { parseSettings } from '../config/parse.js';
import { type Config, type PrinterOverrides, printerOverrides } from '../config/schema.js';
import type { Block } from '../paper/module.js';

/** A press, and what it asks for. */
export interface Request {
  source: Source;
  module?: string;
  options: Record<string, unknown>;
  seed?: number;
  draft?: boolean;
  /** A command's own word on the printer, such as its profile. */
  printer?: PrinterOverrides;
  /** For a scheduled press: its schedule and time, and whether that schedule's last press is still in the line. */
  slot?: { name: string; behind: boolean };
  /** For a press by hand, the name of the burst of presses that it is part of. */
  burst?: string;
  /** For a press of one of the further buttons. */
  pin?: number;
  /** What the box or a command has to say, in place of a module's receipt. No picture of it is kept. */
  notice?: Block[];
}

interface Terms {
  /** The hourly limit and quiet hours apply. */
  limited: boolean;
  /** It waits for paper, and for a printer that is missing. */
  patient: boolean;
  /** It joins the line however long that is. */
  queues: boolean;
  /** If the module that it names fails, another prints. */
  standIn: boolean;
}

const PERSON: Terms = { limited: true, patient: true, queues: false, standIn: false };

export const TERMS: Record<Source, Terms> = {
  button: PERSON,
  keyboard: PERSON,
  http: PERSON,
  schedule: { limited: true, patient: true, queues: true, standIn: true },
  command: { limited: false, patient: false, queues: true, standIn: false },
  box: { limited: false, patient: true, queues: true, standIn: false },
};

/** Options with no module named have always been the maze's. */
export const USUAL_MODULE = 'maze';

const body = z.looseObject({
  module: z.string('expected the id of a module').optional(),
  seed: z.int('expected a whole number').optional(),
  draft: z.boolean('expected true or false').optional(),
  options: z.record(z.string(), z.unknown(), 'expected an object').nullish(),
});

export function readRequest(given: PressRequest, source: Source, prefix: string[] = []): Request {
  const { module, seed, draft, options: nested, ...flat } = parseSettings(body, given, prefix);
  const options = Object.fromEntries(Object.entries({ ...nested, ...flat }).filter(([, value]) => value !== undefined));
  return { source, module: module ?? (hasOptions({ options }) ? USUAL_MODULE : undefined), seed, draft, options };
}

/** The request of each schedule, further button and dial position, under the key that errors call it by. */
export function configuredRequests({ schedule, buttons, dial }: Config): [key: string, request: Request][] {
  const read = (list: string, source: Source, bodies: readonly PressRequest[]): [string, Request][] =>
    bodies.map((given, i) => [`${list}[${i + 1}]`, readRequest(given, source, [`${list}[${i + 1}]`])]);
  return [
    ...read(
      'schedule',
      'schedule',
      schedule.map(({ cron: _cron, ...given }) => given),
    ),
    ...read(
      'buttons',
      'button',
      buttons.map(({ pin: _pin, ...given }) => given),
    ),
    ...read('dial.choices', 'button', dial?.choices ?? []),
  ];
}

/** What a tap asks for: a further button's own choice, or else the dial's. */
export function choiceOf(
  { buttons, dial }: Config,
  pin: number | undefined,
  position: number | null = null,
): PressRequest {
  const { pin: _pin, ...own } = buttons.find((each) => each.pin === pin) ?? {};
  return pin !== undefined || !dial ? own : (dial.choices[position === null ? dial.pins.length : position - 1] ?? {});
}

export function hasOptions({ options }: Pick<Request, 'options'>): boolean {
  return Object.keys(options).length > 0;
}

/** It leaves everything to chance, as the button does. */
export function isPlain({ module, seed, draft, printer }: Request): boolean {
  return [module, seed, draft, printer].every((part) => part === undefined);
}

/** Words only, so that it names no file. The renderer checks the rest. */
const wordBlock = z.looseObject({ type: z.enum(['heading', 'text', 'table', 'rule', 'space']) });
const command = z.object({
  request: z.looseObject({}),
  printer: printerOverrides.optional(),
  notice: z.array(wordBlock).optional(),
});

/** What a command hands to the running daemon. */
export function readCommand(given: unknown): Request {
  const { request, printer, notice } = parseSettings(command, given, []);
  return { ...readRequest(request, 'command'), printer, notice: notice as Block[] | undefined };
}
