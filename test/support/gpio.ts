import { execFileSync } from 'node:child_process';
import { closeSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { folderWith } from './programs.js';

/**
 * A folder whose bin/ has stand-ins for libgpiod's tools, with a button on GPIO 4 of a Pi 4. The real tools of both
 * versions are tested on the virtual Pi.
 */
export function folderWithButton(version, files = {}, level = 1) {
  const cwd = folderWith({
    'bin/gpiodetect':
      '#!/bin/sh\necho "gpiochip0 [raspberrypi-exp-gpio] (8 lines)"\necho "gpiochip4 [pinctrl-bcm2711] (58 lines)"\n',
    'bin/gpioget': `#!/bin/sh\necho ${level}\n`,
    'bin/gpioset': '#!/bin/sh\necho "$@" >> lamp\nexec sleep 60\n',
    'bin/gpiomon': `#!/bin/sh\n[ "$1" = --version ] && echo "gpiomon (libgpiod) v${version}" && exit\necho "$@" > arguments\nexec cat edges\n`,
    ...files,
  });
  execFileSync('mkfifo', [join(cwd, 'edges')]);
  const fifo = openSync(join(cwd, 'edges'), 'r+');
  onTestFinished(() => closeSync(fifo));
  let ms = 5000;
  /** Down for the first time, up for the second, and so on. */
  const hold = (...times) => {
    const lines = [...times, 1000].map((time, i) => {
      const [edge, stamp] = [i % 2 === 1 - level ? 'falling' : 'rising', (ms / 1000).toFixed(9)];
      ms += time;
      return version < '2'
        ? `event: ${edge.toUpperCase()} EDGE offset: 4 timestamp: [${stamp.padStart(18)}]\n`
        : `${stamp}\t${edge}\tgpiochip4 4\n`;
    });
    writeSync(fifo, lines.join(''));
  };
  return { cwd, hold };
}
