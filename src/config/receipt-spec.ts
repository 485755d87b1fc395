import { z } from 'zod';
import type { Key } from '../api/problem.js';
import type { PressRequest } from '../api/public.js';
import { parseSettings } from './parse.js';
import type { Config } from './schema.js';

/** Which receipt is wanted. With no module, one is picked by weight. */
export interface ReceiptSpec {
  module?: string;
  options: Record<string, unknown>;
  seed?: number;
  draft?: boolean;
  /** A command's own, in place of the box's. */
  language?: Config['language'];
}

/** Options that name no module are this one's. */
export const DEFAULT_MODULE = 'maze';

const specSchema = z.looseObject({
  module: z.string('expected the id of a module').optional(),
  seed: z.int('expected a whole number').optional(),
  draft: z.boolean('expected true or false').optional(),
  options: z.record(z.string(), z.unknown(), 'expected an object').nullish(),
});

export function hasOptions({ options }: Pick<ReceiptSpec, 'options'>): boolean {
  return Object.keys(options).length > 0;
}

/** Puts options over the owner's own. Null removes the owner's override, which leaves the module's default. */
export function mergeOptions(own: ReceiptSpec['options'], given: ReceiptSpec['options']): ReceiptSpec['options'] {
  return Object.fromEntries(
    Object.entries({ ...own, ...given }).filter(([name, value]) => value !== null || !(name in own)),
  );
}

/** Reads an HTTP body or an entry of the configuration, whose options may stand beside `module` or inside `options`. */
export function readSpec(given: PressRequest, key: Key = []): ReceiptSpec {
  const { module, seed, draft, options: nested, ...flat } = parseSettings(specSchema, given, key);
  const options = Object.fromEntries(Object.entries({ ...nested, ...flat }).filter(([, value]) => value !== undefined));
  return { module: module ?? (hasOptions({ options }) ? DEFAULT_MODULE : undefined), seed, draft, options };
}

/** The lists whose entries each say what to print. */
export const SPEC_LISTS = [['schedule'], ['prizes'], ['buttons'], ['dial', 'choices']];

/** What each schedule, prize, further button and dial position prints. */
export function configuredSpecs({ schedule, prizes, buttons, dial }: Config): [Key, ReceiptSpec][] {
  const entries = [
    ...schedule.map(({ cron: _cron, ...given }, i) => [['schedule', i], given] as const),
    ...prizes.map(({ every: _every, ...given }, i) => [['prizes', i], given] as const),
    ...buttons.map(({ pin: _pin, ...given }, i) => [['buttons', i], given] as const),
    ...(dial?.choices ?? []).map((given, i) => [['dial', 'choices', i], given] as const),
  ];
  return entries.map(([key, given]) => [key, readSpec(given, key)]);
}

/** What a tap asks for: a further button's own choice, or else the dial's. */
export function requestOfTap(
  { buttons, dial }: Config,
  pin: number | undefined,
  position: number | null = null,
): PressRequest {
  const { pin: _pin, ...own } = buttons.find((each) => each.pin === pin) ?? {};
  return pin !== undefined || !dial ? own : (dial.choices[position === null ? dial.pins.length : position - 1] ?? {});
}
