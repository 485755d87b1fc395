import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** In order of preference. The headless shell takes 40% less processor time than the whole browser. */
const PROGRAMS = ['chromium-headless-shell', 'chromium', 'chromium-browser'];

/**
 * The system's Chromium, for the tests, the benchmark and the manual's pictures. Without one, Playwright uses its own.
 * @returns {string | undefined}
 */
export function chromiumPath() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return PROGRAMS.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}
