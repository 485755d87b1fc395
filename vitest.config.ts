import { defineConfig } from 'vitest/config';

const project = (name: string, include: string[], minutes: number, more: object = {}): object => ({
  test: {
    name,
    include,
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
    maxWorkers: 2,
    projects: [
      project('main', ['test/**/*.test.ts'], 3, { exclude: ['test/pi/**', 'test/package/**'] }),
      project('package', ['test/package/*.test.ts'], 10),
      project('pi', ['test/pi/*.test.ts'], 25, { globalSetup: ['test/pi/image.ts'] }),
    ],
  },
});
