import { createTask } from 'node-cron';
import type { Problem } from '../api/problem.js';
import { localTime } from '../base/local-time.js';
import type { Config } from './schema.js';

/** The next times of each schedule, on the owner's clock. */
export function nextTimes({ schedule, timezone }: Pick<Config, 'schedule' | 'timezone'>): string[][] {
  return schedule.map(({ cron }) => {
    const task = createTask(cron, () => {}, { timezone });
    try {
      return task.getNextRuns(3).map((date) => localTime(date, timezone));
    } catch {
      // A day that never comes, such as 30 February.
      return [];
    } finally {
      void task.destroy();
    }
  });
}

/** In crontab(5), a day of the month and a weekday mean either. Here they mean both. */
export function scheduleWarnings({ schedule }: Pick<Config, 'schedule'>): Problem[] {
  return schedule.flatMap(({ cron }, i): Problem[] => {
    const [day, , weekday] = cron.trim().split(/\s+/).slice(-3);
    const hasBoth = weekday && ![day, weekday].some((field) => /^[*?]/.test(field));
    return hasBoth ? [{ reason: 'day-and-weekday', key: ['schedule', i], values: {} }] : [];
  });
}
