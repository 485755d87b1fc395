import { locale, t } from '../../base/i18n.js';

/** From Monday. */
export const DAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

/** Some days of the week, at one time such as "07:30". */
export interface Weekly {
  days: number[];
  time: string;
}

/** In cron's numbers, where Sunday is 0 or 7. */
function dayNumber(text: string): number {
  return /^\d$/.test(text)
    ? Number(text)
    : DAYS.findIndex((day) => day.slice(0, 3).toLowerCase() === text) + 1 || Number.NaN;
}

/** Returns undefined for an expression that a Weekly cannot represent. */
export function readWeekly(cron: string): Weekly | undefined {
  const [, minute, hour, list] = /^(\d+) +(\d+) +\* +\* +([\w,*-]+)$/.exec(cron.trim().toLowerCase()) ?? [];
  if (!list) return undefined;
  const spans = list
    .replace('*', '1-7')
    .split(',')
    .map((span) => span.split('-').map(dayNumber));
  if (spans.some(([from, to = from]) => !(from <= to))) return undefined;
  const has = (number: number): boolean => spans.some(([from, to = from]) => number >= from && number <= to);
  const days = [...DAYS.keys()].filter((day) => has(day + 1) || has((day + 1) % 7));
  return { days, time: `${hour.padStart(2, '0')}:${minute.padStart(2, '0')}` };
}

export function cronOf({ days, time }: Weekly): string {
  const [hour, minute] = time.split(':').map(Number);
  return `${minute} ${hour} * * ${days.length === 7 ? '*' : days.map((day) => (day + 1) % 7).join(',')}`;
}

/** 1 January 2024 was a Monday. */
export function dayName(day: number, weekday: 'long' | 'short'): string {
  return new Date(2024, 0, 1 + day).toLocaleDateString(locale(), { weekday });
}

export function weeklyInWords({ days, time }: Weekly): string {
  const names: Record<string, string> = { '0123456': t('Every day'), '01234': t('Weekdays'), '56': t('Weekends') };
  const list = new Intl.ListFormat(locale()).format(days.map((day) => dayName(day, 'long')));
  return t('{days} at {time}', { days: names[days.join('')] ?? list, time: time.replace(/^0/, '') });
}
