import { isDeepStrictEqual } from 'node:util';
import type { Field, FoundPrinter, ModuleForm } from '../api/owner.js';
import { SAFE_PINS } from '../api/pins.js';
import type { Key, Problem } from '../api/problem.js';
import { isTable, type Table } from '../base/tables.js';
import { PRIZE_NUMBER } from '../paper/advice.js';
import { isOfKind } from './form-fields.js';
import { isUploaded } from './logo.js';
import { SettingError } from './problems.js';
import { configuredSpecs, readSpec } from './receipt-spec.js';
import { type Config, MAX_PRIZES } from './schema.js';
import { wiringOf } from './wiring.js';

// The keys that the owner's page may set. None names a path, runs code or writes a file.

const MAX_SCHEDULES = 50;
const MAX_BUTTONS = 12;
const MAX_POSITIONS = 12;
/** By the panel printers' manuals. The schema has the upper limits. */
const LEAST_HEAT_TIME = 3;
const NETWORK_PRINTER = /^tcp:\/\/([\w.-]+|\[[\da-f:.]+\])(:\d{1,5})?\/?$/i;

/** Returns why the page may not set a value, if it may not. The schemas check its form afterwards. */
type Rule = (value: unknown, key: Key) => Problem | undefined;
type Rules = { [key: string]: Rule | Rules };

/** What the page can choose from. */
export interface PageScope {
  /** The configuration without the page's changes. */
  base: Config;
  /** The configuration in force. */
  config: Config;
  modules: ModuleForm[];
  printers: FoundPrinter[];
}

const EXPECTED: Partial<Record<Field['kind'], string>> = { number: 'number', switch: 'boolean', text: 'string' };

const wrongType = (key: Key, expected = 'another kind of value'): Problem => ({
  reason: 'wrong-type',
  key,
  values: { expected },
});
const notOnPage = (key: Key, why?: 'upload' | 'printer' | 'wiring'): Problem => ({
  reason: 'not-on-page',
  key,
  values: { why },
});
const scalar: Rule = (value, key) => (typeof value === 'object' ? wrongType(key, 'one plain value') : undefined);

function scalarRules(keys: readonly string[]): Rules {
  return Object.fromEntries(keys.map((key) => [key, scalar]));
}

function fieldRules(fields: readonly Field[]): Rules {
  const ruleFor = (field: Field): Rule | Rules =>
    field.kind === 'group'
      ? fieldRules(field.fields)
      : (value, key) => (value === '' || isOfKind(field, value) ? undefined : wrongType(key, EXPECTED[field.kind]));
  return Object.fromEntries(fields.map((field) => [field.key, ruleFor(field)]));
}

/** Checks a module with its options. An option with no field is allowed only with a value that is in use, or in a preset. */
export function problemOfSpec({ base, config, modules }: PageScope, given: Table, key: Key): Problem | undefined {
  const { module, options } = readSpec(given, key);
  const form = modules.find(({ id }) => id === module);
  const known = [
    ...[base, config].flatMap(configuredSpecs).flatMap(([, spec]) => (spec.module === module ? spec : [])),
    ...(form?.presets ?? []),
  ];
  if (module !== undefined && !form && known.length === 0) return { reason: 'no-module', key, values: { module } };
  for (const [name, value] of Object.entries(options)) {
    const field = form?.fields.find((each) => each.key === name);
    if (known.some((each) => isDeepStrictEqual(structuredClone(each.options[name]), value))) continue;
    if (!field) return notOnPage([...key, name]);
    if (value !== null && !isOfKind(field, value)) return wrongType([...key, name], EXPECTED[field.kind]);
  }
}

function listRule(most: number, entryRule: (entry: Table, key: Key) => Problem | undefined): Rule {
  return (list, key) => {
    if (!Array.isArray(list) || !list.every(isTable)) return wrongType(key, 'a list of tables');
    if (list.length > most) return { reason: 'too-big', key, values: { limit: most, of: 'array' } };
    return list.map((entry, i) => entryRule(entry, [...key, i])).find(Boolean);
  };
}

function rulesFor(scope: PageScope): Rules {
  const { pin: main, others, dial } = wiringOf(scope.base);
  const { lamp_pin } = scope.base.button;
  const isFree = (pin: unknown): boolean =>
    SAFE_PINS.has(pin as number) && ![main, ...others, ...dial].includes(pin as number);
  const isPrinter = (uri: unknown): boolean =>
    typeof uri === 'string' && (NETWORK_PRINTER.test(uri) || scope.printers.some((found) => found.uri === uri));
  return {
    timezone: scalar,
    language: scalar,
    presses: {
      ...scalarRules(['per_hour', 'expire_seconds', 'welcome_hold', 'only']),
      quiet_hours: (hours, key) =>
        /^0?(\S+?) ?[-–] ?0?\1$/.test(String(hours)) ? { reason: 'same-times', key, values: {} } : scalar(hours, key),
    },
    screen: scalarRules(['solvers', 'mice', 'files']),
    server: scalarRules(['phones']),
    receipt: {
      ...scalarRules(['heading', 'footer', 'logo_width', 'site', 'locale']),
      logo: (logo, key) => (logo === '' || isUploaded(logo) ? undefined : notOnPage(key, 'upload')),
      words: scalarRules([PRIZE_NUMBER, ...scope.modules.flatMap(({ words }) => words)]),
    },
    printer: {
      ...scalarRules(['paper', 'profile', 'baud', 'upside_down', 'draft', 'dialect', 'images']),
      ...scalarRules(['dots', 'dpi', 'feed_mm', 'cutter', 'double_rows']),
      heat: (heat, key) =>
        Array.isArray(heat) && heat[1] < LEAST_HEAT_TIME
          ? { reason: 'too-small', key, values: { limit: LEAST_HEAT_TIME, of: 'number' } }
          : undefined,
      uri: (uri, key) => (isPrinter(uri) ? undefined : notOnPage(key, 'printer')),
    },
    modules: Object.fromEntries(scope.modules.map(({ id, fields }) => [id, { ...fieldRules(fields), weight: scalar }])),
    schedule: listRule(MAX_SCHEDULES, ({ cron: _cron, ...spec }, key) => problemOfSpec(scope, spec, key)),
    prizes: listRule(MAX_PRIZES, ({ every: _every, ...spec }, key) => problemOfSpec(scope, spec, key)),
    button: {
      lamp_pin: (pin, key) => (pin === '' || pin === lamp_pin || isFree(pin) ? undefined : notOnPage(key, 'wiring')),
    },
    buttons: listRule(MAX_BUTTONS, ({ pin, ...spec }, key) =>
      others.includes(pin as number) || isFree(pin) ? problemOfSpec(scope, spec, key) : notOnPage(key, 'wiring'),
    ),
    dial: {
      // A dial in the file keeps its pins. "" removes one that the page has added.
      pins: (pins, key) =>
        (dial.length > 0 ? isDeepStrictEqual(pins, dial) : pins === '' || (Array.isArray(pins) && pins.every(isFree)))
          ? undefined
          : notOnPage(key, 'wiring'),
      choices: listRule((dial.length || MAX_POSITIONS) + 1, (spec, key) => problemOfSpec(scope, spec, key)),
    },
  };
}

/** Splits settings into what the page may set, and a problem for each of the rest. */
export function splitByPageKeys(scope: PageScope, given: Table): { allowed: Table; refused: Problem[] } {
  const refused: Problem[] = [];
  const filter = (table: Table, rules: Rules, path: Key): Table =>
    Object.fromEntries(
      Object.entries(table).flatMap(([name, value]) => {
        const key = [...path, name];
        const rule = Object.hasOwn(rules, name) ? rules[name] : undefined;
        if (typeof rule === 'object' && isTable(value)) return [[name, filter(value, rule, key)]];
        let problem: Problem | undefined;
        if (!rule) problem = notOnPage(key);
        else if (value !== null) problem = typeof rule === 'object' ? wrongType(key, 'a table') : rule(value, key);
        if (problem) refused.push(problem);
        // The pins of the file's dial may be repeated, but they stay the file's.
        return problem || (key.join('.') === 'dial.pins' && scope.base.dial) ? [] : [[name, value]];
      }),
    );
  return { allowed: filter(given, rulesFor(scope), []), refused };
}

/** Returns the settings, or throws for the first that the page may not set. */
export function requirePageKeys(scope: PageScope, given: Table): Table {
  const { allowed, refused } = splitByPageKeys(scope, given);
  if (refused.length > 0) throw new SettingError(refused[0]);
  return allowed;
}
