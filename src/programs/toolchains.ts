import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { findProgram, isInside } from '../base/files.js';

/** A fixed list: a name that a student chose, as in a #! line, must not decide what the sandbox shows. */
const TOOLS = ['java', 'javac', 'cc', 'c++', 'ruby', 'perl'];
/** The parts of an installation that programs need. A virtual environment may have been made in the class's own folder. */
const PARTS = ['bin', 'lib', 'lib64', 'libexec', 'include', 'conf', 'pyvenv.cfg'];

/** pyenv's python3 is a script and a virtual environment's a link, so Python itself is asked. */
function pythonExecutables(): string[] {
  const code = 'import os, sys; print(sys.executable); print(os.path.realpath(sys.executable))';
  return (spawnSync('python3', ['-I', '-c', code], { encoding: 'utf8' }).stdout ?? '').split('\n').filter(Boolean);
}

/** The interpreters and compilers on PATH that are installed outside `systemFolders`, as under nvm, pyenv or a venv. */
export function findToolchains(systemFolders: readonly string[]): { paths: string[]; binFolders: string[] } {
  const tools = [process.execPath, ...TOOLS.flatMap((name) => findProgram(name) ?? [])];
  const executables = [...pythonExecutables(), ...tools.map((path) => realpathSync(path))].filter(
    (path) => !systemFolders.some((folder) => isInside(path, folder)),
  );
  const paths = executables.flatMap((path) => {
    const prefix = dirname(dirname(path));
    // ~/bin and ~/.local hold the user's own things.
    const isOwnFolder = isInside(homedir(), prefix) || prefix === join(homedir(), '.local');
    if (basename(dirname(path)) === 'shims') return [];
    return basename(dirname(path)) !== 'bin' || isOwnFolder ? path : PARTS.map((part) => join(prefix, part));
  });
  return { paths: [...new Set(paths)], binFolders: [...new Set(executables.map((path) => dirname(path)))] };
}
