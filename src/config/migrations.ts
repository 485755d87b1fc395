import { isTable, type Table, valueAt, withValue } from '../base/tables.js';
import { SPEC_LISTS } from './receipt-spec.js';

export const CONFIG_VERSION = 3;

const MAZE = ['modules', 'maze'];

/** What version 1 gave a kind that `shapes` did not name. */
const V1_SHAPES = {
  square: 16,
  hex: 1,
  triangle: 1,
  circle: 1,
  silhouette: 1,
  weave: 0,
  reveal: 0,
  centre: 0,
  crayon: 0,
};

/** The weights that version 2 had otherwise. An owner who had chosen her shapes gets no kind that she did not choose. */
const V2_SHAPES = { silhouette: 12, reveal: 12, letters: 0, collect: 0, jump: 0 };

function withShapes(table: Table, options: readonly string[], usual: Table): Table {
  const path = [...options, 'shapes'];
  const shapes = valueAt(table, path);
  return isTable(shapes) ? withValue(table, path, { ...usual, ...shapes }) : table;
}

const withV1Shapes = (table: Table, options: readonly string[]): Table => withShapes(table, options, V1_SHAPES);

/** A hidden picture in lower case was a word until it had a drawing. In capitals it still is. */
function withV2Reveal(table: Table, options: readonly string[]): Table {
  const reveal = valueAt(table, [...options, 'reveal']);
  const isNewName = typeof reveal === 'string' && V3_PICTURES.test(reveal.trim());
  return isNewName ? withValue(table, [...options, 'reveal'], reveal.toUpperCase()) : table;
}

const V3_PICTURES = /^(apple|castle|ice-cream|robot|mushroom|shirt|turtle|bell|boot|butterfly|cactus|crown)$/i;

function withV2Maze(table: Table, options: readonly string[]): Table {
  return withV2Reveal(withShapes(table, options, V2_SHAPES), options);
}

/** Changes a module's options in every time, prize, further button and dial position that prints it. */
function migrateEntries(settings: Table, module: string, migrate: (table: Table, path: string[]) => Table): Table {
  const migrateEntry = (entry: unknown): unknown =>
    isTable(entry) && (entry.module ?? 'maze') === module ? migrate(migrate(entry, []), ['options']) : entry;
  return SPEC_LISTS.reduce((migrated, path) => {
    const list = valueAt(migrated, path);
    return Array.isArray(list) ? withValue(migrated, path, list.map(migrateEntry)) : migrated;
  }, settings);
}

/** In version 2, a kind that a maze's `shapes` does not name has its default of today. */
function toVersion2(settings: Table, under: Table): Table {
  const own = valueAt(under, [...MAZE, 'shapes', 'weave']) === undefined ? withV1Shapes(settings, MAZE) : settings;
  return migrateEntries(own, 'maze', withV1Shapes);
}

function withCommas(table: Table, options: readonly string[]): Table {
  const words = valueAt(table, [...options, 'words']);
  const isUnsure = typeof words === 'string' && /\S\s*\n\s*\S/.test(words);
  return isUnsure
    ? withValue(table, [...options, 'words'], words.replace(/\p{L} \p{L}.*\p{L}(?= *\r?$)/gmu, '$&,'))
    : table;
}

/** Until version 3, a word search's line with spaces in it was one phrase. Now a comma says so. */
function toVersion3(settings: Table, under: Table): Table {
  const words = migrateEntries(withCommas(settings, ['modules', 'word-search']), 'word-search', withCommas);
  const isNamedBelow = valueAt(under, [...MAZE, 'shapes', 'jump']) !== undefined;
  return migrateEntries((isNamedBelow ? withV2Reveal : withV2Maze)(words, MAZE), 'maze', withV2Maze);
}

/** `under` is the migrated layer that these settings lie over, whose own `shapes` already names every kind. */
export function migrateSettings(settings: Table, version: number, under: Table = {}): Table {
  const v2 = version < 2 ? toVersion2(settings, under) : settings;
  return version < 3 ? toVersion3(v2, under) : v2;
}
