import { channel } from 'node:diagnostics_channel';
import { messageOf } from './errors.js';

// For parts that have no logger of their own, such as a printer's link or a D-Bus connection.

const ignored = channel('mazebox.ignored-error');

/** Returns a `catch` handler for a step whose failure stops nothing. The daemon logs it. */
export function logFailure(step: string, level: 'debug' | 'warn' = 'debug'): (error: unknown) => undefined {
  return (error) => void ignored.publish({ level, message: `${step} failed: ${messageOf(error)}` });
}

/** Returns a function that stops listening. */
export function onIgnoredError(log: (level: 'debug' | 'warn', message: string) => void): () => void {
  const listener = (event: unknown): void => {
    const { level, message } = event as { level: 'debug' | 'warn'; message: string };
    log(level, message);
  };
  ignored.subscribe(listener);
  return () => void ignored.unsubscribe(listener);
}
