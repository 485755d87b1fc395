import { dirname, extname, parse, relative } from 'node:path';
import { includesOf, isC, portable, type Source } from './sources.js';

/** How a program is started in the folder of its main file, after a build if it needs one. */
export interface LaunchPlan {
  build?: string[];
  argv: string[];
  /** Sources to write afresh before the build, by their paths in the student's folder. */
  rewritten?: [path: string, text: string][];
}

/** A main file, the files that it uses, and all that are in the student's folder. */
export interface Project {
  main: Source;
  used: Source[];
  all: readonly Source[];
}

const BUILT = './mazebox-mouse';
const C_SOURCE = /\.(c|cc|cpp|cxx)$/i;
const PUBLIC_CLASS = /\bpublic\s+(?=((final|abstract|sealed)\s+)*(class|interface|enum|record)\b)/g;
/** How much of a file is searched for a `mazebox-run` line. */
const HEAD = 2048;

/** A name begins with ./ in a command, so that none is taken for a flag. */
function nameOf({ main }: Project, { path }: Source = main): string {
  return `./${relative(dirname(main.path), path)}`;
}

function hasMain({ path, text }: Source): boolean {
  const code = text.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, '');
  return (C_SOURCE.test(path) || path.endsWith('.java')) && /\b(int|void|auto)\s+main\s*\(|^main\s*\(/m.test(code);
}

/** The main file, and the sources without a `main` that it uses or that lie beside one that it uses. */
function sourcesOf({ main, used, all }: Project, kind: RegExp): Source[] {
  const folders = new Set(used.map(({ path }) => dirname(path)));
  const isPart = (each: Source): boolean =>
    kind.test(each.path) && folders.has(dirname(each.path)) && !hasMain(each) && !/<Arduino\.h>/.test(each.text);
  return [main, ...all.filter(isPart)];
}

/** `check` is the interpreter's flag that only checks the syntax, so that a file with an error is not started. */
function runBy(program: string[], check?: string): (project: Project) => LaunchPlan {
  return (project) => ({
    build: check ? [...program, check, nameOf(project)] : undefined,
    argv: [...program, nameOf(project)],
  });
}

function python(project: Project): LaunchPlan {
  const folders = new Set(project.used.map((each) => dirname(nameOf(project, each))));
  const path =
    folders.size > 1 ? ['env', `PYTHONPATH=${[...folders].flatMap((each) => [each, `${each}/..`]).join(':')}`] : [];
  const sources = new Set([project.main, ...project.used.filter((each) => each.path.endsWith('.py'))]);
  return {
    // With -I, no file of the student's can stand in for the module.
    build: ['python3', '-I', '-W', 'ignore', '-m', 'py_compile', ...[...sources].map((each) => nameOf(project, each))],
    argv: [...path, 'python3', nameOf(project)],
  };
}

function c(project: Project): LaunchPlan {
  const { main, all } = project;
  const isPlainC = /\.c$/.test(main.path);
  const parts = sourcesOf(project, isPlainC ? /\.c$/ : C_SOURCE);
  // A source that another includes would be defined twice.
  const included = [...parts, ...project.used].flatMap((each) => includesOf(each, all));
  const sources = parts
    .filter((each) => each === main || !included.includes(each))
    .map((each) => nameOf(project, each));
  return {
    build: [isPlainC ? 'cc' : 'c++', '-O2', '-w', '-o', BUILT, ...sources, '-lm'],
    argv: [BUILT],
    rewritten: all.filter(isC).flatMap((each): [string, string][] => {
      const text = portable(each, all);
      return text === each.text ? [] : [[each.path, text]];
    }),
  };
}

function java(project: Project): LaunchPlan {
  const { main, used, all } = project;
  const sources = [...new Set([...sourcesOf(project, /\.java$/), ...used])].map((each) => nameOf(project, each));
  // An annotation processor would run the student's code during the build.
  const javac = ['javac', '-proc:none', '-nowarn', '-encoding', 'UTF-8', '-d'];
  // A lone source runs whatever it is called. javac, which checks it first, allows that only if no class is public.
  if (sources.length < 2)
    return {
      rewritten: [[main.path, main.text.replace(PUBLIC_CLASS, '')]],
      build: [...javac, '.checked', nameOf(project)],
      argv: ['java', nameOf(project)],
    };
  const [, inPackage] = /^\s*package\s+([\w.]+)\s*;/m.exec(main.text) ?? [];
  const name = parse(main.path).name.replace(/^[-@]/, '_');
  return {
    rewritten: all.filter(({ path, text }) => text && path.endsWith('.java')).map(({ path, text }) => [path, text]),
    build: [...javac, '.', ...sources],
    argv: ['java', '-cp', '.', inPackage ? `${inPackage}.${name}` : name],
  };
}

const node = runBy([process.execPath], '--check');
const KINDS: Record<string, ((project: Project) => LaunchPlan) | undefined> = {
  '.py': python,
  '.js': node,
  '.mjs': node,
  '.cjs': node,
  '.rb': runBy(['ruby'], '-c'),
  '.pl': runBy(['perl'], '-c'),
  '.sh': runBy(['bash'], '-n'),
  '.jar': runBy(['java', '-jar']),
  '.java': java,
  '.c': c,
  '.cpp': c,
  '.cc': c,
  '.cxx': c,
};

/** mms's templates keep the protocol in a file of this name. */
export function isApi(name: string): boolean {
  return /^api\./i.test(name);
}

/** The command of a file's `mazebox-run` line. */
export function commandIn({ text }: Source): string | undefined {
  return /^\W*mazebox-run:[ \t]*(\S.*?)\s*(?:\*\/\s*)?$/m.exec(text.slice(0, HEAD))?.[1];
}

/** Whether a file is of a kind that can be run, and has a `main` if its language needs one. */
export function canStart(source: Source, needsMain = true): boolean {
  const kind = KINDS[extname(source.path).toLowerCase()];
  if (isApi(parse(source.path).base) && !hasMain(source)) return false;
  if (kind === c || kind === java) return !needsMain || hasMain(source);
  return kind !== undefined || source.text.startsWith('#!') || (source.isBinary && !/\.(o|so)$/.test(source.path));
}

export function launchPlanFor(project: Project): LaunchPlan {
  const { main } = project;
  const command = commandIn(main);
  const kind = KINDS[extname(main.path).toLowerCase()];
  if (command) return { argv: ['sh', '-c', command] };
  if (kind) return kind(project);
  return { argv: [...(/^#!\s*(\S.*)/.exec(main.text)?.[1].trim().split(/\s+/) ?? []), nameOf(project)] };
}
