import { existsSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { parse } from 'shell-quote';
import { isFile, isFolder, isInside, namesIn } from '../base/files.js';
import { apiFilesIn, type Entrant } from './entrants.js';
import { SANDBOX_HOME } from './sandbox.js';

// A shell command runs in the sandbox among copies of the files that it names, each at its own path under SANDBOX_HOME.

function matchesOf(pattern: string): string[] {
  const folder = dirname(pattern);
  const name = new RegExp(
    `^${basename(pattern)
      .replace(/[^\w*?]/g, '\\$&')
      .replace(/\*/g, '.*')
      .replace(/\?/g, '.')}$`,
  );
  return isFolder(folder) ? namesIn(folder).flatMap((each) => (name.test(each) ? join(folder, each) : [])) : [];
}

/** The words of a command that could be paths, with the value of each `NAME=value`. Nothing is run to find them. */
function wordsOf(command: string): string[] {
  return parse(command, { HOME: '~', PWD: '.' }).flatMap((word) => {
    if (typeof word === 'string') return [word, ...word.replace(/^[\w-]+=/, '').split(':')].filter(Boolean);
    return 'pattern' in word ? matchesOf(word.pattern) : [];
  });
}

/** The files that `java Main` and `python3 -m mine` name without their endings. */
function impliedFiles(command: string): string[] {
  const module = /\bpython[\d.]*\s(?:.*\s)?-m\s*(\w+)/.exec(command)?.[1];
  const words = wordsOf(command);
  const hasClass = words.includes('java') && words.some((word) => isFile(`${word}.class`));
  return [...(module ? [module, `${module}.py`] : []), ...(hasClass ? matchesOf('*.class') : [])];
}

/** `isVisible` says whether the sandbox shows a path as it is, as it does the system's programs. */
export function entrantForCommand(command: string, isVisible: (path: string) => boolean): Entrant {
  const files = new Set<string>();
  let confined = command;
  for (const word of new Set([...wordsOf(command), ...impliedFiles(command)])) {
    const path = resolve(word.replace(/^~(?=\/|$)/, homedir()));
    const holdsEverything = isInside(homedir(), path) || path === tmpdir();
    if (!existsSync(path) || !(isFile(path) || isFolder(path)) || isVisible(path) || holdsEverything) continue;
    files.add(path);
    if (isFile(path)) for (const api of apiFilesIn(dirname(path))) files.add(join(dirname(path), api));
    // Only up to the first space, as the rest may be quoted in any way.
    const start = word.split(' ')[0].replace(/\W/g, '\\$&');
    if (word.startsWith('/'))
      confined = confined.replace(new RegExp(`(?<![\\w./~])${start}`, 'g'), `${SANDBOX_HOME}$&`);
  }
  const script = `mkdir -p "$0" && cd "$0" && HOME=$1 exec sh -c "$2"`;
  const argv = ['sh', '-c', script, SANDBOX_HOME + process.cwd(), SANDBOX_HOME + homedir(), confined];
  return { name: command, folder: '/', files: [...files], recipe: { argv } };
}
