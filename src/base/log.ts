import { destination, type Logger, pino } from 'pino';
import { plain } from './errors.js';

export type Log = Logger;

const COLOURS: Record<string, number> = { debug: 90, info: 32, warn: 33, error: 31 };

function readable(json: string, colour: boolean): string {
  const { level, time, msg, err } = JSON.parse(json);
  const stack = err?.stack ? `${String(err.stack).split('\n').map(plain).join('\n')}\n` : '';
  const label = String(level).padEnd(5);
  return `${new Date(time).toTimeString().slice(0, 8)} ${colour ? `\x1b[${COLOURS[level] ?? 31}m${label}\x1b[0m` : label} ${plain(String(msg))}\n${stack}`;
}

/** Readable on a terminal, and a JSON object a line otherwise. */
export function daemonLog(level: string): Log {
  const options = {
    level,
    base: null,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label: string): object => ({ level: label }) },
  };
  // A full disk or a closed pipe must not stop the printing.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  if (process.stdout.isTTY)
    return pino(options, { write: (line) => void process.stdout.write(readable(line, !process.env.NO_COLOR)) });
  return pino(
    options,
    destination({ sync: true, maxLength: 1 << 20 }).on('error', () => {}),
  );
}

/** For a one-off command: only warnings, as sentences on standard error. A module's failure reaches it in the receipt. */
export function commandLog(): Log {
  return pino(
    { level: 'warn' },
    {
      write(line): void {
        const { msg, module } = JSON.parse(line);
        if (!module) console.error(plain(String(msg)));
      },
    },
  );
}
