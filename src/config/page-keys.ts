import { isDeepStrictEqual } from 'node:util';
import type { Field, FoundPrinter, ModuleForm } from '../api/owner.js';
import { InputError, quote } from '../base/errors.js';
import { isTable, type Path, type Table } from '../base/tables.js';
import { configuredRequests, readRequest } from '../press/request.js';
import { isOfKind } from './form-fields.js';
import { isUploaded } from './logo.js';
import type { Config } from './schema.js';
import { wiringOf } from './wiring.js';

// The list of what the owner's page may set. Nothing on it names a path, runs code or writes a file.

const MAX_SCHEDULES = 50;
const NETWORK_PRINTER = /^tcp:\/\/([\w.-]+|\[[\da-f:.]+\])(:\d{1,5})?$/i;

/** Says what is wrong with a value, if anything is. The schemas check its form afterwards. */
type Check = (value: unknown) => string | undefined;
type Rules = { [key: string]: Check | Rules };

export interface Offer {
  /** The configuration without the page's changes. */
  base: Config;
  modules: ModuleForm[];
  printers: FoundPrinter[];
}

const simple: Check = (value) => (typeof value === 'object' ? 'it takes one plain value' : undefined);

function simpleRules(keys: readonly string[]): Rules {
  return Object.fromEntries(keys.map((key) => [key, simple]));
}

function fieldRules(fields: readonly Field[]): Rules {
  return Object.fromEntries(
    fields.map((field) => [
      field.key,
      field.kind === 'group'
        ? fieldRules(field.fields)
        : (value: unknown): string | undefined =>
            value === '' || isOfKind(field, value) ? undefined : 'it is not of the kind that its form offers',
    ]),
  );
}

/** A module with options. An option that is no field is allowed only with a value that the file or a preset has. */
export function faultOfChoice({ base, modules }: Offer, choice: unknown): string | undefined {
  if (!isTable(choice)) return 'expected a module and its options';
  const { module, options } = readRequest(choice, 'button');
  const form = modules.find(({ id }) => id === module);
  const vouched = [
    ...configuredRequests(base).flatMap(([, request]) => (request.module === module ? request : [])),
    ...(form?.presets ?? []),
  ];
  if (module !== undefined && !form && vouched.length === 0) return `there is no module called ${quote(module)}`;
  const refused = Object.entries(options).find(
    ([key, value]) =>
      !form?.fields.some((field) => field.key === key && isOfKind(field, value)) &&
      !vouched.some((each) => isDeepStrictEqual(structuredClone(each.options[key]), value)),
  );
  return refused && `the page cannot give ${module} this ${quote(refused[0])}`;
}

function rulesFor(offer: Offer): Rules {
  const { others, dial } = wiringOf(offer.base);
  const choices =
    (most: number, own: (entry: Table) => Table | string): Check =>
    (list) => {
      if (!Array.isArray(list) || !list.every(isTable) || list.length > most)
        return `expected a list of ${most} at most`;
      return list
        .map(own)
        .map((each) => (typeof each === 'string' ? each : faultOfChoice(offer, each)))
        .find(Boolean);
    };
  const isPrinter = (uri: unknown): boolean =>
    typeof uri === 'string' && (NETWORK_PRINTER.test(uri) || offer.printers.some((found) => found.uri === uri));
  const WIRING = 'which pins are wired is set in the configuration file';
  return {
    timezone: simple,
    presses: simpleRules(['per_hour', 'quiet_hours', 'expire_seconds', 'welcome_hold']),
    server: simpleRules(['phones']),
    receipt: {
      ...simpleRules(['heading', 'footer', 'logo_width']),
      logo: (logo) => (logo === '' || isUploaded(logo) ? undefined : 'a logo has to be uploaded'),
      words: simpleRules(offer.modules.flatMap(({ words }) => words)),
    },
    printer: {
      ...simpleRules(['paper', 'profile', 'baud', 'upside_down', 'draft']),
      uri: (uri) =>
        isPrinter(uri)
          ? undefined
          : 'choose a printer that was found, or give an address such as tcp://192.168.1.50:9100',
    },
    modules: Object.fromEntries(offer.modules.map(({ id, fields }) => [id, { ...fieldRules(fields), weight: simple }])),
    schedule: choices(MAX_SCHEDULES, ({ cron: _cron, ...choice }) => choice),
    buttons: choices(12, ({ pin, ...choice }) => (others.some((wired) => wired === pin) ? choice : WIRING)),
    dial: {
      pins: (pins) => (dial.length > 0 && isDeepStrictEqual(pins, dial) ? undefined : WIRING),
      choices: dial.length > 0 ? choices(dial.length + 1, (choice) => choice) : (): string => WIRING,
    },
  };
}

/** The part of some settings that the page may set. `refuse` hears of the rest. */
export function allowedPart(offer: Offer, given: Table, refuse: (error: InputError) => void): Table {
  const sift = (table: Table, rules: Rules, path: Path): Table =>
    Object.fromEntries(
      Object.entries(table).flatMap(([key, value]) => {
        const rule = Object.hasOwn(rules, key) ? rules[key] : undefined;
        const name = quote([...path, key].join('.'));
        if (typeof rule === 'object' && isTable(value)) return [[key, sift(value, rule, [...path, key])]];
        const fault = rule && value !== null && (typeof rule === 'object' ? 'expected a table' : rule(value));
        if (rule && !fault) return rule === rules.pins && path[0] === 'dial' ? [] : [[key, value]];
        refuse(new InputError(fault ? `${name} is wrong: ${fault}.` : `${name} is not a setting of the owner's page.`));
        return [];
      }),
    );
  return sift(given, rulesFor(offer), []);
}
