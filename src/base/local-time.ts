const formats = new Map<string | undefined, Intl.DateTimeFormat>();

/** The time on the owner's clock, as `YYYY-MM-DD HH:MM:SS`. */
export function localTime(date: Date, timeZone: string | undefined): string {
  if (!timeZone)
    return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 19).replace('T', ' ');
  // Swedish dates are written in just this form.
  const format =
    formats.get(timeZone) ?? new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'medium' });
  formats.set(timeZone, format);
  return format.format(date);
}

export function today(timeZone: string | undefined): string {
  return localTime(new Date(), timeZone).slice(0, 10);
}

/** `hours` is like "20:00-07:00", and `time` is as `localTime` gives it. */
export function isQuietAt(hours: string | undefined, time: string): boolean {
  if (!hours) return false;
  const [from, until] = hours.split(/[-–]/).map((end) => end.trim().padStart(5, '0'));
  const now = time.slice(11, 16);
  return from <= until ? now >= from && now < until : now >= from || now < until;
}

export function isQuiet(hours: string | undefined, date: Date, timeZone: string | undefined): boolean {
  return hours !== undefined && isQuietAt(hours, localTime(date, timeZone));
}

export function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

/** Whether two zones show the same time all through the coming year, as Paris and Berlin do. */
export function keepSameTime(zone: string, other: string): boolean {
  const weeks = Array.from({ length: 53 }, (_, week) => new Date(Date.now() + week * 7 * 86_400_000));
  return weeks.every((date) => localTime(date, zone) === localTime(date, other));
}

export function deviceTimeZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}
