import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, extname, join, parse, relative } from 'node:path';
import { decodeText } from '../base/decode-text.js';
import { namesIn } from '../base/files.js';

// Reads a student's folder, and finds which of its files use which.

/** `path` counts from the student's folder. `text` is empty for a file that is too large, or not text. */
export interface Source {
  path: string;
  text: string;
  /** It is a compiled Linux program. */
  isBinary: boolean;
  /** It has a command of the protocol as a string. */
  hasCommands: boolean;
}

const DEEPEST = 8;
const MOST_FILES = 5000;
const MOST_BYTES = 4e6;
const COMMAND = /(["'`\0]|(echo|ask|printf) +)(moveForward|wallFront|turnLeft|turnRight)/;
const C_FAMILY = /\.(c|cc|cpp|cxx|h|hh|hpp)$/i;
const INCLUDE = /^([ \t]*#[ \t]*include[ \t]*)(["<])(.+?)[">]/gm;

export function readSource(folder: string, path: string): Source {
  const bytes = statSync(join(folder, path)).size > MOST_BYTES ? Buffer.alloc(0) : readFileSync(join(folder, path));
  const isBinary = bytes.toString('latin1', 0, 4) === '\x7fELF';
  const isText = !isBinary && !/\.(png|jpe?g|gif|pdf|zip|jar|exe|o|obj|class|stl|mp4)$/i.test(path);
  const text = isText ? decodeText(bytes) : '';
  return { path, text, isBinary, hasCommands: COMMAND.test(isBinary ? bytes.toString('latin1') : text) };
}

/** The files in and under a folder, the shallowest first. Links are left out, as one could lead to someone else's work. */
export function sourcesIn(folder: string): Source[] {
  const folders = ['.'];
  const paths = [] as string[];
  for (const inner of folders) {
    const entries = new Map(readdirSync(join(folder, inner), { withFileTypes: true }).map((each) => [each.name, each]));
    for (const name of namesIn(join(folder, inner))) {
      const path = join(inner, name);
      const isGenerated = name === 'CMakeFiles' || existsSync(join(folder, path, 'pyvenv.cfg'));
      if (entries.get(name)?.isFile()) paths.push(path);
      else if (entries.get(name)?.isDirectory() && !isGenerated && path.split('/').length <= DEEPEST)
        folders.push(path);
    }
    if (paths.length >= MOST_FILES) break;
  }
  return paths.slice(0, MOST_FILES).map((path) => readSource(folder, path));
}

export function stemOf({ path }: Source): string {
  return parse(path).name.toLowerCase();
}

export function isC({ path }: Source): boolean {
  return C_FAMILY.test(path);
}

function nearest(to: Source, among: readonly Source[]): Source | undefined {
  const steps = ({ path }: Source): number => relative(dirname(to.path), path).split('/').length;
  return among.toSorted((a, b) => steps(a) - steps(b))[0];
}

/** The file that an include means, as Windows would find it, or else the nearest of its name. */
function included(from: Source, name: string, all: readonly Source[]): Source | undefined {
  const wanted = join(dirname(from.path), name.replace(/\\+/g, '/'));
  const named = all.filter(({ path }) => parse(path).base.toLowerCase() === parse(wanted).base.toLowerCase());
  const inPlace = named.filter(({ path }) => path.toLowerCase() === wanted.toLowerCase());
  return inPlace.find(({ path }) => path === wanted) ?? inPlace[0] ?? nearest(from, named);
}

/** A name in angle brackets may be the system's, such as string.h, so it is the student's only if it is the API. */
function isOwn(bracket: string, name: string): boolean {
  return bracket === '"' || /\bapi\.h/i.test(name);
}

export function includesOf(source: Source, all: readonly Source[]): Source[] {
  return [...source.text.matchAll(INCLUDE)].flatMap(
    ([, , bracket, name]) => (isOwn(bracket, name) && included(source, name, all)) || [],
  );
}

/** C or C++ with its includes as Linux needs them. Its lines keep their numbers. */
export function portable(source: Source, all: readonly Source[]): string {
  return source.text.replace(INCLUDE, (line, start, bracket, name) => {
    const own = isOwn(bracket, name) && included(source, name, all);
    if (own) return `${start}"${relative(dirname(source.path), own.path)}"`;
    return /^(windows|conio)\.h$/i.test(name) ? `${start}<stdlib.h>` : line.replace(/\\+/g, '/');
  });
}

/** In C, what it includes and the sources of those headers. Otherwise, the files of its language whose names it has. */
function usedBy(source: Source, all: readonly Source[]): Source[] {
  const isShell = /^(\.sh)?$/.test(extname(source.path));
  const kin = all.filter(
    (other) => other !== source && (isC(source) ? isC(other) : isShell || extname(other.path) === extname(source.path)),
  );
  const headers = isC(source) ? includesOf(source, kin) : [];
  const names = new Set(isC(source) ? headers.map(stemOf) : source.text.toLowerCase().match(/\w+/g));
  const named = kin.filter((other) => names.has(stemOf(other)) && !/\.h\w*$/i.test(other.path));
  const stems = [...new Set(named.map(stemOf))];
  return [
    ...headers,
    ...stems.flatMap(
      (stem) =>
        nearest(
          headers.find((each) => stemOf(each) === stem) ?? source,
          named.filter((other) => stemOf(other) === stem),
        ) ?? [],
    ),
  ];
}

/** Returns a function that gives a file and all that it uses, however indirectly. */
export function dependenciesAmong(all: readonly Source[]): (source: Source) => Source[] {
  const known = new Map<Source, Source[]>();
  return (source) => {
    const found = new Set([source]);
    for (const each of found) {
      if (!known.has(each)) known.set(each, usedBy(each, all));
      for (const used of known.get(each) ?? []) found.add(used);
    }
    return [...found];
  };
}
