import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import type { ButtonStatus, Status } from '../api/public.js';
import { Clock } from '../base/clock.js';
import type { Log } from '../base/log.js';
import { VERSION } from '../base/paths.js';
import { phrase } from '../base/phrase.js';
import { hasScreen } from '../config/phones.js';
import type { Config } from '../config/schema.js';
import { Admission } from '../press/admit.js';
import { BatchPrinter } from '../press/batch.js';
import { HourlyLimit } from '../press/hourly-limit.js';
import { type PressFunction, type PressSteps, press } from '../press/press.js';
import { PrintQueue } from '../press/print-queue.js';
import { Prizes } from '../press/prizes.js';
import { PressReader } from '../press/read-press.js';
import { type BoxEvents, Recorder } from '../press/recorder.js';
import { PrinterTurns } from '../press/wait.js';
import { printerKey } from '../printer/links/index.js';
import { Printer } from '../printer/printer.js';
import { canPrint } from '../printer/status.js';
import { ModuleHealth } from '../render/module-health.js';
import { RendererPool } from '../render/pool.js';
import { ReceiptMaker } from '../render/receipt-maker.js';
import { LiveSettings } from '../settings/live-settings.js';
import { migrateSeries } from '../settings/migrate-series.js';
import { batchFile } from '../store/batch-file.js';
import { BOX_COUNTERS, GROUPS } from '../store/increments.js';
import { Journal } from '../store/journal.js';
import { Ledger } from '../store/ledger.js';
import { ReceiptFiles } from '../store/receipt-files.js';
import { Roll } from '../store/roll.js';

/** How long the current receipt may go on printing when the box is told to stop. */
const STOP_GRACE_MS = 10_000;

/** The parts that a press needs, for the daemon and for a command alike. Each is made once, and outlives every setting. */
export interface BoxParts extends PressSteps {
  settings: LiveSettings;
  pool: RendererPool;
  journal: Journal;
  ledger: Ledger;
  files: ReceiptFiles;
  roll: Roll;
  reader: PressReader;
  batches: BatchPrinter;
  events: BoxEvents;
  press: PressFunction;
  status(button: ButtonStatus, revision: number): Status;
  /** Ends the presses that wait, and gives the current receipt some time to finish. */
  close(): Promise<void>;
}

/** `state` is a folder whose lock is held. Without one, no receipt is recorded on disk. */
export async function buildBox(
  base: Config,
  log: Log,
  state: string | undefined,
  pool = new RendererPool(log),
  hasButton = (): boolean => false,
): Promise<BoxParts> {
  const health = new ModuleHealth(log);
  const settings = await LiveSettings.load(base, { pool, health, log });
  const config = (): Config => settings.current.config;
  const timeZone = (): string | undefined => config().timezone;

  const ledger = new Ledger(timeZone);
  const journal = new Journal(state && join(state, 'journal.jsonl'), log, ledger);
  const files = new ReceiptFiles(state && join(state, 'receipts'));
  const roll = new Roll(state, () => ledger.localPaperMm(), log);
  const events: BoxEvents = new EventEmitter();

  const earlier = journal.list();
  const printer = new Printer(settings.current.printer);
  roll.usePrinter(printerKey(printer.settings.uri));
  printer.on('settings', ({ uri }) => roll.usePrinter(printerKey(uri)));
  printer.on('status', (status) => roll.onPrinterState(status.state));
  if (earlier.find(({ attempts }) => attempts)?.state === 'failed') printer.assumeJobWasCut();
  const queue = new PrintQueue();
  const recorder = new Recorder(journal, files, events, log);
  const clock = new Clock();
  const limit = new HourlyLimit();
  limit.recall(earlier, clock);
  clock.on('trusted', () => {
    limit.recall(earlier, clock);
    journal.redate(clock);
  });
  await migrateSeries({ settings, pool, journal, ledger, clock });
  const admission = new Admission(queue, limit, recorder, config, clock);
  const maker = new ReceiptMaker(pool, health, () => settings.current.catalogue, {
    seed: ledger.seed,
    nextNumber: (module, queued) =>
      1 +
      (module ? ledger.count(GROUPS.modules, module, queued) : ledger.count(GROUPS.box, BOX_COUNTERS.picked, queued)),
    seriesOf: (module, queued) => ledger.group(GROUPS.series(module), queued),
    features: () => ({ hasButton: hasButton(), hasScreen: hasScreen(config()), knowsDate: clock.trusted }),
  });
  const turns = new PrinterTurns(printer, () => settings.current);
  const boundPress: PressFunction = (request, onMade) => press(steps, request, onMade);
  const prizes = new Prizes({ journal, ledger, queue, turns, printer, config, press: boundPress });
  const steps = { admission, queue, maker, turns, printer, recorder, prizes, clock };
  const reader = new PressReader(journal, files, timeZone);
  const batches = new BatchPrinter({
    file: state ? batchFile(state) : undefined,
    mustWait: () => !canPrint(printer.status),
    print: async ({ request, personal }, onKey) =>
      boundPress({ ...(await reader.read(request, 'batch')), ...personal, onKey }),
  });

  const status = (button: ButtonStatus, revision: number): Status => {
    const { presses, screen, receipt } = config();
    return {
      version: VERSION,
      printer: { ...printer.status, ...printer.facts, mock: printer.settings.uri.startsWith('mock:') },
      button,
      presses: {
        printing: queue.count('printing'),
        waiting: queue.count('drawing', 'waiting'),
        perHour: presses.per_hour,
        left: presses.per_hour ? admission.left : null,
        quiet: admission.isQuiet,
      },
      clock: { now: new Date().toISOString(), trusted: clock.trusted },
      totals: ledger.totals(),
      prizesOwed: ledger.owedPrizes().length,
      paper: roll.status(),
      journal: { saved: journal.saved },
      failing: health.failing(config(), settings.current.catalogue),
      revision,
      screen: {
        idleSeconds: screen.idle_seconds,
        fileDialogs: screen.file_dialogs,
        words: receipt.words ?? {},
        language: config().language,
        hidden: (['solvers', 'mice', 'files'] as const).filter((part) => !screen[part]),
      },
    };
  };
  const close = async (): Promise<void> => {
    batches.interrupt();
    queue.close(phrase('mazebox was stopped before this could print.'));
    await turns.close(STOP_GRACE_MS);
    journal.flush();
    roll.flush();
    await files.flush();
  };
  return {
    ...steps,
    settings,
    pool,
    journal,
    ledger,
    files,
    roll,
    reader,
    events,
    status,
    close,
    batches,
    press: boundPress,
  };
}
