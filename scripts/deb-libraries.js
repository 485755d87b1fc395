// The libraries for a package, for any processor, as the lock file has them.
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { aptInstall, isOnPath } from './debian-packages.js';
import { run } from './shell.js';

/** Debian's names for the processors, with Node's and the compiler's. */
export const ARCHITECTURES = {
  arm64: { cpu: 'arm64', compiler: 'aarch64-linux-gnu-g++' },
  amd64: { cpu: 'x64', compiler: 'x86_64-linux-gnu-g++' },
};
/** @typedef {keyof typeof ARCHITECTURES} Architecture */

/** Debian 13's Node. On another, onoff does not load, and the button goes through gpiomon. */
const NODE_MAJOR = '20';
const UNUSED =
  /^(\..*|tests?|examples?|benchmarks?|docs|integration-tests|.*\.(map|[cm]?ts|cc|cpp|h|gyp|gypi|sh|yml|html)|(?!licen[cs]e).*\.md)$/i;

/**
 * onoff's addon comes only as source.
 * @param {string} libraries
 * @param {Architecture} architecture
 * @returns {void}
 */
function compileEpoll(libraries, architecture) {
  const { compiler } = ARCHITECTURES[architecture];
  const headers = join(dirname(process.execPath), '../include/node');
  if (!isOnPath(compiler))
    aptInstall([
      process.arch === ARCHITECTURES[architecture].cpu
        ? 'g++'
        : `g++-${compiler.replace('-g++', '').replace('_', '-')}`,
    ]);
  if (!existsSync(headers)) aptInstall(['libnode-dev']);
  if (!process.versions.node.startsWith(`${NODE_MAJOR}.`))
    console.error(`This is not Node ${NODE_MAJOR}, so on Debian 13 the package's button will go through gpiomon.`);
  const out = join(libraries, 'epoll/build/Release');
  mkdirSync(out, { recursive: true });
  run(
    compiler,
    ...['-std=c++20', '-O2', '-s', '-shared', '-fPIC', '-w', '-Wl,-z,relro,-z,now', '-DNODE_GYP_MODULE_NAME=epoll'],
    ...[`-I${headers}`, `-I${libraries}/nan`, `${libraries}/epoll/src/epoll.cc`, '-o', `${out}/epoll.node`],
  );
}

/**
 * Fills `folder`/node_modules.
 * @param {string} folder
 * @param {Architecture} architecture
 * @returns {void}
 */
export function stageLibraries(folder, architecture) {
  const { cpu } = ARCHITECTURES[architecture];
  const libraries = join(folder, 'node_modules');
  const manifests = ['package.json', 'package-lock.json'];
  for (const name of manifests) cpSync(name, join(folder, name));
  run(
    'npm',
    ...['ci', '--prefix', folder, '--omit=dev', '--include=optional', '--ignore-scripts', '--no-audit', '--no-fund'],
    ...[`--cpu=${cpu}`, '--os=linux', '--libc=glibc'],
  );
  for (const name of manifests) rmSync(join(folder, name));
  compileEpoll(libraries, architecture);
  for (const path of readdirSync(libraries, { recursive: true, encoding: 'utf8' })) {
    const isForeign =
      (basename(dirname(path)) === 'prebuilds' && basename(path) !== `linux-${cpu}`) || /musl|wasm32/.test(path);
    if (isForeign || (UNUSED.test(basename(path)) && !path.includes('libvips')))
      rmSync(join(libraries, path), { recursive: true, force: true });
  }
}
