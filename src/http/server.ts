import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { codeOf, InputError, messageOf } from '../base/errors.js';
import { packagePath } from '../base/paths.js';
import type { Box } from '../daemon/box.js';
import { Refusal } from '../press/recorder.js';
import type { Desk } from '../settings/owner-page.js';
import { type Access, admit, HttpError, isLocal, requireLeave } from './access.js';
import { EventStreams } from './event-streams.js';
import { OWNER_ROUTES } from './owner-routes.js';
import { ROUTES } from './public-routes.js';
import { sendJson } from './route.js';

export interface Serving {
  /** How this machine reaches the server. */
  url: string;
  port: number;
  close(): void;
  /** Ends other devices' event streams, so that they are admitted anew. */
  dropStrangers(): void;
}

const MAX_CONNECTIONS = 256;
const LAST_ANSWER_MS = 3000;
const HEADERS = {
  'Content-Security-Policy':
    "default-src 'self'; img-src 'self' blob: data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'",
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'same-origin',
};

function sendError(response: ServerResponse, error: unknown, report: (error: unknown) => void): void {
  const message = messageOf(error);
  if (response.headersSent) response.destroy();
  else if (error instanceof HttpError) sendJson(response, error.status, { reason: error.reason, message });
  else if (error instanceof Refusal) sendJson(response, 429, { reason: error.reason, message });
  else if (error instanceof InputError || error instanceof URIError)
    sendJson(response, 400, { reason: 'bad-request', message });
  else {
    report(error);
    sendJson(response, 500, { reason: 'error', message });
  }
}

function listenFault(error: unknown, host: string, port: number): Error {
  if (codeOf(error) === 'EADDRINUSE')
    return new Error(`Port ${port} is in use. Stop the program that has it, or choose another with --port.`);
  if (codeOf(error) === 'EACCES')
    return new Error(`Only root may use port ${port}. Choose one above 1023 with --port.`);
  return new Error(`mazebox cannot listen on ${host} (${codeOf(error) ?? messageOf(error)}). Check --host.`);
}

export async function serve(
  box: Box,
  desk: Desk,
  access: Access,
  port: number,
  report: (error: unknown) => void,
): Promise<Serving> {
  const folder = packagePath('dist/screen');
  if (!existsSync(folder)) throw new Error('The screen has not been built. Run "npm run build".');
  const screen = sirv(folder, {
    etag: true,
    setHeaders: (response) => response.setHeader('Cache-Control', 'no-cache'),
  });
  const streams = new EventStreams(box);

  const handle = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    admit(request, access);
    const [path, query] = (request.url ?? '/').split('?');
    const method = request.method === 'HEAD' ? 'GET' : request.method;
    const routes = [...ROUTES, ...OWNER_ROUTES].filter((route) => route[1].test(path));
    requireLeave(request, access, routes.length > 0 ? !ROUTES.includes(routes[0]) : method === 'GET');
    const allowed: string[] = routes.length > 0 ? routes.map(([each]) => each) : ['GET'];
    if (!allowed.includes(String(method)))
      throw new HttpError(405, 'method', `This address takes ${allowed.join(' or ')}.`);
    const [, pattern, answer] = routes.find(([each]) => each === method) ?? [];
    if (!answer)
      return screen(request, response, () =>
        sendJson(response, 404, { reason: 'not-found', message: 'There is no such page.' }),
      );
    const name = decodeURIComponent(pattern?.exec(path)?.[1] ?? '');
    await answer({ box, desk, access, streams, request, response, name, query: new URLSearchParams(query) });
  };
  const server = createServer(
    { requestTimeout: 30_000, headersTimeout: 10_000, connectionsCheckingInterval: 5000 },
    (request, response) => {
      handle(request, response).catch((error: unknown) => {
        // A client that left in mid-request is no fault of the box's.
        if (error === request.errored) return;
        // Reading on would take the memory that the refusal is meant to save.
        if (error instanceof HttpError && error.status === 503) response.setHeader('Connection', 'close');
        else request.resume();
        sendError(response, error, report);
      });
    },
  );
  server.maxConnections = MAX_CONNECTIONS;
  await once(server.listen(port, access.host), 'listening').catch((error: unknown) => {
    streams.close();
    throw listenFault(error, access.host, port);
  });

  const bound = server.address() as AddressInfo;
  const address = ['0.0.0.0', '::'].includes(bound.address) ? '127.0.0.1' : bound.address;
  return {
    url: `http://${address.includes(':') ? `[${address}]` : address}:${bound.port}`,
    port: bound.port,
    close(): void {
      streams.close();
      // The port is free at once. The save that brought this on may still have its answer to send.
      server.close();
      setTimeout(() => server.closeAllConnections(), LAST_ANSWER_MS).unref();
    },
    dropStrangers: () => streams.dropIf((request) => !isLocal(request)),
  };
}
