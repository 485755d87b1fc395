// Builds dist/mazebox_VERSION_ARCH.deb, for both processors or the one that --arch names.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { changelog, copyright, manualPage } from './deb-documents.js';
import { ARCHITECTURES, stageLibraries } from './deb-libraries.js';
import { run } from './shell.js';

const manifest = await import(pathToFileURL(resolve('dist/src/system/manifest.js')).href);
const { local, package: layout } = manifest.LAYOUTS;
const { version, files } = JSON.parse(readFileSync('package.json', 'utf8'));
const date = process.env.SOURCE_DATE_EPOCH ? new Date(1000 * Number(process.env.SOURCE_DATE_EPOCH)) : new Date();
const OWN = `${layout.program}/node_modules/mazebox`;
const DOCS = '/usr/share/doc/mazebox';

// What @NAME@ stands for in debian/.
const BLANKS = {
  VERSION: version,
  CONFIG: manifest.SYSTEM_CONFIG,
  OWN,
  PROGRAM: layout.program,
  UNITS: manifest.UNITS.join(' '),
  KIOSK_UNIT: manifest.KIOSK_UNIT,
  DATA: manifest.DATA.join(' '),
  LIBRARY_LINK: manifest.LIBRARY_LINK,
  WELCOMED: manifest.WELCOMED.path,
  WELCOMED_SOURCE: `${OWN}/systemd/${manifest.WELCOMED.source}`,
  LOCAL_PROGRAM: local.program,
  LOCAL_COMMAND: local.command,
  LOCAL_FILES: manifest
    .systemFiles(local)
    .map((/** @type {{ path: string }} */ { path }) => path)
    .join(' '),
};

/**
 * @param {string} root
 * @param {import('./deb-libraries.js').Architecture} architecture
 * @returns {void}
 */
function stage(root, architecture) {
  /** @type {(command: string) => string} */
  const sh = (command) => execFileSync('sh', ['-ec', command], { cwd: root, encoding: 'utf8', maxBuffer: 1e8 });
  /** @type {(path: string, content: string | Uint8Array, mode?: number) => void} */
  const put = (path, content, mode = 0o644) => {
    mkdirSync(dirname(root + path), { recursive: true });
    writeFileSync(root + path, content, { mode });
  };
  /** @type {(path: string, text: string) => void} */
  const putPacked = (path, text) => put(`${path}.gz`, gzipSync(text, { level: 9 }));

  mkdirSync(root + layout.program, { recursive: true });
  stageLibraries(root + layout.program, architecture);
  for (const name of ['package.json', 'LICENSE', ...files]) cpSync(name, join(root, OWN, name), { recursive: true });
  cpSync('docs', `${root}${DOCS}/manual`, { recursive: true });
  sh('chmod -R u=rwX,go=rX .; find . -type f -exec chmod 644 {} +; find . -type d -empty -delete');
  sh(`find . -type f -exec awk 'FNR == 1 && /^#!/ { print FILENAME } { nextfile }' {} + | xargs chmod 755`);

  put(`${layout.program}/mazebox`, manifest.launcher('/usr/bin/node', layout.program), 0o755);
  mkdirSync(dirname(root + layout.command));
  symlinkSync(relative(dirname(layout.command), `${layout.program}/mazebox`), root + layout.command);
  for (const { source, path, mode } of manifest.systemFiles(layout))
    put(path, manifest.contentOf(source, layout), mode);
  for (const folder of manifest.OWN_FOLDERS) mkdirSync(root + folder, { recursive: true });

  const maintainer = String(/^Maintainer: (.*)/m.exec(readFileSync('debian/control', 'utf8'))?.[1]);
  put(`${DOCS}/copyright`, copyright(`${root}${layout.program}/node_modules`));
  putPacked(`${DOCS}/changelog`, changelog(version, date, maintainer));
  put(`${DOCS}/CHANGELOG.md`, readFileSync('CHANGELOG.md'));
  putPacked('/usr/share/man/man1/mazebox.1', manualPage(version, date));
  put('/usr/share/lintian/overrides/mazebox', readFileSync('debian/lintian-overrides'));

  /** @type {Record<string, string>} */
  const blanks = { ...BLANKS, ARCH: architecture, SIZE: sh('du -sk .').split('\t')[0] };
  put('/DEBIAN/md5sums', sh('find usr -type f -print0 | sort -z | xargs -0 md5sum'));
  for (const name of readdirSync('debian').filter((each) => each !== 'lintian-overrides')) {
    const text = readFileSync(`debian/${name}`, 'utf8').replace(/@([A-Z_]+)@/g, (_, blank) => blanks[blank]);
    put(`/DEBIAN/${name}`, text, name === 'control' ? 0o644 : 0o755);
  }
}

const { arch } = parseArgs({ options: { arch: { type: 'string' } } }).values;
const wanted = /** @type {import('./deb-libraries.js').Architecture[]} */ (Object.keys(ARCHITECTURES)).filter(
  (each) => each === (arch ?? each),
);
if (wanted.length === 0) {
  console.error(`There is no package for "${arch}". Choose from: ${Object.keys(ARCHITECTURES).join(', ')}.`);
  process.exit(2);
}
process.umask(0o022);
for (const architecture of wanted) {
  const root = mkdtempSync(join(tmpdir(), 'mazebox-deb-'));
  const file = `dist/mazebox_${version}_${architecture}.deb`;
  process.on('exit', () => rmSync(root, { recursive: true, force: true }));
  stage(root, architecture);
  run('dpkg-deb', '--root-owner-group', '-Zxz', '--build', root, file);
  console.log(file);
}
