import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, Fault, InputError, messageOf, quote } from '../../base/errors.js';
import { phrase, withTechnical } from '../../base/phrase.js';
import type { Endpoint, Link, LinkKind, Listener } from './link.js';

const CONNECT_MS = 3000;
const GOODBYE_MS = 500;
/** A printer that serves one connection at a time may refuse the next while it closes the last. */
const REFUSED_MS = 150;

async function open(host: string, port: number, listener: Listener, again = true): Promise<Link> {
  const socket = connect({ host, port, noDelay: true, keepAlive: true, keepAliveInitialDelay: 5000 });
  try {
    await once(socket, 'connect', { signal: AbortSignal.timeout(CONNECT_MS) });
  } catch (error) {
    socket.on('error', () => {}).destroy();
    if (again && codeOf(error) === 'ECONNREFUSED')
      return sleep(REFUSED_MS).then(() => open(host, port, listener, false));
    const cause = codeOf(error) === 'ABORT_ERR' ? 'no answer' : (codeOf(error) ?? messageOf(error));
    const address = `${host}:${port}`;
    const plain = phrase('The printer at {address} cannot be reached. Check its power, its cable and its address.', {
      address,
    });
    throw new Fault(
      withTechnical(
        plain,
        `The printer at ${address} cannot be reached (${cause}). Check its power, its cable and its address.`,
      ),
    );
  }
  socket
    .on('data', listener.data)
    .on('error', listener.closed)
    .on('close', () => listener.closed());
  return {
    write: (bytes) =>
      new Promise((resolve, reject) => socket.write(bytes, (error) => (error ? reject(error) : resolve()))),
    async finish(): Promise<void> {
      // The system keeps sending after a close, but resets the connection if data then arrives. So wait a little for
      // the printer to close its end.
      await once(socket.end(), 'close', { signal: AbortSignal.timeout(GOODBYE_MS) }).catch(() => socket.destroy());
    },
    destroy: () => void (socket.writable ? socket.resetAndDestroy() : socket.destroy()),
  };
}

function endpoint(uri: string): Endpoint | null {
  if (!uri.startsWith('tcp:')) return null;
  const url = URL.canParse(uri) ? new URL(uri) : null;
  if (!url?.hostname || url.port === '0')
    throw new InputError(
      phrase("{uri} is not a network printer's address. Write it as tcp://HOST:9100.", { uri: quote(uri) }),
    );
  return {
    shared: true,
    open: (listener) => open(url.hostname.replace(/^\[|\]$/g, ''), Number(url.port || 9100), listener),
  };
}

export const tcp: LinkKind = { example: 'tcp://HOST:9100', endpoint };
