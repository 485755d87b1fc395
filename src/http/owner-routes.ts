import { toCsv } from '../base/csv.js';
import { InputError } from '../base/errors.js';
import { isTable, type Table } from '../base/tables.js';
import { press } from '../press/press.js';
import { bearerOf, isLocal } from './access.js';
import { readBody, readBytes } from './body.js';
import type { Place } from './owner-auth.js';
import { type Call, owners, type Route, sendJson, sendPress } from './route.js';
import { WIFI_ROUTES } from './wifi-routes.js';

const MAX_MB = { settings: 2, backup: 8, picture: 25 };
const MAX_ROLL_METRES = 500;

function placeOf({ request }: Call): Place {
  return isLocal(request) ? 'here' : 'elsewhere';
}

function tableOf(value: unknown = {}): Table {
  if (isTable(value)) return value;
  throw new InputError('"settings" and "press" are objects.');
}

async function logIn(call: Call): Promise<void> {
  const { pin, kiosk } = await readBody(call.request);
  sendJson(call.response, 200, call.desk.door.logIn(pin, placeOf(call), kiosk === true));
  call.desk.greeter.loggedIn();
}

async function changePin(call: Call): Promise<void> {
  const { old, pin } = await readBody(call.request);
  call.desk.door.changePin(bearerOf(call.request), old, pin, placeOf(call));
}

async function saved({ desk }: Call, saving: Promise<string[]>): Promise<Table> {
  const warnings = await saving;
  return { ...desk.settings(), warnings };
}

async function preview({ desk, request }: Call): Promise<unknown> {
  const body = await readBody(request, MAX_MB.settings);
  return desk.preview(tableOf(body.settings), tableOf(body.press));
}

async function newRoll({ box, desk, request }: Call): Promise<unknown> {
  const { metres } = await readBody(request);
  if (metres !== undefined && !(typeof metres === 'number' && metres >= 0.1 && metres <= MAX_ROLL_METRES))
    throw new InputError(`A roll is from 0.1 to ${MAX_ROLL_METRES} metres long.`);
  box.records.roll.replace(metres && Math.round(metres * 1000));
  desk.keeper.announce();
  return box.status().paper;
}

function sendCsv({ box, response }: Call): void {
  const rows = box.records.journal
    .counts()
    .map(({ day, module, level, receipts, mm }) => [day, module, level, receipts, mm]);
  // Without the mark, Excel reads accents as two letters each.
  response
    .writeHead(200, { 'Content-Type': 'text/csv; charset=utf-8', 'Cache-Control': 'no-store' })
    .end(`\ufeff${toCsv([['day', 'module', 'level', 'receipts', 'paper_mm'], ...rows])}`);
}

/** These need the owner's login, and not the token for printing. */
export const OWNER_ROUTES: readonly Route[] = [
  ['POST', /^\/api\/owner\/login$/, logIn],
  owners('POST', 'owner/logout', ({ desk, request }) => desk.door.logOut(bearerOf(request))),
  owners('POST', 'owner/pin', changePin),
  owners('GET', 'settings', ({ desk }) => desk.settings()),
  owners('PATCH', 'settings', async (call) =>
    saved(call, call.desk.save(await readBody(call.request, MAX_MB.settings))),
  ),
  owners('GET', 'owner/page', ({ desk }) => desk.page()),
  owners('POST', 'owner/preview', preview),
  owners('POST', 'owner/press', async (call) => sendPress(call, call.desk.pressFrom(await readBody(call.request)))),
  owners('POST', 'owner/logo', async ({ desk, request }) => ({
    logo: await desk.workbench.logo(await readBytes(request, MAX_MB.picture)),
  })),
  owners('POST', 'owner/undo', (call) => saved(call, call.desk.undo())),
  owners('GET', 'owner/backup', ({ desk }) => desk.backup()),
  owners('POST', 'owner/restore', async (call) =>
    saved(call, call.desk.restore(await readBody(call.request, MAX_MB.backup))),
  ),
  owners('GET', 'owner/doctor', ({ desk }) => desk.keeper.doctor()),
  owners('POST', 'owner/test-page', ({ box }) => press(box, { source: 'command', module: 'test-page', options: {} })),
  owners('POST', 'owner/new-roll', newRoll),
  owners('GET', 'owner/counts', ({ box }) => box.records.journal.counts()),
  owners('GET', 'owner/counts\\.csv', sendCsv),
  ...WIFI_ROUTES,
];
