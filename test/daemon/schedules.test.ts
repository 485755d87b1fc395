import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { isQuiet } from '../../src/base/local-time.js';
import { runSchedules } from '../../src/daemon/schedules.js';
import { HourlyLimit } from '../../src/press/hourly-limit.js';

afterEach(() => void vi.useRealTimers());

const minutes = (count) => vi.advanceTimersByTime(count * 60_000);

/** Returns the local times that print. `slots` holds what has printed before, and gets the rest. */
function scheduled(cron, now, { slots = [], clock = { trusted: true } } = {}) {
  vi.useFakeTimers({ now: new Date(now) });
  const times = [];
  const schedule = [cron].flat().map((each) => ({ cron: each, module: 'maze' }));
  onTestFinished(
    runSchedules({ schedule, timezone: 'Europe/Berlin' }, clock, slots, async (_request, slot) => {
      slots.push(slot);
      times.push(slot.replace(/^\S+ /, ''));
    }),
  );
  return times;
}

test("a schedule prints at its time in the owner's zone, on its days only", () => {
  const slots = scheduled('30 7 * * 1-5', '2027-01-08T06:28Z');
  for (const day of ['08', '09', '10', '11']) {
    vi.setSystemTime(`2027-01-${day}T06:28Z`);
    minutes(4);
  }
  expect(slots).toEqual(['2027-01-08 07:30:00', '2027-01-11 07:30:00']);
});

test('a clock that jumps ahead at boot brings no burst, and the next time is kept', () => {
  const slots = scheduled('*/5 * * * *', '2027-01-01T00:01Z');
  vi.setSystemTime('2027-01-08T06:28Z');
  minutes(3);
  expect(slots).toEqual(['2027-01-08 07:30:00']);
});

test('a clock that is set back prints nothing twice, even after a restart with the schedule in another place', () => {
  const slots = [];
  const times = scheduled('30 7 * * *', '2027-01-08T06:29Z', { slots });
  minutes(2);
  vi.setSystemTime('2027-01-08T06:29Z');
  minutes(2);
  const afterRestart = scheduled(['0 9 * * *', '30 7 * * *'], '2027-01-08T06:29Z', { slots });
  minutes(2);
  expect([times.length, afterRestart]).toEqual([1, []]);
});

test("a schedule that takes another's place is not taken for printed, and two alike both print", () => {
  const slots = [];
  scheduled('30 7 * * *', '2027-01-08T06:29Z', { slots });
  minutes(2);
  vi.clearAllTimers();
  const times = scheduled(['30 7 * * 5', '30 7 * * 5'], '2027-01-08T06:29Z', { slots });
  minutes(2);
  expect(times).toHaveLength(2);
});

test('a clock that cannot be trusted fires no schedule, until it is set', () => {
  const clock = { trusted: false };
  const times = scheduled('* * * * *', '2027-01-08T06:29:30Z', { clock });
  minutes(2);
  clock.trusted = true;
  minutes(1);
  expect(times).toEqual(['2027-01-08 07:32:00']);
});

test.each(['30 2 * * *', '15 30 2 * * 0', '*/10 2 * * *'])(
  '%s, in the hour that summer time skips, prints once, after it',
  (cron) => {
    const times = scheduled(cron, '2027-03-28T00:58Z');
    minutes(1.9);
    expect(times).toEqual([]);
    minutes(65);
    expect(times).toEqual([expect.stringContaining('2027-03-28 02:')]);
  },
);

test('the hour that comes twice in autumn prints once, and the change in spring brings no burst', () => {
  const autumn = scheduled('30 2 * * *', '2027-10-31T00:20Z');
  minutes(80);
  expect(autumn).toEqual(['2027-10-31 02:30:00']);
  const spring = scheduled('*/15 * * * *', '2027-03-28T00:40Z');
  minutes(25);
  expect(spring).toEqual(['2027-03-28 01:45:00', '2027-03-28 03:00:00']);
});

test('quiet hours may run past midnight', () => {
  const quiet = (hours) =>
    ['18:59', '19:00', '05:59', '06:00'].map((time) =>
      isQuiet(hours, new Date(`2027-01-08T${time}Z`), 'Europe/Berlin'),
    );
  expect([quiet('20:00-7:00'), quiet('07:00-20:00')]).toEqual([
    [false, true, true, false],
    [true, false, false, true],
  ]);
});

test('the hourly limit comes back after an hour, whatever the time of day does', () => {
  vi.useFakeTimers();
  const allowance = new HourlyLimit();
  allowance.spend('scroll', 5);
  vi.setSystemTime(Date.now() + 86_400_000);
  minutes(59);
  expect(allowance.left(5)).toBe(0);
  minutes(1);
  expect(allowance.left(5)).toBe(5);
});
