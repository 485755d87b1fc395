import { basename, dirname, join, parse } from 'node:path';
import { messageOf, quote, UsageError } from '../base/errors.js';
import { isFile, isFolder, namesIn } from '../base/files.js';
import { asPhrase, type Phrase } from '../base/phrase.js';
import { canStart, commandIn, isApi, type LaunchPlan, launchPlanFor, type Project } from './languages.js';
import { dependenciesAmong, readSource, type Source, sourcesIn, stemOf } from './sources.js';

/** A student's program. With no recipe it still takes part, and `fault` says why it cannot run. */
export interface Entrant {
  name: string;
  folder: string;
  /** What is copied from the folder. */
  files: string[];
  /** The file that starts it, from that folder. */
  main?: string;
  /** Which file that is, if others could have started it. */
  choice?: string;
  recipe?: LaunchPlan;
  fault?: Phrase;
}

const NO_WAY =
  'Nothing says how to start it. Call its main file Main.py or the like, or put a line "mazebox-run: COMMAND" in a file.';
const USUAL_NAMES = ['run', 'main', 'index'];

/** The files that could start a program, the likeliest first. docs/teaching.md states this order. */
function projectsIn(all: readonly Source[]): Project[] {
  const dependenciesOf = dependenciesAmong(all);
  const told = all.find(commandIn);
  if (told) return [{ main: told, used: all.filter(({ path }) => join(path, '..') === dirname(told.path)), all }];
  const starters = [true, false].map((needsMain) => all.filter((each) => canStart(each, needsMain)));
  const projects = (starters.find(({ length }) => length > 0) ?? []).map((main) => ({
    main,
    used: dependenciesOf(main),
    all,
  }));
  const ranked = projects.map((project) => {
    const { main, used } = project;
    const isLibrary = projects.some((other) => other.used.includes(main) && !used.includes(other.main));
    const marks = [
      used.some(({ hasCommands }) => hasCommands),
      ...USUAL_NAMES.map((name) => stemOf(main) === name),
      !/(^|[/_])(old|tests?|backup)([/_.]|$)/i.test(main.path),
      !isLibrary,
      stemOf(main) === 'mouse',
      !main.isBinary,
    ];
    return { project, speaks: marks[0], isLibrary, rank: marks.map(Number).join('') };
  });
  const [first, ...others] = ranked.sort((a, b) => b.rank.localeCompare(a.rank));
  const rivals = others.filter(({ speaks, isLibrary }) => speaks === first.speaks && !isLibrary);
  return first ? [first, ...rivals].map(({ project }) => project) : [];
}

/** The deepest folder that holds all of some files. */
function commonFolder(sources: readonly Source[]): string {
  let folder = dirname(sources[0].path);
  while (folder !== '.' && !sources.every(({ path }) => path.startsWith(`${folder}/`))) folder = dirname(folder);
  return folder;
}

/** Without `files`, the program may be anywhere in the folder. */
function entrantIn(name: string, folder: string, files?: string[]): Entrant {
  const [project, ...rivals] = projectsIn(files?.map((file) => readSource(folder, file)) ?? sourcesIn(folder));
  if (!project) return { name, folder, files: [], fault: asPhrase(NO_WAY) };
  const main = project.main.path;
  const others = rivals.slice(0, 3).map((each) => quote(each.main.path));
  const choice = `It starts with ${quote(main)}, and not ${others.join(', ')}${rivals.length > 3 ? ' or others' : ''}.`;
  return {
    name,
    folder,
    files: files ?? [commonFolder(project.used)],
    main,
    recipe: launchPlanFor(project),
    ...(rivals.length > 0 && { choice }),
  };
}

export function apiFilesIn(folder: string): string[] {
  return namesIn(folder).filter((name) => isApi(name) && isFile(join(folder, name)));
}

/** The one program in a file or a folder. Throws if nothing says how to start it. */
export function entrantAt(path: string): Entrant {
  const entrant = isFolder(path)
    ? entrantIn(path, path)
    : entrantIn(path, dirname(path), [basename(path), ...apiFilesIn(dirname(path))]);
  if (!entrant.recipe) throw new UsageError(`${quote(path)}: ${NO_WAY}`);
  return entrant;
}

/** The programs in a folder, and the names of the files there that are none. */
export function findEntrants(folder: string): { entrants: Entrant[]; others: string[] } {
  if (!isFolder(folder)) throw new UsageError(`--programs needs a folder, and ${quote(folder)} is none.`);
  const all = namesIn(folder);
  const shared = apiFilesIn(folder);
  const entrants: Entrant[] = [];
  const others: string[] = [];
  for (const file of all.filter((name) => !shared.includes(name))) {
    const stem = parse(file).name;
    const name = all.filter((each) => parse(each).name === stem).length > 1 ? file : stem;
    try {
      if (isFolder(join(folder, file))) entrants.push(entrantIn(file, join(folder, file)));
      else if (!isFile(join(folder, file)) || !entrantIn(name, folder, [file]).recipe) others.push(file);
      else entrants.push(entrantIn(name, folder, [file, ...shared]));
    } catch (error) {
      entrants.push({ name, folder, files: [], fault: asPhrase(`It cannot be read: ${messageOf(error)}.`) });
    }
  }
  if (entrants.length === 0) throw new UsageError(`There is no program in ${quote(folder)}.`);
  return { entrants, others };
}
