import { validate } from 'node-cron';
import { z } from 'zod';
import { LANGUAGES, type Language, msg } from '../base/i18n.js';
import { isTimeZone } from '../base/local-time.js';
import { phrase } from '../base/phrase.js';
import { DIALECT_NAMES, PROFILES, type ProfileName } from '../printer/profiles.js';
import type { Layers } from './layers.js';

export const DEFAULT_PIN = 4;
export const MAX_PRIZES = 10;

const name = z.string().min(1);
const byte = z.int().min(0).max(255);
const pin = z.int().min(0).max(511);
const TIME = '([01]?\\d|2[0-3]):[0-5]\\d';

const printer = z.strictObject({
  uri: name.optional(),
  profile: z
    .string()
    .toLowerCase()
    .pipe(z.enum(Object.keys(PROFILES) as ProfileName[]))
    .optional(),
  paper: z.literal([58, 80]).optional(),
  dialect: z.enum(DIALECT_NAMES).optional(),
  dots: z.int().min(256).max(1024).multipleOf(8).optional(),
  dpi: z.number().min(100).max(400).optional(),
  cutter: z.boolean().optional(),
  feed_mm: z.number().min(0).max(60).optional(),
  feed_units: z.number().min(0.25).max(4).optional(),
  band_rows: z.int().min(1).max(255).optional(),
  buffer_bytes: z.int().min(64).max(16_777_216).optional(),
  images: z.enum(['raster', 'column']).optional(),
  double_rows: z.boolean().optional(),
  heat: z
    .array(byte)
    .refine(({ length }) => length === 0 || length === 3, 'expected [dots, time, interval], or []')
    .optional(),
  pacing: z.literal([true, false, 'auto']).optional(),
  row_ms: z.number().min(0).max(1000).optional(),
  feed_row_ms: z.number().min(0).max(1000).optional(),
  status: z.enum(['realtime', 'esc-v', 'none']).optional(),
  upside_down: z.boolean().optional(),
  draft: z.boolean().optional(),
  baud: z.int().min(300).optional(),
  timeout_seconds: z.number().positive().max(3600).default(10),
});

export const printerOverrides = printer.omit({ uri: true, timeout_seconds: true });
export type PrinterOverrides = z.infer<typeof printerOverrides>;

const button = z
  .strictObject({
    backend: z.enum(['auto', 'onoff', 'gpiomon', 'none']).default('auto'),
    pin: pin.optional(),
    chip: z.union([name, z.int().transform(String)]).optional(),
    active: z.enum(['low', 'high']).default('low'),
    lamp_pin: pin.optional(),
    shutdown: z.boolean().default(false),
  })
  .refine((set) => set.lamp_pin !== (set.pin ?? DEFAULT_PIN), {
    path: ['lamp_pin'],
    message: msg("it is the button's own pin"),
  });

const presses = z.strictObject({
  per_hour: z.int().min(0).default(120),
  expire_seconds: z.number().positive().max(86_400).default(120),
  quiet_hours: z
    .string()
    .regex(new RegExp(`^${TIME} ?[-–] ?${TIME}$`), msg('expected two times, such as "20:00-07:00"'))
    .optional(),
  welcome_hold: z.boolean().default(false),
  only: name.optional(),
});

const server = z.strictObject({
  host: name.default('127.0.0.1'),
  port: z.int().min(0).max(65_535).default(8420),
  token: z
    .string()
    .regex(/^[\x21-\x7e]{8,}$/, 'expected 8 or more letters, digits or signs, with no spaces')
    .optional(),
  names: z.array(name).default([]),
  phones: z.enum(['none', 'owner', 'screen', 'print']).optional(),
});

const screen = z.strictObject({
  mazes: name.optional(),
  file_dialogs: z.boolean().default(false),
  idle_seconds: z.number().min(1).max(86_400).default(90),
  console: z.boolean().default(false),
  solvers: z.boolean().default(true),
  mice: z.boolean().default(true),
  files: z.boolean().default(true),
});

const receipt = z.strictObject({
  heading: z.string().max(200).optional(),
  footer: z.string().max(500).optional(),
  locale: z
    .string()
    .regex(/^[a-z]{2,3}$/, 'expected the code of a language, such as "tr"')
    .optional(),
  logo: name.optional(),
  logo_width: z.number().min(0.1).max(1).default(0.5),
  words: z.record(z.string(), z.string().trim().min(1).max(120)).optional(),
  site: z
    .string()
    .trim()
    .transform((text) => (/^[\p{L}\d-]+(\.[\p{L}\d-]+)+(\/|$)/u.test(text) ? `https://${text}` : text))
    .pipe(z.url({ protocol: /^https?$/, error: msg('expected a web address, such as www.example.org') }).max(120))
    .transform((url) => url.split('#')[0])
    .optional(),
});

/** A module's own options are checked against its own schema, once it is loaded. */
const moduleTable = z.looseObject(
  { weight: z.number().min(0).optional() },
  "expected a module's table; the other keys here are folder and timeout_seconds",
);

const modules = z
  .object({ folder: name.optional(), timeout_seconds: z.number().positive().max(600).default(5) })
  .catchall(moduleTable);

const schedule = z.looseObject({
  cron: z
    .string()
    .refine(validate, 'expected a cron expression, such as "30 7 * * 1-5" (minute, hour, day, month, weekday)'),
  module: name.optional(),
});

/** A module and its options. */
const choice = z.looseObject({ module: name.optional() });

const dial = z
  .strictObject({ pins: z.array(pin).min(1).max(12), choices: z.array(choice).default([]) })
  .refine(({ pins, choices }) => choices.length <= pins.length + 1, {
    path: ['choices'],
    message: 'expected one for each pin, and at most one more for when no contact is closed',
  });

const settings = z.strictObject({
  version: z.literal([1, 2, 3], 'this mazebox reads versions 1 to 3').default(1),
  state: name.optional(),
  timezone: z.string().refine(isTimeZone, msg('expected a time zone, such as "Europe/London"')).optional(),
  language: z.enum(Object.keys(LANGUAGES) as Language[]).default('en'),
  log_level: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  printer: printer.prefault({}),
  button: button.prefault({}),
  presses: presses.prefault({}),
  server: server.prefault({}),
  screen: screen.prefault({}),
  receipt: receipt.prefault({}),
  modules: modules.prefault({}),
  schedule: z.array(schedule).default([]),
  buttons: z.array(choice.extend({ pin })).max(12).default([]),
  dial: dial.optional(),
  prizes: z
    .array(choice.extend({ every: z.int().min(1) }))
    .max(MAX_PRIZES)
    .default([]),
});

export const configSchema = settings.superRefine((config, context) => {
  const taken = [config.button.pin ?? DEFAULT_PIN, config.button.lamp_pin];
  const claim = (wanted: number, ...path: (string | number)[]): void => {
    if (taken.includes(wanted))
      context.addIssue({
        code: 'custom',
        path,
        params: { phrase: phrase('GPIO {pin} has a use already', { pin: wanted }) },
      });
    taken.push(wanted);
  };
  for (const [i, each] of config.buttons.entries()) claim(each.pin, 'buttons', i, 'pin');
  for (const [i, each] of (config.dial?.pins ?? []).entries()) claim(each, 'dial', 'pins', i);
});

export type Config = z.infer<typeof configSchema> & {
  state: string;
  /** The file that it came from, if any. */
  file?: string;
  layers: Layers;
};

export type ModuleTable = z.infer<typeof moduleTable>;

/** The [modules.ID] tables, by id. */
export function moduleTables(config: Config): Record<string, ModuleTable> {
  const { folder: _folder, timeout_seconds: _timeout, ...tables } = config.modules;
  return tables;
}
