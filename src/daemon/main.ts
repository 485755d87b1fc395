import { randomUUID } from 'node:crypto';
import type { ReceiptRecord, Status } from '../api/public.js';
import { logFailure, onIgnoredError } from '../base/ignored-errors.js';
import type { Log } from '../base/log.js';
import { valueAt } from '../base/tables.js';
import { hostOf, phonesOf } from '../config/phones.js';
import type { Config } from '../config/schema.js';
import { wiringOf } from '../config/wiring.js';
import { batchRoutes } from '../http/batch-routes.js';
import { clockRoutes } from '../http/clock-routes.js';
import { EventStreams } from '../http/event-streams.js';
import { guideRoutes } from '../http/guide-routes.js';
import { OwnerAuth } from '../http/owner-auth.js';
import { ownerRoutes } from '../http/owner-routes.js';
import { publicRoutes } from '../http/public-routes.js';
import { type RunningServer, serve } from '../http/server.js';
import { wifiRoutes } from '../http/wifi-routes.js';
import { canPrint } from '../printer/status.js';
import type { RendererPool } from '../render/pool.js';
import { OwnerSettings } from '../settings/owner-page.js';
import { checkStorage } from '../store/health.js';
import { type Holder, takeState } from '../store/machine-lock.js';
import { forgetToken, requiredToken } from '../store/token.js';
import { buildBox } from './box.js';
import { BoxFollower } from './follow-settings.js';
import { Inputs } from './inputs.js';
import { NetworkSetup } from './network-setup.js';
import { Onboarding } from './onboarding.js';
import { reportRoutes } from './report-routes.js';
import { Restartable } from './restartable.js';
import { notify } from './systemd.js';

/** A `mazebox print` has the state folder only while it prints. */
const COMMAND_WAIT_MS = 60_000;
/** A change of status is sent this much later, so that it never comes between a press and the printer. */
const ANNOUNCE_MS = 5;
/** The next receipt is begun this much later: after this one's first bytes, and after any further requests of a series. */
const AHEAD_MS = { afterPress: 10, afterRequest: 1000 };

export interface Daemon {
  url: string;
  pressEnter(): void;
  checkSettings(): Promise<void>;
  reload(load: () => Config): Promise<void>;
  stop(): Promise<void>;
}

function logStartUp(log: Log, config: Config, { printer: { uri }, button }: Status): void {
  const noButton = button.state === 'none' && config.button.backend !== 'none';
  if (!config.printer.uri && uri.startsWith('mock:')) {
    const missing = `No printer${noButton ? ' and no button were' : ' was'} found`;
    log.info(
      { button: button.detail },
      `${missing}, so the mock printer writes receipts to ${uri.slice('mock:'.length)}.`,
    );
  } else {
    log.info(`The printer is ${uri}.`);
    if (noButton) log.warn(button.detail);
  }
  for (const { says } of checkStorage(config)) log.warn(says);
}

/** Builds every part, hands each what it needs, and starts them. It holds the state folder until it is stopped. */
export async function startDaemon(base: Config, log: Log, installed: boolean, pool?: RendererPool): Promise<Daemon> {
  const stopLogging = onIgnoredError((level, message) => log[level](message));
  let describe = (): Partial<Holder> => ({});
  const lock = await takeState(base.state, () => describe(), COMMAND_WAIT_MS);
  if ('holder' in lock)
    throw new Error(
      `Another mazebox (process ${lock.holder.pid}) is already using the state folder ${base.state}. Stop it, or choose another with --state.`,
    );

  const box = await buildBox(base, log, base.state, pool, (): boolean => inputs.button.state === 'ready');
  const { settings, printer, turns, maker, press, reader, recorder } = box;
  const { journal, ledger, files, roll, events, clock } = box;
  const config = (): Config => settings.current.config;
  const makeAhead = (): void => maker.makeAhead(turns.profileFor());
  let aheadTimer: NodeJS.Timeout | undefined;
  /** Any receipt may take the number that the one made ahead was to have. */
  const makeAheadAfter = ({ module, picked }: ReceiptRecord): void => {
    if (!module) return;
    clearTimeout(aheadTimer);
    aheadTimer = setTimeout(makeAhead, picked ? AHEAD_MS.afterPress : AHEAD_MS.afterRequest).unref();
  };

  // The status and its listeners.
  const status = (): Status => box.status(inputs.button, follower.revision);
  const announce = (): void => void setTimeout(() => events.emit('status', status()), ANNOUNCE_MS);
  const streams = new EventStreams(events, status);
  const network = new NetworkSetup({ installed, config, press, log });
  let token: string | undefined;
  const onboarding = new Onboarding({
    installed,
    config,
    network,
    log,
    canPrint: () => canPrint(printer.status),
    async forgetPrivateData(): Promise<void> {
      forgetToken(base.state);
      journal.forgetContent();
      box.batches.forget();
      token = requiredToken(config(), log);
      await Promise.all([files.clear(), ownerSettings.forgetHistory()]);
    },
  });
  const onHeldAtStart = (): void => onboarding.heldAtStart();
  const inputs: Inputs = new Inputs({
    press,
    reader,
    recorder,
    journal,
    clock,
    config,
    log,
    onHeldAtStart,
    onButtonStatus: announce,
  });
  events
    .on('receipt', announce)
    .on('receipt', makeAheadAfter)
    .on('status', (now) => inputs.showOnLamp(now))
    .on('press', ({ accepted }) => accepted || inputs.showRefusal());
  clock.on('trusted', makeAhead).on('trusted', announce).watch();
  printer.on('found', makeAhead).on('found', announce);
  printer.on('status', (now) => {
    const says = now.detail + (now.state === 'offline' ? ' Waiting for the printer.' : '');
    log[now.state === 'ready' ? 'info' : 'warn']({ printer: now.state }, says);
    events.emit('printer', now);
    void notify(`STATUS=${says}`);
    void onboarding.printWelcomeIfDue();
    announce();
  });

  // The parts that follow the settings.
  const parts = [
    new Restartable(
      (each) => [each.button, wiringOf(each)],
      (each) => inputs.startButtons(each),
    ),
    new Restartable(
      (each) => [{ ...each.server, phones: undefined }, hostOf(each)],
      (each) => startServer(each),
    ),
    new Restartable(
      (each) => [each.schedule, each.timezone],
      async (each) => inputs.startSchedules(each),
    ),
  ];
  const follower = new BoxFollower(box, log, parts, (previous) => {
    if (previous && phonesOf(previous) !== phonesOf(config())) streams.dropOtherDevices();
    if (previous) makeAhead();
    announce();
  });

  // The server.
  let server: RunningServer | undefined;
  // Only programs on this machine can learn this, from the state folder's lock.
  const commandKey = randomUUID();
  const auth = new OwnerAuth(base.state);
  const storage = (): ReturnType<typeof checkStorage> => checkStorage(config(), journal.saved);
  const ownerSettings = new OwnerSettings(box, follower);
  const routes = [
    ...publicRoutes({
      press,
      reader,
      journal,
      files,
      streams,
      status,
      storage,
      settings,
      printerReport: () => printer.report,
    }),
    ...ownerRoutes({
      ...{ auth, press, journal, ledger, roll, status, storage },
      settings: ownerSettings,
      batch: () => box.batches.progress,
      handOver: () => onboarding.handOver(),
      onLogin: () => onboarding.loggedIn(),
      onNewRoll: announce,
    }),
    ...reportRoutes({
      config,
      status,
      storage,
      printer,
      journal,
      log,
      url: () => String(server?.url),
      token: () => token,
    }),
    ...guideRoutes({ press, turns, settings: ownerSettings, uri: () => settings.current.printer.uri }),
    ...batchRoutes(box.batches, ownerSettings),
    ...wifiRoutes(network),
    ...clockRoutes(clock, installed, announce),
  ];
  const startServer = async (wanted: Config): Promise<() => void> => {
    const host = hostOf(wanted);
    const { port, names } = wanted.server;
    token = requiredToken(wanted, log);
    const policy = {
      host,
      names,
      commandKey,
      auth,
      token: () => token,
      phones: () => phonesOf(config()),
      isOnOpenWifi: (address: string) => network.isOnOpenWifi(address),
    };
    const started = await serve(routes, policy, port || (server?.port ?? 0), log);
    server = started;
    network.serverStarted(host, started.port);
    return () => {
      streams.endAll();
      started.close();
    };
  };
  describe = (): Partial<Holder> => {
    const { file, layers } = config();
    const inFile = valueAt(layers.page, ['printer', 'uri']) && valueAt(layers.file, ['printer', 'uri']);
    return {
      url: server?.url,
      key: commandKey,
      hasKiosk: streams.hasKiosk,
      file,
      printer: printer.settings.uri,
      replaces: inFile ? String(inFile) : undefined,
    };
  };

  const stop = (): Promise<void> =>
    settings.between(async () => {
      onboarding.close();
      network.close();
      await box.close();
      for (const part of parts.splice(0)) await part.stop();
      clearTimeout(aheadTimer);
      lock.release();
      stopLogging();
    });

  await follower.restartParts(config()).catch(async (error: unknown) => {
    await stop();
    throw error;
  });
  makeAhead();
  logStartUp(log, config(), status());
  if (!clock.trusted) log.warn('The clock has not been set, so schedules and quiet hours are off until it is.');
  await onboarding
    .adoptPrinterOnCard((patch) => ownerSettings.save(patch))
    .catch(logFailure('Taking the printer from the card', 'warn'));
  box.prizes.printOwed();
  await printer.watch();
  return {
    url: String(server?.url),
    pressEnter: () => inputs.pressEnter(),
    checkSettings: () => follower.check(),
    reload: (load) => follower.reload(load),
    stop,
  };
}
