import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/mazebox.js';

const NOBODY = 65_534;

test.skipIf(process.getuid() !== 0)(
  "the manual's commands work as written for a clone's owner, and sudo leaves the clone hers",
  () => {
    const home = folderWith();
    const cwd = `${home}/mazebox`;
    cpSync('.', cwd, {
      recursive: true,
      filter: (path) => !['.git', '.cache', 'node_modules', 'dist'].includes(basename(path)),
    });
    execFileSync('chown', ['-R', `${NOBODY}:${NOBODY}`, home]);
    const outer = Object.entries(process.env).filter(([name]) => !/^npm_/.test(name));
    const run = (line) => {
      const isSudo = line.startsWith('sudo ');
      const env = {
        ...Object.fromEntries(outer),
        ...(isSudo ? { SUDO_UID: `${NOBODY}` } : { HOME: home }),
        XDG_STATE_HOME: home,
      };
      // This machine is not to become a box.
      const command = isSudo ? `${line.slice('sudo '.length)} --dry-run` : line;
      const { status, stdout, stderr } = spawnSync('sh', ['-c', command], {
        cwd,
        env,
        encoding: 'utf8',
        ...(!isSudo && { uid: NOBODY, gid: NOBODY }),
      });
      expect(status, `${line}: ${stdout}${stderr}`).toBe(0);
      return stdout;
    };
    const [, block] = /^### From a clone\n.*?```sh\n([^`]*)/ms.exec(readFileSync('docs/building-the-box.md', 'utf8'));
    const lines = block
      .trim()
      .split('\n')
      .filter((line) => !line.startsWith('sudo apt '));
    expect(lines.map(run).join()).toContain('would write /etc/systemd/system/mazebox.service');
    // Earlier manuals said this, and npx builds the clone again whenever it is run.
    run('sudo npx mazebox install');
    expect(execFileSync('find', [cwd, '-not', '-user', `${NOBODY}`], { encoding: 'utf8' })).toBe('');
    for (const [, line] of readFileSync('README.md', 'utf8').matchAll(/^\$ (npx .*)/gm)) run(line);
  },
);
