import { closeSync, openSync, readSync } from 'node:fs';
import { basename, extname, join, parse } from 'node:path';
import { decodeText } from '../base/decode-text.js';
import { isFile } from '../base/files.js';

/** How a program is started in its folder, after a build if it needs one. */
export interface LaunchPlan {
  build?: string[];
  argv: string[];
}

type Kind = (file: string, all: string[], head: string) => LaunchPlan;

const HEAD_BYTES = 2048;
/** How a compiled Linux program begins. */
const ELF = '\x7fELF';
const BUILT = './mazebox-mouse';

function runBy(...program: string[]): Kind {
  return (file) => ({ argv: [...program, file] });
}

function builtBy(compiler: string, sources: RegExp): Kind {
  return (_, all) => ({
    build: [compiler, '-O2', '-o', BUILT, ...all.filter((file) => sources.test(file)), '-lm'],
    argv: [BUILT],
  });
}

/** A lone source runs whatever it is called, which javac would not allow. */
function java(file: string, all: string[], head: string): LaunchPlan {
  const sources = all.filter((each) => each.endsWith('.java'));
  if (sources.length < 2) return { argv: ['java', file] };
  const [, inPackage] = /^\s*package\s+([\w.]+)\s*;/m.exec(head) ?? [];
  const name = parse(file).name.replace(/^[-@]/, '_');
  return {
    // An annotation processor would run the student's code during the build.
    build: ['javac', '-proc:none', '-d', '.', ...sources],
    argv: ['java', '-cp', '.', inPackage ? `${inPackage}.${name}` : name],
  };
}

const [node, cpp] = [runBy(process.execPath), builtBy('c++', /\.(cpp|cc|c)$/)];
const KINDS: Record<string, Kind | undefined> = {
  '.py': runBy('python3'),
  '.js': node,
  '.mjs': node,
  '.cjs': node,
  '.rb': runBy('ruby'),
  '.pl': runBy('perl'),
  '.sh': runBy('bash'),
  '.jar': runBy('java', '-jar'),
  '.java': java,
  '.c': builtBy('cc', /\.c$/),
  '.cpp': cpp,
  '.cc': cpp,
};

/** mms's templates keep the protocol in a file of this name. */
export function isApi(name: string): boolean {
  return /^api\./i.test(name);
}

function headOf(path: string): string {
  const [fd, bytes] = [openSync(path, 'r'), Buffer.alloc(HEAD_BYTES)];
  try {
    const length = readSync(fd, bytes);
    return bytes.toString('latin1', 0, ELF.length) === ELF ? ELF : decodeText(bytes.subarray(0, length));
  } finally {
    closeSync(fd);
  }
}

function toldIn(head: string): LaunchPlan | undefined {
  const line = /^\W*mazebox-run:[ \t]*(\S.*?)\s*(?:\*\/\s*)?$/m.exec(head)?.[1];
  return line ? { argv: ['sh', '-c', line] } : undefined;
}

function suggestedBy(file: string, head: string, all: string[]): LaunchPlan | undefined {
  const kind = KINDS[extname(file).toLowerCase()];
  if (kind) return kind(file, all, head);
  const interpreter = /^#!\s*(\S.*)/.exec(head)?.[1].trim().split(/\s+/);
  if (interpreter) return { argv: [...interpreter, file] };
  return head === ELF ? { argv: [file] } : undefined;
}

/** For some files in a folder. Their names begin with ./ in a command, so that none is taken for a flag. */
export function launchPlanFor(folder: string, names: readonly string[]): LaunchPlan | undefined {
  const files = names.filter((name) => isFile(join(folder, name))).map((name) => `./${name}`);
  const heads = files.map((file) => headOf(join(folder, file)));
  const told = heads.map(toldIn).find(Boolean);
  if (told) return told;
  const runnable = files.flatMap((file, i) => {
    const recipe = isApi(basename(file)) ? undefined : suggestedBy(file, heads[i], files);
    return recipe ? [{ stem: parse(file).name.toLowerCase(), recipe }] : [];
  });
  const [main] = ['run', 'main', 'index', 'mouse'].flatMap((name) => runnable.filter(({ stem }) => stem === name));
  const isOne = new Set(runnable.map(({ recipe }) => JSON.stringify(recipe))).size === 1;
  return (main ?? (isOne ? runnable[0] : undefined))?.recipe;
}
