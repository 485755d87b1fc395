// Finds every message that needs a translation. Run by itself, it brings locales/*.po into step with the source: new
// messages get an empty translation, and unused ones go. It reads the built modules, so build first.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { po } from 'gettext-parser';
import { parseSync, Visitor } from 'oxc-parser';
import { z } from 'zod';

/** @typedef {Map<string, { plural?: string, where: string }>} Found */

/**
 * @param {string} path
 * @returns {Promise<any>}
 */
const load = (path) => import(pathToFileURL(path).href);

/**
 * The texts given to `t`, `tn`, `msg`, `phrase` and `pluralPhrase`.
 * @param {Found} found
 * @returns {void}
 */
function findInSource(found) {
  const files = ['src', 'modules'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => `${folder}/${name}`),
  );
  for (const where of files.filter((name) => /\.tsx?$/.test(name)).sort()) {
    const visitor = new Visitor({
      CallExpression({ callee, arguments: given }) {
        const { name } = /** @type {any} */ (callee).property ?? callee;
        const isPlural = name === 'tn' || name === 'pluralPhrase';
        const [id, plural] = given.slice(Number(isPlural)).map((each) => /** @type {any} */ (each).value);
        if (/^(t|tn|msg|phrase|pluralPhrase)$/.test(name) && typeof id === 'string' && !found.has(id))
          found.set(id, { where, plural: isPlural ? plural : undefined });
      },
    });
    visitor.visit(parseSync(where, readFileSync(where, 'utf8')).program);
  }
}

/**
 * The texts of a module's form, from its JSON Schema.
 * @param {any} schema
 * @returns {unknown[]}
 */
function textsOf(schema) {
  const { title, description, oneOfSeveral, choiceTitles, properties = {}, items, anyOf = [] } = schema;
  const defaults = Array.isArray(schema.default) && schema.plainText ? schema.default : [];
  const parts = [...Object.values(properties), ...anyOf, ...(items ? [items] : [])];
  return [
    title,
    description,
    oneOfSeveral,
    ...(choiceTitles ?? schema.enum ?? []),
    ...defaults,
    ...parts.flatMap(textsOf),
  ];
}

/** @returns {Promise<Found>} */
export async function findMessages() {
  /** @type {Found} */
  const found = new Map();
  const add = (/** @type {string} */ where, /** @type {unknown[]} */ texts) => {
    for (const text of texts)
      if (typeof text === 'string' && /\p{L}/u.test(text) && !found.has(text)) found.set(text, { where });
  };
  for (const name of readdirSync('modules')) {
    const { default: module, TRANSLATED = [] } = await load(`dist/modules/${name}/index.js`);
    const schema = module.options(z);
    const presets = typeof module.presets === 'function' ? module.presets(schema.parse({})) : (module.presets ?? []);
    add(`modules/${name}`, [module.title, ...(module.words ?? []), ...TRANSLATED]);
    add(
      `modules/${name}`,
      presets.map((/** @type {{ title: string }} */ { title }) => title),
    );
    add(`modules/${name}`, textsOf(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' })));
  }
  const { SOLVERS, MICE, GENERATORS } = await load('dist/src/index.js');
  for (const table of [SOLVERS, MICE, GENERATORS])
    add(
      'src/maze',
      Object.values(table).flatMap(({ title, habit }) => [title, habit]),
    );
  findInSource(found);
  return found;
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  const found = await findMessages();
  for (const file of readdirSync('locales').map((name) => `locales/${name}`)) {
    const catalogue = po.parse(readFileSync(file, 'utf8'));
    const old = catalogue.translations[''];
    const entries = [...found].map(([msgid, { plural, where }]) => {
      const { msgstr = plural ? ['', ''] : [''], comments } = old[msgid] ?? {};
      return [msgid, { msgid, msgid_plural: plural, msgstr, comments: { ...comments, reference: where } }];
    });
    catalogue.translations[''] = { '': old[''], ...Object.fromEntries(entries) };
    writeFileSync(file, `${po.compile(catalogue, { foldLength: 0 })}\n`);
  }
}
