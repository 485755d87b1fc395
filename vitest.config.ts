import { defineConfig } from 'vitest/config';

const SOAK = 'test/daemon/soak.test.ts';

const project = (name: string, include: string[], minutes: number, more: object = {}): object => ({
  test: {
    name,
    include,
    tags: [
      { name: 'long', description: 'A sweep over many cases, which "npm run test:long" runs.', timeout: 600_000 },
      { name: 'drawings', description: 'It reads drawn mazes. CI leaves out the long ones.' },
    ],
    setupFiles: ['test/support/setup.ts'],
    // These only stop a hang. No test measures speed.
    testTimeout: minutes * 60_000,
    hookTimeout: minutes * 60_000,
    expect: { poll: { timeout: minutes * 10_000, interval: 25 } },
    fileParallelism: name === 'main',
    ...more,
  },
});

export default defineConfig({
  test: {
    // Most tests spend much of their time waiting for a printer or a browser.
    maxWorkers: 3,
    projects: [
      project('main', ['test/**/*.test.ts'], 3, { exclude: ['test/pi/**', 'test/package/**', SOAK] }),
      // It runs alone, after the others: its printers must answer as promptly as real ones.
      project('soak', [SOAK], 3, { sequence: { groupOrder: 1 } }),
      project('package', ['test/package/*.test.ts'], 10),
      project('pi', ['test/pi/*.test.ts'], 45),
    ],
  },
});
