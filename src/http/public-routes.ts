import type { ServerResponse } from 'node:http';
import { press } from '../press/press.js';
import { readCommand } from '../press/request.js';
import { HttpError, requireCommand } from './access.js';
import { readBody } from './body.js';
import { listMazes, readListedMaze } from './maze-folder.js';
import { type Call, type Route, sendJson, sendPress } from './route.js';

function found<Thing>(thing: Thing | undefined): Thing {
  if (thing === undefined) throw new HttpError(404, 'not-found', 'There is no such thing, or it is no longer kept.');
  return thing;
}

function sendBytes(response: ServerResponse, type: string, bytes: Uint8Array | undefined): void {
  response.writeHead(200, { 'Content-Type': type, 'Content-Length': found(bytes).length }).end(bytes);
}

const FILE = 'application/octet-stream';

/** Enough for the text of any maze that fits on paper. */
const MAX_COMMAND_MB = 16;

async function postPress(call: Call): Promise<void> {
  const burst = call.request.headers['mazebox-burst']?.toString();
  await sendPress(call, { ...(await call.box.read(await readBody(call.request), 'http')), burst });
}

/** Answers at the receipt's end. */
async function postCommand({ box, access, request, response }: Call): Promise<void> {
  requireCommand(request, access);
  sendJson(response, 200, await press(box, readCommand(await readBody(request, MAX_COMMAND_MB))));
}

export const ROUTES: readonly Route[] = [
  ['POST', /^\/api\/press$/, postPress],
  ['POST', /^\/api\/command$/, postCommand],
  ['GET', /^\/api\/modules$/, ({ box, response }) => sendJson(response, 200, box.modules.list())],
  ['GET', /^\/api\/printer$/, ({ box, response }) => sendJson(response, 200, box.printer.report)],
  ['GET', /^\/api\/status$/, ({ box, response }) => sendJson(response, 200, box.status())],
  ['GET', /^\/api\/events$/, ({ streams, response }) => streams.add(response)],
  [
    'GET',
    /^\/api\/receipts$/,
    ({ box, query, response }) =>
      sendJson(response, 200, box.records.journal.list().slice(0, Number(query.get('limit')) || undefined)),
  ],
  [
    'GET',
    /^\/api\/receipts\/(\w+)$/,
    ({ box, name, response }) => sendJson(response, 200, found(box.records.journal.get(name))),
  ],
  [
    'GET',
    /^\/api\/receipts\/(\w+)\.png$/,
    async ({ box, name, response }) => sendBytes(response, 'image/png', await box.records.album.get(`${name}.png`)),
  ],
  [
    'GET',
    /^\/api\/receipts\/(\w+)\/maze$/,
    async ({ box, name, response }) => sendBytes(response, FILE, await box.records.album.get(`${name}.maze`)),
  ],
  [
    'GET',
    /^\/api\/mazes$/,
    async ({ box, response }) => sendJson(response, 200, await listMazes(box.config.screen.mazes)),
  ],
  [
    'GET',
    /^\/api\/mazes\/([^/]+)$/,
    async ({ box, name, response }) => sendBytes(response, FILE, await readListedMaze(box.config.screen.mazes, name)),
  ],
];
