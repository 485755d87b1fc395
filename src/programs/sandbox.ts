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
export const SANDBOX_HOME = '/mouse';
const SOURCE = '/source';
/** Java would size its heap by the machine's memory, and pass the limit on garbage alone. */
const JAVA_OPTIONS = `-Xmx${LIMITS.memoryMb / 2}m -XX:+UseSerialGC`;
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
  private readonly visible: string[];
  private launches = 0;
  private readonly hidden: string[];

  /** `secrets` are files and folders that must stay hidden even if they lie among the system's, as in /usr/src. */
  constructor(secrets: readonly string[]) {
    const settings = readdirSync('/etc').flatMap((name) => (SYSTEM_SETTINGS.test(name) ? join('/etc', name) : []));
    const toolchains = findToolchains(SYSTEM_FOLDERS);
    const visible = [...SYSTEM_FOLDERS, ...settings, ...toolchains.paths].filter((path) => existsSync(path));
    const exposed = [...secrets, homedir(), tmpdir(), packagePath('')]
      .flatMap((path) => (existsSync(path) ? realpathSync(path) : []))
      .filter((path) => visible.some((folder) => path !== folder && isInside(path, folder)));
    const hidden = exposed.filter((path) => !exposed.some((other) => other !== path && isInside(path, other)));
    this.visible = visible;
    this.hidden = hidden;
    this.mounts = [
      ...['/tmp', '/dev/shm'].flatMap(scratch),
      ...visible.flatMap(readOnly),
      ...hidden.flatMap((path) =>
        isFolder(path) ? ['--tmpfs', path, '--remount-ro', path] : ['--ro-bind', '/dev/null', path],
      ),
    ];
    this.path = [...toolchains.binFolders, '/usr/local/bin', '/usr/bin', '/bin'].join(':');
  }

  /** Whether a program sees this path of the machine as it is. */
  shows(path: string): boolean {
    const isUnder = (folder: string): boolean => isInside(path, folder);
    return ['/dev', '/proc', '/sys', ...this.visible].some(isUnder) && !this.hidden.some(isUnder);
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
        ...[...this.mounts, ...folder, '--remount-ro', '/dev', '--remount-ro', '/', '--chdir', SANDBOX_HOME],
        ...['--setenv', 'PATH', this.path, '--', ...asUser],
        ...['prlimit', `--nproc=${LIMITS.tasks}`, `--fsize=${DISK_BYTES}`, '--core=0'],
        ...['sh', '-c', script, 'sh', ...argv],
      ],
      env: {
        PATH: process.env.PATH,
        HOME: SANDBOX_HOME,
        TMPDIR: '/tmp',
        LANG: 'C.UTF-8',
        JAVA_TOOL_OPTIONS: JAVA_OPTIONS,
      },
      confined: true,
    };
  }

  /** A compiler, which writes its output into `folder`. */
  build(argv: readonly string[], folder: string): Launch {
    return this.launch(argv, ['--bind', folder, SANDBOX_HOME], 'umask 0; exec "$@"');
  }

  /** A program, in a fresh copy of `folder` that goes when it ends. */
  run(argv: readonly string[], folder: string): Launch {
    return this.launch(
      argv,
      ['--ro-bind', folder, SOURCE, ...scratch(SANDBOX_HOME)],
      `cp -RP ${SOURCE}/. . && exec "$@"`,
    );
  }
}

/** Ubuntu, since 23.10, lets a program make user namespaces only if AppArmor has a profile that allows it. */
const APPARMOR_ERRORS = /setting up uid map: Permission denied|Failed RTM_NEWADDR/;
const APPARMOR_CURE = `AppArmor forbids bubblewrap to make user namespaces, as on Ubuntu 24.04. Allow it once, with:

  echo 'abi <abi/4.0>, profile bwrap /usr/bin/bwrap flags=(unconfined) { userns, }' | sudo tee /etc/apparmor.d/bwrap
  sudo apparmor_parser -r /etc/apparmor.d/bwrap

Then run this again`;

/** Why programs cannot be confined on this machine, or undefined if they can. */
export function whyNoSandbox(): string | undefined {
  if (process.platform !== 'linux') return 'That needs bubblewrap, which runs only on Linux';
  const { argv, env } = new Sandbox([]).run(['true'], packagePath('examples'));
  const { status, stderr, error } = spawnSync(argv[0], argv.slice(1), { env, encoding: 'utf8' });
  if (status === 0) return undefined;
  if (codeOf(error) === 'ENOENT') return 'bubblewrap is not installed: "sudo apt install bubblewrap" gets it';
  if (APPARMOR_ERRORS.test(String(stderr))) return APPARMOR_CURE;
  return `bubblewrap says "${plain(String(stderr).split('\n')[0])}". It must be version 0.8 or newer, and the system must allow it user namespaces`;
}
