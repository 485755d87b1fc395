import type { ServerResponse } from 'node:http';
import type { Finding } from '../api/owner.js';
import type { Status } from '../api/public.js';
import { phrase } from '../base/phrase.js';
import { type PressFunction, pressForCommand } from '../press/press.js';
import type { PressReader } from '../press/read-press.js';
import type { PrinterReport } from '../printer/printer.js';
import type { LiveSettings } from '../settings/live-settings.js';
import type { Journal } from '../store/journal.js';
import type { ReceiptFiles } from '../store/receipt-files.js';
import { readBody } from './body.js';
import type { EventStreams } from './event-streams.js';
import { listMazes, readListedMaze } from './maze-folder.js';
import { acceptPress, type Call, HttpError, type Route } from './route.js';

/** Enough for the text of any maze that fits on paper. */
const MAX_COMMAND_MB = 16;
const ANY_FILE = 'application/octet-stream';

interface Parts {
  press: PressFunction;
  reader: PressReader;
  journal: Journal;
  files: ReceiptFiles;
  streams: EventStreams;
  settings: LiveSettings;
  status(): Status;
  storage(): Finding[];
  printerReport(): PrinterReport;
}

function found<Thing>(thing: Thing | undefined): Thing {
  if (thing === undefined)
    throw new HttpError(404, 'not-found', phrase('There is no such thing, or it is no longer kept.'));
  return thing;
}

function sendBytes(response: ServerResponse, type: string, bytes: Uint8Array | undefined): void {
  response.writeHead(200, { 'Content-Type': type, 'Content-Length': found(bytes).length }).end(bytes);
}

/** The routes of the screen, the commands and other programs. */
export function publicRoutes(parts: Parts): Route[] {
  const { press, reader, journal, files, streams, settings } = parts;
  const mazeFolder = (): string | undefined => settings.current.config.screen.mazes;

  const postPress = async ({ request, response }: Call): Promise<unknown> => {
    const burst = request.headers['mazebox-burst']?.toString();
    return acceptPress(response, press, { ...(await reader.read(await readBody(request), 'http')), burst });
  };
  // Only an id that is in the journal becomes a file's name.
  const sendReceiptFile =
    (ending: string, type: string) =>
    async ({ params, response }: Call): Promise<void> =>
      sendBytes(response, type, await files.get(found(journal.get(params.id)).id + ending));
  const sendMaze = async ({ params, response }: Call): Promise<void> =>
    sendBytes(response, ANY_FILE, await readListedMaze(mazeFolder(), params.name));

  return [
    ['POST', '/api/press', 'presser', postPress],
    [
      'POST',
      '/api/command',
      'command',
      async ({ request }) => pressForCommand(press, await reader.readCommand(await readBody(request, MAX_COMMAND_MB))),
    ],
    ['GET', '/api/modules', 'viewer', () => settings.current.catalogue.list()],
    ['GET', '/api/printer', 'viewer', parts.printerReport],
    ['GET', '/api/status', 'viewer', parts.status],
    ['GET', '/api/storage', 'viewer', parts.storage],
    ['GET', '/api/events', 'viewer', ({ response, query }) => streams.add(response, query.has('kiosk'))],
    ['GET', '/api/receipts', 'viewer', ({ query }) => journal.list().slice(0, Number(query.get('limit')) || undefined)],
    ['GET', '/api/receipts/:id', 'viewer', ({ params }) => found(journal.get(params.id))],
    ['GET', '/api/receipts/:id.png', 'viewer', sendReceiptFile('.png', 'image/png')],
    ['GET', '/api/receipts/:id/maze', 'viewer', sendReceiptFile('.maze', ANY_FILE)],
    ['GET', '/api/mazes', 'viewer', () => listMazes(mazeFolder())],
    ['GET', '/api/mazes/:name', 'viewer', sendMaze],
  ];
}
