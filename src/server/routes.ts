import type { IncomingMessage, ServerResponse } from 'node:http';
import { readBody } from './body.js';
import type { Box } from './box.js';
import type { EventStreams } from './event-streams.js';
import { HttpError } from './guard.js';
import { listMazes, readListedMaze } from './owner-mazes.js';

interface Call {
  box: Box;
  streams: EventStreams;
  request: IncomingMessage;
  response: ServerResponse;
  /** The part of the path that the route's pattern captured. */
  name: string;
  query: URLSearchParams;
}

type Route = [method: 'GET' | 'POST', path: RegExp, answer: (call: Call) => void | Promise<void>];

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response
    .writeHead(status, { 'Content-Type': 'application/json; charset=utf-8', 'Cache-Control': 'no-store' })
    .end(JSON.stringify(body));
}

function found<Thing>(thing: Thing | undefined): Thing {
  if (thing === undefined) throw new HttpError(404, 'not-found', 'There is no such thing, or it is no longer kept.');
  return thing;
}

function sendBytes(response: ServerResponse, type: string, bytes: Uint8Array | undefined): void {
  response.writeHead(200, { 'Content-Type': type, 'Content-Length': found(bytes).length }).end(bytes);
}

const FILE = 'application/octet-stream';

export const ROUTES: readonly Route[] = [
  [
    'POST',
    /^\/api\/press$/,
    async ({ box, request, response }) => sendJson(response, 202, await box.press(await readBody(request))),
  ],
  ['GET', /^\/api\/status$/, ({ box, response }) => sendJson(response, 200, box.status())],
  ['GET', /^\/api\/events$/, ({ streams, response }) => streams.add(response)],
  [
    'GET',
    /^\/api\/receipts$/,
    ({ box, query, response }) =>
      sendJson(response, 200, box.receipts().slice(0, Number(query.get('limit')) || undefined)),
  ],
  ['GET', /^\/api\/receipts\/(\w+)$/, ({ box, name, response }) => sendJson(response, 200, found(box.receipt(name)))],
  [
    'GET',
    /^\/api\/receipts\/(\w+)\.png$/,
    async ({ box, name, response }) => sendBytes(response, 'image/png', await box.picture(name)),
  ],
  [
    'GET',
    /^\/api\/receipts\/(\w+)\/maze$/,
    async ({ box, name, response }) => sendBytes(response, FILE, await box.mazeFile(name)),
  ],
  ['GET', /^\/api\/mazes$/, async ({ box, response }) => sendJson(response, 200, await listMazes(box.mazesFolder()))],
  [
    'GET',
    /^\/api\/mazes\/([^/]+)$/,
    async ({ box, name, response }) => sendBytes(response, FILE, await readListedMaze(box.mazesFolder(), name)),
  ],
];
