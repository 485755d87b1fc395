import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { addRoute, createRouter, findRoute } from 'rou3';
import sirv from 'sirv';
import type { ErrorBody } from '../api/public.js';
import { codeOf, InputError, messageOf, phraseOf } from '../base/errors.js';
import type { Log } from '../base/log.js';
import { packagePath } from '../base/paths.js';
import { phrase } from '../base/phrase.js';
import { SettingError } from '../config/problems.js';
import { Refusal } from '../press/recorder.js';
import { type AccessPolicy, authorize, requireOwnSite } from './access.js';
import { RepeatGuard } from './repeats.js';
import { HttpError, type Route, sendJson } from './route.js';

export interface RunningServer {
  /** How this machine reaches the server. */
  url: string;
  port: number;
  close(): void;
}

const MAX_CONNECTIONS = 256;
const LAST_RESPONSE_MS = 3000;
const HEADERS = {
  'Content-Security-Policy':
    "default-src 'self'; img-src 'self' blob: data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'",
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'same-origin',
};

/** Returns undefined for an error that nothing expected. */
function kindOf(error: unknown): [status: number, reason: string] | undefined {
  if (error instanceof HttpError) return [error.status, error.reason];
  if (error instanceof Refusal) return [429, error.reason];
  return error instanceof InputError || error instanceof URIError ? [400, 'bad-request'] : undefined;
}

function sendError(request: IncomingMessage, response: ServerResponse, error: unknown, log: Log): void {
  // A client that left in mid-request is no fault of the box's.
  if (error === request.errored) return log.debug(`A client left: ${messageOf(error)}`);
  const expected = kindOf(error);
  if (!expected) log.error({ err: error }, `A request failed: ${messageOf(error)}`);
  if (response.headersSent) return void response.destroy();
  const [status, reason] = expected ?? [500, 'error'];
  const problem = error instanceof SettingError ? error.problem : undefined;
  const body: ErrorBody = { reason, message: messageOf(error), phrase: phraseOf(error), problem };
  // Reading on would take the memory that a 503 is meant to save.
  if (status === 503) response.setHeader('Connection', 'close');
  else request.resume();
  sendJson(response, status, body);
}

function listenError(error: unknown, host: string, port: number): Error {
  if (codeOf(error) === 'EADDRINUSE')
    return new Error(`Port ${port} is in use. Stop the program that has it, or choose another with --port.`);
  if (codeOf(error) === 'EACCES')
    return new Error(`Only root may use port ${port}. Choose one above 1023 with --port.`);
  return new Error(`mazebox cannot listen on ${host} (${codeOf(error) ?? messageOf(error)}). Check --host.`);
}

/** Serves the routes, and the screen's files at any other path. */
export async function serve(
  routes: readonly Route[],
  policy: AccessPolicy,
  port: number,
  log: Log,
): Promise<RunningServer> {
  const folder = packagePath('dist/screen');
  if (!existsSync(folder)) throw new Error('The screen has not been built. Run "npm run build".');
  const screen = sirv(folder, {
    etag: true,
    setHeaders: (response) => response.setHeader('Cache-Control', 'no-cache'),
  });
  const repeats = new RepeatGuard();
  const router = createRouter<Route>();
  for (const route of routes) addRoute(router, route[0], route[1], route);

  const handle = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    requireOwnSite(request, policy);
    const [path, query] = (request.url ?? '/').split('?');
    const method = request.method === 'HEAD' ? 'GET' : request.method;
    const match = findRoute(router, method, path);
    const [, , caller = 'anyone', handler] = match?.data ?? [];
    await authorize(request, policy, caller);
    if (handler) {
      const params = Object.fromEntries(
        Object.entries(match?.params ?? {}).map(([name, text]) => [name, decodeURIComponent(text)]),
      );
      const call = (): unknown => handler({ request, response, params, query: new URLSearchParams(query) });
      const body = await (caller === 'owner' && method !== 'GET' ? repeats.run(request, call) : call());
      if (!response.headersSent) sendJson(response, response.statusCode, body ?? {});
      return;
    }
    const allowed = ['GET', 'POST', 'PATCH'].filter((each) => findRoute(router, each, path));
    if (allowed.length > 0 || method !== 'GET')
      throw new HttpError(
        405,
        'method',
        phrase('This address takes {choices}.', { choices: allowed.join(', ') || 'GET' }),
      );
    screen(request, response, () =>
      sendJson(response, 404, { reason: 'not-found', message: 'There is no such page.' }),
    );
  };
  const server = createServer(
    { requestTimeout: 120_000, headersTimeout: 10_000, connectionsCheckingInterval: 5000 },
    (request, response) =>
      void handle(request, response).catch((error: unknown) => sendError(request, response, error, log)),
  );
  server.maxConnections = MAX_CONNECTIONS;
  await once(server.listen(port, policy.host), 'listening').catch((error: unknown) => {
    throw listenError(error, policy.host, port);
  });

  const bound = server.address() as AddressInfo;
  const address = ['0.0.0.0', '::'].includes(bound.address) ? '127.0.0.1' : bound.address;
  return {
    url: `http://${address.includes(':') ? `[${address}]` : address}:${bound.port}`,
    port: bound.port,
    close(): void {
      // close() frees the port at once. Connections stay open, as the save that caused this may not have responded yet.
      server.close();
      setTimeout(() => server.closeAllConnections(), LAST_RESPONSE_MS).unref();
    },
  };
}
