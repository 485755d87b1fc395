import { plain } from '../base/errors.js';

/** Reports on standard error once a job has proved long: in place on a terminal, and now and then otherwise. */
export function progress(): { show(words: string): void; clear(): void } {
  const { isTTY } = process.stderr;
  let next = performance.now() + 1000;
  return {
    show(words: string): void {
      if (performance.now() < next) return;
      next = performance.now() + (isTTY ? 200 : 3000);
      process.stderr.write(isTTY ? `\r\x1b[K${plain(words)}` : `${plain(words)}\n`);
    },
    clear: () => void (isTTY && process.stderr.write('\r\x1b[K')),
  };
}
