import { execFileSync } from 'node:child_process';
import { closeSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { folderWith } from './mazebox.js';

/**
 * A folder whose bin/ has stand-ins for libgpiod's tools, with a button on GPIO 4 of a Pi 4, and lines on the pins of
 * `more`, at the levels that it gives. The real tools of both versions are tested on the virtual Pi.
 */
export function folderWithButton(version, files = {}, level = 1, more = {}) {
  const levels = { 4: level, ...more };
  const cwd = folderWith({
    'bin/gpiodetect':
      '#!/bin/sh\necho "gpiochip0 [raspberrypi-exp-gpio] (8 lines)"\necho "gpiochip4 [pinctrl-bcm2711] (58 lines)"\n',
    'bin/gpioget': '#!/bin/sh\nfor pin; do :; done\ncat level$pin\n',
    'bin/gpioset': '#!/bin/sh\necho "$@" >> lamp\nexec sleep 60\n',
    'bin/gpiomon': `#!/bin/sh\n[ "$1" = --version ] && echo "gpiomon (libgpiod) v${version}" && exit\necho "$@" > arguments\nfor pin; do :; done\nexec cat edges$pin\n`,
    ...Object.fromEntries(Object.entries(levels).map(([pin, each]) => [`level${pin}`, `${each}\n`])),
    ...files,
  });
  const fifos = {};
  for (const pin of Object.keys(levels)) {
    execFileSync('mkfifo', [join(cwd, `edges${pin}`)]);
    fifos[pin] = openSync(join(cwd, `edges${pin}`), 'r+');
    onTestFinished(() => closeSync(fifos[pin]));
  }
  let ms = 5000;
  /** Changes a line's level, and again after each of some times. */
  const flip = (pin, ...times) => {
    const lines = [...times, 1000].map((time) => {
      levels[pin] = 1 - levels[pin];
      const edge = levels[pin] ? 'rising' : 'falling';
      const stamp = (ms / 1000).toFixed(9);
      ms += time;
      return version < '2'
        ? `event: ${edge.toUpperCase()} EDGE offset: ${pin} timestamp: [${stamp.padStart(18)}]\n`
        : `${stamp}\t${edge}\tgpiochip4 ${pin}\n`;
    });
    writeSync(fifos[pin], lines.join(''));
  };
  return { cwd, flip, hold: (...times) => flip(4, ...times) };
}
