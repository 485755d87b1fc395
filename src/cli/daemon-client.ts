import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { UsageError } from '../base/errors.js';

/** The timeout for a query. Printing has none, which is why this does not use fetch with its built-in limit. */
const QUESTION_MS = 30_000;

/** Asks a route of the running daemon, with a POST if there is a body. */
export async function askDaemon<Answer>(url: string, route: string, body?: object, headers = {}): Promise<Answer> {
  const how = body ? { method: 'POST', headers } : { signal: AbortSignal.timeout(QUESTION_MS) };
  const [status, answer] = await once(
    request(`${url}/api/${route}`, { ...how, agent: false }).end(JSON.stringify(body)),
    'response',
  )
    .then(
      async ([response]: IncomingMessage[]) => [response.statusCode, (await json(response)) as Answer & Error] as const,
    )
    .catch(() => {
      throw new Error('The mazebox daemon stopped answering. "mazebox doctor" can tell why.');
    });
  if (status === 200) return answer;
  if (status === 401)
    throw new Error('The daemon holds the printer, and needs its token. Run this with sudo, or set MAZEBOX_TOKEN.');
  throw new (status === 400 || status === 413 ? UsageError : Error)(answer.message);
}
