import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const SOAK = 'test/daemon/soak.test.ts';
const SCREEN = 'test/screen/*.test.ts';
const TOUR = 'test/screen/tour.test.ts';
/** These replace a module with a mock, which must not reach other files. */
const MOCKING = ['test/printer/interrupted.test.ts', 'test/network/wifi.test.ts'];

/** Started last, this file would run alone for two minutes. */
const SLOWEST = 'test/screen/layout.test.ts';

class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (moduleId.endsWith(SLOWEST) ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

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
    // Files share their imports, and with them the renderers' threads.
    isolate: false,
    ...more,
  },
});

export default defineConfig({
  test: {
    // Most tests spend much of their time waiting for a printer or a browser.
    maxWorkers: 3,
    sequence: { sequencer: SlowestFirst },
    projects: [
      project('main', ['test/**/*.test.ts'], 3, {
        exclude: ['test/pi/**', 'test/package/**', SCREEN, SOAK, ...MOCKING],
      }),
      project('mocking', MOCKING, 3, { isolate: true }),
      project('tour', [TOUR], 3),
      project('screen', [SCREEN], 3, { exclude: [TOUR], env: { PSEUDO_LANGUAGE: 'on' } }),
      // It runs alone, after the others: its printers must answer as promptly as real ones.
      project('soak', [SOAK], 3, { sequence: { groupOrder: 1 }, fileParallelism: false }),
      project('package', ['test/package/*.test.ts'], 10, { fileParallelism: false }),
      project('pi', ['test/pi/*.test.ts'], 45, { fileParallelism: false }),
    ],
  },
});
