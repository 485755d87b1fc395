import { OWN_RECEIPTS } from '../api/own-receipts.js';
import type { Finding, LiveState, OwnerPage } from '../api/owner.js';
import type { Problem } from '../api/problem.js';
import type { Status } from '../api/public.js';
import { MAX_BACKUP_MB } from '../base/backup-limit.js';
import { toCsv } from '../base/csv.js';
import { InputError, phraseOf } from '../base/errors.js';
import { logFailure } from '../base/ignored-errors.js';
import { phrase } from '../base/phrase.js';
import { isTable, type Table } from '../base/tables.js';
import { asWarnings } from '../config/problems.js';
import type { PressFunction } from '../press/press.js';
import { TEST_PAGE } from '../render/messages.js';
import type { OwnerSettings } from '../settings/owner-page.js';
import type { Journal } from '../store/journal.js';
import type { Ledger } from '../store/ledger.js';
import type { Roll } from '../store/roll.js';
import { bearerOf, isLocal } from './access.js';
import { readBody, readBytes } from './body.js';
import type { OwnerAuth, PinOrigin } from './owner-auth.js';
import { acceptPress, type Call, HttpError, type Route } from './route.js';

const MAX_MB = { settings: 2, backup: MAX_BACKUP_MB, picture: 25 };
const MAX_ROLL_METRES = 500;
/** More than the queue can hold. */
const LIVE_RECEIPTS = 20;

interface Parts {
  auth: OwnerAuth;
  settings: OwnerSettings;
  press: PressFunction;
  journal: Journal;
  ledger: Ledger;
  roll: Roll;
  status(): Status;
  batch(): LiveState['batch'];
  storage(): Finding[];
  onLogin(): void;
  onNewRoll(): void;
  handOver(): Promise<void>;
}

function originOf({ request }: Call): PinOrigin {
  return isLocal(request) ? 'here' : 'elsewhere';
}

function tableOf(value: unknown = {}): Table {
  if (isTable(value)) return value;
  throw new InputError(phrase('"settings" and "press" are objects.'));
}

/** The routes of the owner's page. They need her login, and not the token for printing. */
export function ownerRoutes({
  auth,
  settings,
  press,
  journal,
  ledger,
  roll,
  status,
  storage,
  batch,
  onLogin,
  onNewRoll,
  handOver,
}: Parts): Route[] {
  const logIn = async (call: Call): Promise<unknown> => {
    const { pin, kiosk, timezone } = await readBody(call.request);
    const login = auth.logIn(pin, originOf(call), kiosk === true);
    onLogin();
    // The display's browser knows only the system's zone.
    if (kiosk !== true)
      await settings.adoptTimeZone(timezone).catch(logFailure("Taking the phone's time zone", 'warn'));
    return login;
  };
  const changePin = async (call: Call): Promise<void> => {
    const { old, pin } = await readBody(call.request);
    auth.changePin(bearerOf(call.request), old, pin, originOf(call));
  };
  // It needs the PIN, since a page may have been left open.
  const postHandOver = async (call: Call): Promise<void> => {
    auth.check((await readBody(call.request)).pin, originOf(call));
    await handOver();
  };
  const saved = (problems: Problem[]): Table => ({ ...settings.inForce(), ...asWarnings(problems) });
  const save = async ({ request }: Call): Promise<Table> =>
    saved(await settings.save(await readBody(request, MAX_MB.settings)));
  const restore = async ({ request }: Call): Promise<Table> =>
    saved(await settings.restore(await readBody(request, MAX_MB.backup)));
  const preview = async ({ request }: Call): Promise<unknown> => {
    const body = await readBody(request, MAX_MB.settings);
    return settings.preview(tableOf(body.settings), tableOf(body.press));
  };
  const print = async ({ request, response }: Call): Promise<unknown> =>
    acceptPress(response, press, { ...settings.specFrom(await readBody(request)), source: 'http', isOwners: true });
  const uploadLogo = async ({ request }: Call): Promise<unknown> => ({
    logo: await settings.logo(await readBytes(request, MAX_MB.picture)),
  });
  const newRoll = async ({ request }: Call): Promise<unknown> => {
    const { metres } = await readBody(request);
    if (metres !== undefined && !(typeof metres === 'number' && metres >= 0.1 && metres <= MAX_ROLL_METRES))
      throw new HttpError(
        400,
        'bad-request',
        phrase("A roll's length is a number of metres, from 0.1 to {most}.", { most: MAX_ROLL_METRES }),
      );
    try {
      roll.replace(metres && Math.round(metres * 1000));
    } catch (error) {
      throw new HttpError(
        507,
        'not-saved',
        phrase('The new roll could not be saved. {cause}', { cause: storage()[0]?.phrase ?? phraseOf(error) }),
      );
    }
    onNewRoll();
    return roll.status();
  };
  const sendCountsCsv = ({ response }: Call): void => {
    const rows = ledger
      .days()
      .map(({ day, module, level, receipts, mm }) => [day, OWN_RECEIPTS[module] ?? module, level, receipts, mm]);
    // Without the byte-order mark, Excel reads an accented letter as two.
    response
      .writeHead(200, { 'Content-Type': 'text/csv; charset=utf-8', 'Cache-Control': 'no-store' })
      .end(`\ufeff${toCsv([['day', 'module', 'level', 'receipts', 'paper_mm'], ...rows])}`);
  };

  return [
    // The page asks this first, so that it sends no PIN over a network where that is refused.
    ['GET', '/api/owner/login', 'login', () => ({})],
    ['POST', '/api/owner/login', 'login', logIn],
    ['POST', '/api/owner/hand-over', 'owner', postHandOver],
    ['POST', '/api/owner/logout', 'owner', ({ request }) => auth.logOut(bearerOf(request))],
    ['POST', '/api/owner/pin', 'owner', changePin],
    ['GET', '/api/settings', 'owner', () => settings.inForce()],
    ['PATCH', '/api/settings', 'owner', save],
    [
      'GET',
      '/api/owner/page',
      'owner',
      (): OwnerPage => ({ ...settings.page(), status: status(), storage: storage() }),
    ],
    [
      'GET',
      '/api/owner/live',
      'owner',
      (): LiveState => ({ status: status(), receipts: journal.list().slice(0, LIVE_RECEIPTS), batch: batch() }),
    ],
    ['POST', '/api/owner/preview', 'owner', preview],
    ['POST', '/api/owner/press', 'owner', print],
    ['POST', '/api/owner/logo', 'owner', uploadLogo],
    ['POST', '/api/owner/undo', 'owner', () => settings.undo().then(saved)],
    ['POST', '/api/owner/forget-left-out', 'owner', () => settings.forgetLeftOut().then(saved)],
    ['GET', '/api/owner/backup', 'owner', () => settings.backup()],
    ['POST', '/api/owner/restore', 'owner', restore],
    ['POST', '/api/owner/test-page', 'owner', () => press({ source: 'command', module: TEST_PAGE, options: {} })],
    ['POST', '/api/owner/new-roll', 'owner', newRoll],
    ['GET', '/api/owner/counts', 'owner', () => ledger.days()],
    ['GET', '/api/owner/counts.csv', 'owner', sendCountsCsv],
  ];
}
