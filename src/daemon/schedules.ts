import { createHash } from 'node:crypto';
import { createTask } from 'node-cron';
import type { PressRequest } from '../api/public.js';
import type { Clock } from '../base/clock.js';
import { localTime } from '../base/local-time.js';
import type { Config } from '../config/schema.js';

const TICK_MS = 500;
/** A tick this late is only a busy moment. A longer gap is a jump of the clock, and the times in it are skipped. */
const MAX_CATCH_UP_SECONDS = 30;
const REMEMBERED_SLOTS = 5000;

/** A name for each schedule, which does not depend on its place in the list. */
function namesOf(schedule: Config['schedule']): string[] {
  const texts = schedule.map((entry) => JSON.stringify(Object.entries(entry).sort(([a], [b]) => (a < b ? -1 : 1))));
  return texts.map((text, i) => {
    const twinsBefore = texts.slice(0, i).filter((other) => other === text).length;
    return createHash('sha256').update(`${twinsBefore}${text}`).digest('hex').slice(0, 6);
  });
}

/**
 * The local times that these seconds cover, the latest first, each as a Date whose UTC fields hold it. `skipped` are the
 * minutes that summer time has left out among them.
 */
function localTimes(now: number, count: number, timezone: string | undefined): Record<'passed' | 'skipped', Date[]> {
  const local = (second: number): number => Date.parse(`${localTime(new Date(second * 1000), timezone)}Z`);
  const passed: Date[] = [];
  const skipped: Date[] = [];
  for (let second = now; second > now - count; second--) {
    const time = local(second);
    const before = local(second - 1);
    passed.push(new Date(time));
    for (let minute = time - 60_000; minute > before; minute -= 60_000) skipped.push(new Date(minute));
  }
  return { passed, skipped };
}

/**
 * Runs the schedules while the clock can be trusted, and returns a function that stops them. node-cron parses and matches
 * the expressions, but its timers are not used, as they do not notice the clock being set. A slot is a schedule and a
 * local time, and fires once even if the clock goes back. `done` are the slots that fired before a restart. `behind` says
 * that the schedule's last print has not ended.
 */
export function runSchedules(
  { schedule, timezone }: Pick<Config, 'schedule' | 'timezone'>,
  clock: Pick<Clock, 'trusted'>,
  done: Iterable<string>,
  print: (request: PressRequest, slot: string, behind: boolean) => Promise<void>,
): () => void {
  const slots = new Set(done);
  const names = namesOf(schedule);
  const entries = schedule.map(({ cron, ...request }, i) => {
    const [bySecond, byMinute] = [cron, cron.trim().split(/\s+/).slice(-5).join(' ')].map((expression) =>
      createTask(expression, () => {}, { timezone: 'UTC' }),
    );
    return { name: names[i], request, bySecond, byMinute, printing: 0 };
  });
  let last = Math.floor(Date.now() / 1000) - 1;
  const tick = (): void => {
    const now = Math.floor(Date.now() / 1000);
    const { passed, skipped } = localTimes(now, now - last > MAX_CATCH_UP_SECONDS ? 1 : now - last, timezone);
    last = now;
    for (const entry of clock.trusted ? entries : []) {
      const due =
        passed.find((time) => entry.bySecond.match(time)) ?? skipped.find((time) => entry.byMinute.match(time));
      const slot = due && `${entry.name} ${due.toISOString().slice(0, 19).replace('T', ' ')}`;
      if (!slot || slots.has(slot)) continue;
      slots.add(slot);
      if (slots.size > REMEMBERED_SLOTS) slots.delete(slots.values().next().value ?? '');
      void print(entry.request, slot, entry.printing++ > 0).finally(() => entry.printing--);
    }
  };
  const timer = entries.length > 0 ? setInterval(tick, TICK_MS) : undefined;
  return () => {
    clearInterval(timer);
    for (const { bySecond, byMinute } of entries) void [bySecond.destroy(), byMinute.destroy()];
  };
}
