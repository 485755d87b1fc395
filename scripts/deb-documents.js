// What Debian expects of a package beside the program: a manual page, a changelog, and the licences of all that is in it.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** @type {(...words: string[]) => string} */
const help = (...words) =>
  execFileSync(process.execPath, ['dist/bin/mazebox.cjs', ...words, '--help'], { encoding: 'utf8' });

/** @type {(text: string) => string} */
const roff = (text) =>
  text
    .trim()
    .replaceAll('\\', '\\e')
    .replaceAll('-', '\\-')
    .replace(/^[.']/gm, '\\&$&')
    .replace(/[^\n -~]/g, (letter) => `\\[u${letter.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}]`);

/**
 * Made from the commands' own help.
 * @param {string} version
 * @param {Date} date
 * @returns {string}
 */
export function manualPage(version, date) {
  const commands = [
    ...help()
      .split('Commands:')[1]
      .matchAll(/^ {2}(?!help|mazebox)([a-z-]+)/gm),
  ].map(([, name]) => name);
  return `.TH MAZEBOX 1 ${date.toISOString().slice(0, 10)} "mazebox ${version}"
.SH NAME
mazebox \\- one button, a thermal printer and a maze
.SH SYNOPSIS
.B mazebox
.I command
.RI [ options ]
.SH DESCRIPTION
The service prints a maze when the button is pressed. These commands set it up, and make, solve and print mazes.
The exit status is 0 when done, 1 when the job could not be done, and 2 for bad input.
.SH COMMANDS
${commands.map((name) => `.SS ${roff(name)}\n.nf\n${roff(help(name))}\n.fi`).join('\n')}
.SH FILES
.TP
.I /etc/mazebox/config.toml
The configuration.
.TP
.I /var/lib/mazebox
The journal, the PIN, and what was set on the owner's page.
.TP
.I /usr/share/doc/mazebox/manual
The whole manual.
`;
}

/**
 * @param {string} version
 * @param {Date} date
 * @param {string} maintainer
 * @returns {string}
 */
export function changelog(version, date, maintainer) {
  const stamp = date.toUTCString().replace('GMT', '+0000');
  return `mazebox (${version}) unstable; urgency=medium\n\n  * mazebox ${version}, with its libraries.\n\n -- ${maintainer}  ${stamp}\n`;
}

/**
 * @param {string} libraries a node_modules folder
 * @returns {string}
 */
export function copyright(libraries) {
  const files = readdirSync(libraries, { recursive: true, encoding: 'utf8' }).sort();
  /** @type {(path: string) => string} */
  const read = (path) => readFileSync(join(libraries, path), 'utf8').replaceAll('\r', '').trim();
  const roots = files.filter((path) => /(^|node_modules\/)(@[^/]+\/)?[^/]+\/package\.json$/.test(path)).map(dirname);
  const parts = roots.map((root) => {
    const { name, version, license = 'see below' } = JSON.parse(read(join(root, 'package.json')));
    // libvips's build lists the licences of its parts in its README, and ours lie beside what they cover.
    const wanted =
      name === 'mazebox' ? /LICENSE/ : name.includes('libvips') ? /^README/ : /^(licen[cs]e|copying)[^/]*$/i;
    const texts = files.filter((path) => path.startsWith(`${root}/`) && wanted.test(path.slice(root.length + 1)));
    return [
      `${'='.repeat(79)}\n${name} ${version}, under the licence ${license}`,
      ...texts.map(read).filter((text) => !/^Apache License\s+Version 2/.test(text)),
    ].join('\n\n');
  });
  const common =
    'On Debian, the texts of the GPL, LGPL, MPL and Apache licences are in /usr/share/common-licenses:\nGPL-3, LGPL-3, LGPL-2.1, MPL-2.0 and Apache-2.0.';
  return `${readFileSync('LICENSE', 'utf8')}\nThe package bundles what follows.\n${common}\n\n${parts.join('\n\n')}\n`;
}
