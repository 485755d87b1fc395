import { lstatSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { InputError, messageOf, quote } from '../base/errors.js';
import { isFile, isFolder, namesIn } from '../base/files.js';
import { isApi, type LaunchPlan, launchPlanFor } from './languages.js';

/** A student's program. With no recipe it still takes part, and `fault` says why it cannot run. */
export interface Entrant {
  name: string;
  folder: string;
  /** If it is not the whole folder. */
  files?: string[];
  recipe?: LaunchPlan;
  fault?: string;
}

const NO_WAY =
  'Nothing says how to start it. Call its main file Main.py or the like, or put a line "mazebox-run: COMMAND" in a file.';

const DEEPEST = 8;

/** An unpacked archive is often a folder in a folder, and a project keeps its program in `src`. */
function inFolder(name: string, folder: string, depth = 0): Entrant {
  const names = namesIn(folder);
  const recipe = launchPlanFor(folder, names);
  if (recipe) return { name, folder, recipe };
  // A link could lead to someone else's work.
  const inner = names.filter((each) => lstatSync(join(folder, each)).isDirectory());
  const next = inner.length === 1 ? inner[0] : inner.find((each) => each === 'src');
  return next && depth < DEEPEST ? inFolder(name, join(folder, next), depth + 1) : { name, folder, fault: NO_WAY };
}

function apiFilesIn(folder: string): string[] {
  return namesIn(folder).filter((name) => isApi(name) && isFile(join(folder, name)));
}

/** The one program in a file or a folder. Throws if nothing says how to start it. */
export function entrantAt(path: string): Entrant {
  const [folder, files] = [dirname(path), [basename(path), ...apiFilesIn(dirname(path))]];
  const entrant = isFolder(path)
    ? inFolder(path, path)
    : { name: path, folder, files, recipe: launchPlanFor(folder, files) };
  if (!entrant.recipe) throw new InputError(`${quote(path)}: ${NO_WAY}`);
  return entrant;
}

/** The programs in a folder, and the names of the files there that are none. */
export function findEntrants(folder: string): { entrants: Entrant[]; others: string[] } {
  if (!isFolder(folder)) throw new InputError(`--programs needs a folder, and ${quote(folder)} is none.`);
  const all = namesIn(folder);
  const shared = apiFilesIn(folder);
  const [entrants, others]: [Entrant[], string[]] = [[], []];
  for (const file of all.filter((name) => !shared.includes(name))) {
    const stem = parse(file).name;
    const name = all.filter((each) => parse(each).name === stem).length > 1 ? file : stem;
    try {
      if (isFolder(join(folder, file))) entrants.push(inFolder(file, join(folder, file)));
      else if (!launchPlanFor(folder, [file])) others.push(file);
      else entrants.push({ name, folder, files: [file, ...shared], recipe: launchPlanFor(folder, [file, ...shared]) });
    } catch (error) {
      entrants.push({ name, folder, fault: `It cannot be read: ${messageOf(error)}.` });
    }
  }
  if (entrants.length === 0) throw new InputError(`There is no program in ${quote(folder)}.`);
  return { entrants, others };
}
