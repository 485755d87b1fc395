import { type DestinationStream, destination, type Logger, pino } from 'pino';
import { plain } from './errors.js';

export type Log = Logger;

const RECENT_LINES = 200;
const COLOURS: Record<string, number> = { debug: 90, info: 32, warn: 33, error: 31 };

function readable(json: string, colour: boolean): string {
  const { level, time, msg, err } = JSON.parse(json);
  const stack = err?.stack ? `${String(err.stack).split('\n').map(plain).join('\n')}\n` : '';
  const label = String(level).padEnd(5);
  return `${new Date(time).toTimeString().slice(0, 8)} ${colour ? `\x1b[${COLOURS[level] ?? 31}m${label}\x1b[0m` : label} ${plain(String(msg))}\n${stack}`;
}

const recent = new WeakMap<Log, string[]>();

/** A daemon's latest lines, oldest first, each with only its time, its level and its message. */
export function recentLines(log: Log): readonly string[] {
  return recent.get(log) ?? [];
}

/** Readable on a terminal, and a JSON object a line otherwise. */
function standardOutput(): DestinationStream {
  // A full disk or a closed pipe must not stop the printing.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  return process.stdout.isTTY
    ? { write: (line) => void process.stdout.write(readable(line, !process.env.NO_COLOR)) }
    : destination({ sync: true, maxLength: 1 << 20 }).on('error', () => {});
}

export function daemonLog(level: string, output: DestinationStream = standardOutput()): Log {
  const lines: string[] = [];
  const write = (json: string): void => {
    const line = JSON.parse(json);
    if (lines.push(`${line.time} ${line.level} ${plain(String(line.msg))}`) > RECENT_LINES) lines.shift();
    output.write(json);
  };
  const formatters = { level: (label: string): object => ({ level: label }) };
  const log = pino({ level, base: null, timestamp: pino.stdTimeFunctions.isoTime, formatters }, { write });
  recent.set(log, lines);
  return log;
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
