import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { codeOf, plain } from '../base/errors.js';
import { isFolder, isInside } from '../base/files.js';
import { packagePath } from '../base/paths.js';
import type { Launch } from './child.js';
import { LIMITS } from './sandbox-limits.js';
import { findToolchains } from './toolchains.js';

const SYSTEM_FOLDERS = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/libx32'];
/** The parts of /etc that the loader, Java, Python and Perl read. */
const SYSTEM_SETTINGS = /^(alternatives|ld\.so\..*|localtime|java.*|python.*|perl)$/;
/** Inside the sandbox: where the program runs, and the read-only folder that its copy is made from. */
const [HOME, SOURCE] = ['/mouse', '/source'];
const DISK_BYTES = LIMITS.diskMb * 2 ** 20;
/** Linux does not hold root to a limit of processes, so under root each program runs as one of these unassigned users. */
const USERS = { first: 60_800, count: 256 };

const IS_ROOT = process.getuid?.() === 0;
const NAMESPACES = IS_ROOT
  ? ['ipc', 'pid', 'net', 'uts'].map((name) => `--unshare-${name}`)
  : ['--unshare-all', '--unshare-user', '--disable-userns'];

function readOnly(path: string): string[] {
  // bubblewrap would make the folders above it for root alone.
  const parents = ['--perms', '755', '--dir', join(path, '..')];
  return [
    ...parents,
    ...(lstatSync(path).isSymbolicLink() ? ['--symlink', readlinkSync(path)] : ['--ro-bind', path]),
    path,
  ];
}

function scratch(path: string): string[] {
  return ['--perms', '1777', '--size', String(DISK_BYTES), '--tmpfs', path];
}

/** Starts programs under bubblewrap. They see the system's programs, the active toolchains and their own folder. */
export class Sandbox {
  private readonly mounts: string[];
  private readonly path: string;
  private launches = 0;

  /** `secrets` are files and folders that must stay hidden even if they lie among the system's, as in /usr/src. */
  constructor(secrets: readonly string[]) {
    const settings = readdirSync('/etc').flatMap((name) => (SYSTEM_SETTINGS.test(name) ? join('/etc', name) : []));
    const toolchains = findToolchains(SYSTEM_FOLDERS);
    const visible = [...SYSTEM_FOLDERS, ...settings, ...toolchains.paths].filter((path) => existsSync(path));
    const exposed = [...secrets, homedir(), tmpdir(), packagePath('')]
      .flatMap((path) => (existsSync(path) ? realpathSync(path) : []))
      .filter((path) => visible.some((folder) => path !== folder && isInside(path, folder)));
    const hidden = exposed.filter((path) => !exposed.some((other) => other !== path && isInside(path, other)));
    this.mounts = [
      ...['/tmp', '/dev/shm'].flatMap(scratch),
      ...visible.flatMap(readOnly),
      ...hidden.flatMap((path) =>
        isFolder(path) ? ['--tmpfs', path, '--remount-ro', path] : ['--ro-bind', '/dev/null', path],
      ),
    ];
    this.path = [...toolchains.binFolders, '/usr/local/bin', '/usr/bin', '/bin'].join(':');
  }

  private launch(argv: readonly string[], folder: readonly string[], script: string): Launch {
    const user = String(USERS.first + (this.launches++ % USERS.count));
    const [rights, asUser] = IS_ROOT
      ? [
          ['--cap-drop', 'ALL', '--cap-add', 'CAP_SETUID', '--cap-add', 'CAP_SETGID'],
          ['setpriv', '--reuid', user, '--regid', user, '--clear-groups', '--inh-caps=-all'],
        ]
      : [[], []];
    return {
      argv: [
        ...['bwrap', ...NAMESPACES, ...rights, '--die-with-parent', '--proc', '/proc', '--dev', '/dev'],
        ...[...this.mounts, ...folder, '--remount-ro', '/dev', '--remount-ro', '/', '--chdir', HOME],
        ...['--setenv', 'PATH', this.path, '--', ...asUser],
        ...['prlimit', `--nproc=${LIMITS.tasks}`, `--fsize=${DISK_BYTES}`, '--core=0'],
        ...['sh', '-c', script, 'sh', ...argv],
      ],
      env: { PATH: process.env.PATH, HOME, TMPDIR: '/tmp', LANG: 'C.UTF-8' },
      confined: true,
    };
  }

  /** A compiler, which writes its output into `folder`. */
  build(argv: readonly string[], folder: string): Launch {
    return this.launch(argv, ['--bind', folder, HOME], 'umask 0; exec "$@"');
  }

  /** A program, in a fresh copy of `folder` that goes when it ends. */
  run(argv: readonly string[], folder: string): Launch {
    return this.launch(argv, ['--ro-bind', folder, SOURCE, ...scratch(HOME)], `cp -RP ${SOURCE}/. . && exec "$@"`);
  }
}

/** Why programs cannot be confined on this machine, or undefined if they can. */
export function whyNoSandbox(): string | undefined {
  if (process.platform !== 'linux') return 'That needs bubblewrap, which runs only on Linux';
  const { argv, env } = new Sandbox([]).run(['true'], packagePath('examples'));
  const { status, stderr, error } = spawnSync(argv[0], argv.slice(1), { env, encoding: 'utf8' });
  if (status === 0) return undefined;
  if (codeOf(error) === 'ENOENT') return 'bubblewrap is not installed: "sudo apt install bubblewrap" gets it';
  return `bubblewrap says "${plain(String(stderr).split('\n')[0])}". It must be version 0.8 or newer, and the system must allow it user namespaces`;
}
