import { createTask } from 'node-cron';
import type { PressRequest } from '../server/api.js';
import type { Config } from './config/schema.js';
import { localTime } from './local-time.js';

const TICK_MS = 500;
/** A tick this late is only a busy moment. A longer gap is a jump of the clock, and what lay in it is let go. */
const MAX_CATCH_UP_SECONDS = 30;
const REMEMBERED_SLOTS = 5000;

/**
 * Runs the schedules, and gives the way to stop them. node-cron reads and matches the expressions, but its own timers
 * do not notice when the clock is set. A slot is a schedule and a time on the owner's clock; each comes up once, even
 * if the clock goes back. `done` are the slots of earlier runs.
 */
export function runSchedules(
  { schedule, timezone }: Pick<Config, 'schedule' | 'timezone'>,
  done: Iterable<string>,
  print: (request: PressRequest, slot: string) => void,
): () => void {
  const slots = new Set(done);
  const entries = schedule.map(({ cron, ...request }) => ({ request, task: createTask(cron, () => {}, { timezone }) }));
  let last = Math.floor(Date.now() / 1000);
  const tick = (): void => {
    const now = Math.floor(Date.now() / 1000);
    const dates = Array.from(
      { length: now - last > MAX_CATCH_UP_SECONDS ? 1 : Math.max(0, now - last) },
      (_, ago) => new Date((now - ago) * 1000),
    );
    last = now;
    for (const [i, { request, task }] of entries.entries()) {
      const due = dates.find((date) => task.match(date));
      const slot = due && `${i + 1} ${localTime(due, timezone)}`;
      if (!slot || slots.has(slot)) continue;
      slots.add(slot);
      if (slots.size > REMEMBERED_SLOTS) slots.delete(slots.values().next().value ?? '');
      print(request, slot);
    }
  };
  const timer = entries.length > 0 ? setInterval(tick, TICK_MS) : undefined;
  return () => {
    clearInterval(timer);
    for (const { task } of entries) void task.destroy();
  };
}
