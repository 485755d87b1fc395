import { isDeepStrictEqual } from 'node:util';
import { parse } from 'smol-toml';
import { SAFE_PINS } from '../api/pins.js';
import { isTable, leavesOf, type Path, type Table, valueAt, withValue } from '../base/tables.js';

/** These are text even when they look like a number. */
const TEXT_KEYS = /^(state|printer\.uri|server\.(token|host)|receipt\.(?!logo_width).*|screen\.mazes|modules\.folder)$/;

/** The sources of a configuration. Each overrides those before it. */
export interface Layers {
  /** Overrides for the schema's defaults. */
  usual: Table;
  file: Table;
  /** What the owner's page has changed. "" takes away the file's value. */
  page: Table;
  /** From variables and flags, each with its name. */
  overrides: { origin: string; key: string; text: string }[];
}

function put(settings: Table, path: Path, value: unknown): Table {
  // A value of the wrong kind is left for the schema to complain of.
  const holder = valueAt(settings, path.slice(0, 1));
  if (path.length > 1 && holder !== undefined && !isTable(holder)) return settings;
  // `paper` and `dots` both set the width, so setting either one removes the other from the layers below.
  const rest = path.join('.') === 'printer.paper' ? withValue(settings, ['printer', 'dots'], undefined) : settings;
  return withValue(rest, path, value);
}

function readValue(key: string, text: string): unknown {
  try {
    return TEXT_KEYS.test(key) ? text : parse(`value = ${text}`).value;
  } catch {
    return text;
  }
}

/** The file's buttons and dial stay as it wires them. The page says what they do, and may add more on free pins. */
function fitted({ file, page }: Pick<Layers, 'file' | 'page'>, path: Path, value: unknown): unknown {
  const wired = (valueAt(file, ['buttons']) ?? []) as Table[];
  const ownDial = valueAt(file, ['dial', 'pins']) as number[] | undefined;
  if (path[0] === 'buttons') {
    const taken = [valueAt(file, ['button', 'pin']), ...(ownDial ?? []), ...wired.map(({ pin }) => pin)];
    const added = (value as Table[]).filter(({ pin }) => SAFE_PINS.has(pin as number) && !taken.includes(pin));
    return [...wired.map((each) => (value as Table[]).find(({ pin }) => pin === each.pin) ?? each), ...added];
  }
  if (path[0] === 'dial') {
    const pins = ownDial ?? (valueAt(page, ['dial', 'pins']) as number[] | undefined);
    if (!pins?.length) return undefined;
    return path[1] === 'pins' ? pins : (value as Table[]).slice(0, pins.length + 1);
  }
  return value === '' ? undefined : value;
}

export function flatten({ usual, file, page, overrides }: Layers): Table {
  let settings = file;
  for (const [path, value] of leavesOf(page)) settings = put(settings, path, fitted({ file, page }, path, value));
  for (const { key, text } of overrides) settings = put(settings, key.split('.'), readValue(key, text));
  for (const [path, value] of leavesOf(usual)) settings = put(settings, path, valueAt(settings, path) ?? value);
  return settings;
}

/** The variable or the flag that sets a value, if one does. */
export function overrideOf({ overrides }: Layers, path: Path): string | undefined {
  return overrides.findLast(({ key }) => key.split('.').every((part, i) => part === path[i]))?.origin;
}

/** Applies a patch to the page's layer. A null, or a value equal to the file's, removes the page's override. */
export function patched({ file, page }: Layers, patch: Table): Table {
  return leavesOf(patch).reduce((changes, [path, value]) => {
    const same = value === null || isDeepStrictEqual(value, structuredClone(valueAt(file, path) ?? ''));
    return withValue(changes, path, same ? undefined : value);
  }, page);
}

/** Where each value that is not a default comes from: `file`, `page`, or a variable or a flag by its name. */
export function originsOf(layers: Layers): { path: Path; value: unknown; origin: string; hides: boolean }[] {
  const { file, page } = layers;
  const settings = flatten({ ...layers, usual: {} });
  const taken = leavesOf(page).filter(([path]) => valueAt(settings, path) === undefined);
  return [...leavesOf(settings), ...taken].map(([path, value]) => {
    const origin = overrideOf(layers, path) ?? (valueAt(page, path) === undefined ? 'file' : 'page');
    return { path, value, origin, hides: origin !== 'file' && valueAt(file, path) !== undefined };
  });
}
