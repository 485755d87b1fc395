import { createTask } from 'node-cron';
import type { PressRequest } from '../api/public.js';
import { localTime } from '../base/local-time.js';
import type { Config } from '../config/schema.js';

const TICK_MS = 500;
/** A tick this late is only a busy moment. A longer gap is a jump of the clock, and the times in it are skipped. */
const MAX_CATCH_UP_SECONDS = 30;
const REMEMBERED_SLOTS = 5000;

/**
 * Runs the schedules, and returns a function that stops them. node-cron parses and matches the expressions, but its
 * timers are not used, as they do not notice the clock being set. A slot is a schedule and a local time, and fires once
 * even if the clock goes back. `done` are the slots that fired before a restart. `behind` says that the schedule's last
 * print has not ended.
 */
export function runSchedules(
  { schedule, timezone }: Pick<Config, 'schedule' | 'timezone'>,
  done: Iterable<string>,
  print: (request: PressRequest, slot: string, behind: boolean) => Promise<void>,
): () => void {
  const slots = new Set(done);
  const entries = schedule.map(({ cron, ...request }) => ({
    request,
    task: createTask(cron, () => {}, { timezone }),
    printing: 0,
  }));
  let last = Math.floor(Date.now() / 1000) - 1;
  const tick = (): void => {
    const now = Math.floor(Date.now() / 1000);
    const dates = Array.from(
      { length: now - last > MAX_CATCH_UP_SECONDS ? 1 : Math.max(0, now - last) },
      (_, ago) => new Date((now - ago) * 1000),
    );
    last = now;
    for (const [i, entry] of entries.entries()) {
      const due = dates.find((date) => entry.task.match(date));
      const slot = due && `${i + 1} ${localTime(due, timezone)}`;
      if (!slot || slots.has(slot)) continue;
      slots.add(slot);
      if (slots.size > REMEMBERED_SLOTS) slots.delete(slots.values().next().value ?? '');
      void print(entry.request, slot, entry.printing++ > 0).finally(() => entry.printing--);
    }
  };
  const timer = entries.length > 0 ? setInterval(tick, TICK_MS) : undefined;
  return () => {
    clearInterval(timer);
    for (const { task } of entries) void task.destroy();
  };
}
