import { promisify } from 'node:util';
import { type InputError, quote, SetupFault, UsageError } from '../../base/errors.js';
import { phrase } from '../../base/phrase.js';
import type { Profile } from '../profiles.js';
import { deviceFault } from './device.js';
import type { Endpoint, Link, LinkKind, Listener } from './link.js';

async function open(path: string, baudRate: number, rtscts: boolean, listener: Listener): Promise<Link> {
  const { SerialPort } = await import('serialport').catch(() => {
    throw new SetupFault(
      phrase('A serial printer needs the optional package serialport. Install mazebox again without --omit=optional.'),
      'npm install --include=optional    (in the mazebox folder)',
    );
  });
  const port = new SerialPort({ path, baudRate, rtscts, autoOpen: false });
  await promisify(port.open.bind(port))().catch((error: unknown) => {
    throw deviceFault(path, error, 'dialout');
  });
  port
    .on('data', listener.data)
    .on('error', listener.closed)
    .on('close', () => listener.closed(new Error(`${path} went away`)));
  const close = (): Promise<void> => new Promise((resolve) => port.close(() => resolve()));
  return {
    write: (bytes) =>
      new Promise((resolve, reject) => port.write(Buffer.from(bytes), (error) => (error ? reject(error) : resolve()))),
    finish: () => promisify(port.drain.bind(port))().then(close),
    // Without the flush, closing waits for bytes that a stopped printer will not take.
    destroy: () => (port.isOpen ? new Promise((flushed) => port.flush(flushed)).then(close) : undefined),
  };
}

/** What a serial URI says, unchecked. Null for a URI of another kind. */
export function serialLine(uri: string): { path: string; baud?: number; flow: string; rest: object } | null {
  // Opened as a plain device, a serial port would keep whatever speed it had, and change line feeds in the image.
  if (!/^(serial:|\/dev\/(serial|tty[A-Z]|rfcomm))/.test(uri)) return null;
  const [path, query] = uri.replace(/^serial:(\/\/(?=\/))?/, '').split('?');
  const { baud, flow = 'none', ...rest } = Object.fromEntries(new URLSearchParams(query));
  return { path, baud: baud === undefined ? undefined : Number(baud), flow, rest };
}

function endpoint(uri: string, profile: Profile): Endpoint | null {
  const line = serialLine(uri);
  if (!line) return null;
  const { path, baud = profile.baud, flow, rest } = line;
  const refuse = (why: string): InputError =>
    new UsageError(
      `${quote(uri)} ${why}. Write it as serial:/dev/serial0?baud=19200, with &flow=rtscts if that is wired.`,
    );
  if (!path) throw refuse('names no device');
  if (!Number.isInteger(baud) || baud < 300) throw refuse('has a baud rate that is not a whole number from 300');
  if (flow !== 'none' && flow !== 'rtscts') throw refuse('has an unknown kind of flow control');
  for (const key of Object.keys(rest)) throw refuse(`has the unknown setting ${quote(key)}`);
  return { baud, open: (listener) => open(path, baud, flow === 'rtscts', listener) };
}

export const serial: LinkKind = { example: 'serial:/dev/serial0?baud=19200', endpoint };
