import { chmodSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { spawnDaemonWith } from '../support/daemon.js';
import { folderWith, launch } from '../support/mazebox.js';

test('a kiosk whose page does not load is started again, until its page follows the box', async () => {
  const { cwd, url } = await spawnDaemonWith('state = "state"');
  const bin = folderWith({ cage: `#!/bin/sh\necho started >> ${cwd}/starts\nexec sleep 600\n`, chromium: '' });
  for (const name of ['cage', 'chromium']) chmodSync(`${bin}/${name}`, 0o755);
  const kiosk = launch(['kiosk', '--wait', 1], { cwd, env: { PATH: `${bin}:${process.env.PATH}` } });
  await expect.poll(() => kiosk.stderr).toContain('no page for 1 seconds');
  const page = await fetch(`${url}/api/events?kiosk`);
  await new Promise((resolve) => setTimeout(resolve, 3000));
  expect(readFileSync(`${cwd}/starts`, 'utf8')).toBe('started\nstarted\n');
  await page.body.cancel();
  await expect.poll(() => kiosk.stderr).toContain('no page for 2 seconds');
  kiosk.child.kill();
});
