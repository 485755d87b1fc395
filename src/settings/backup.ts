import { z } from 'zod';
import type { Key, Problem } from '../api/problem.js';
import { MAX_BACKUP_MB } from '../base/backup-limit.js';
import { InputError } from '../base/errors.js';
import { phrase } from '../base/phrase.js';
import { isTable, leavesOf, type Table, valueAt, withValue } from '../base/tables.js';
import { patched } from '../config/layers.js';
import { isUploaded, logoAsText } from '../config/logo.js';
import { migrateSettings } from '../config/migrations.js';
import { type PageScope, splitByPageKeys } from '../config/page-keys.js';
import { SettingError } from '../config/problems.js';
import type { Logo } from '../paper/logo.js';
import { type SdCardLedger, sdCardLedgerSchema } from '../store/ledger.js';
import { v1SdCardLedgerSchema } from '../store/migrations.js';
import { entriesOf, isAmong, keyOf, moduleOf, type SettingEntry, without } from './entries.js';

const FORMAT = 'mazebox-backup';
const VERSION = 3;
const backupSchema = z.object({
  format: z.literal(FORMAT),
  version: z.int(),
  settings: z.custom<Table>(isTable),
  counts: z.unknown().optional(),
  roll: z.object({ roll_mm: z.number().positive(), used_mm: z.number().min(0) }).optional(),
});

export interface Backup {
  settings: Table;
  counts: SdCardLedger[];
  roll?: z.infer<typeof backupSchema>['roll'];
}

/** All that the page has stored, over whatever of the file the page could have set, so that it serves for a new box too. */
export async function makeBackup(
  scope: PageScope,
  changes: Table,
  logo: Logo | undefined,
  { counts, roll }: Omit<Backup, 'settings'>,
): Promise<Table> {
  let settings = splitByPageKeys(scope, structuredClone(scope.base.layers.file)).allowed;
  for (const [path, value] of leavesOf(changes)) settings = withValue(settings, path, value);
  if (logo && !isUploaded(valueAt(settings, ['receipt', 'logo'])))
    settings = withValue(settings, ['receipt', 'logo'], await logoAsText(logo.png));
  const backup = { format: FORMAT, version: VERSION, settings, counts, roll };
  if (Buffer.byteLength(JSON.stringify(backup)) > MAX_BACKUP_MB * 2 ** 20)
    throw new InputError(phrase('This backup would be too large to restore. Remove some cards, and try again.'));
  return backup;
}

/** The contents of a backup, in today's version. */
export function readBackup(given: unknown): Backup {
  const backup = backupSchema.safeParse(given).data;
  if (!backup) throw new InputError(phrase('That file is not a backup of a mazebox.'));
  if (backup.version > VERSION)
    throw new InputError(phrase('That backup was made by a newer mazebox. Upgrade this one first.'));
  const counts = z
    .array(backup.version < 3 ? v1SdCardLedgerSchema : sdCardLedgerSchema)
    .safeParse(backup.counts ?? []).data;
  if (!counts) throw new InputError(phrase('The counts in that backup are damaged. Restore it without them.'));
  return { settings: migrateSettings(backup.settings, backup.version), counts, roll: backup.roll };
}

/** A printer that is not attached, a button that is not wired, or quiet hours that an earlier release took. */
function suitsAnotherBox({ reason, values }: Problem): boolean {
  return reason === 'same-times' || (reason === 'not-on-page' && (values.why === 'printer' || values.why === 'wiring'));
}

/**
 * The page's changes that a backup stands for. What this box has stored and left out stays stored. Anything else that
 * needs another box's modules or configuration file is skipped, with a warning.
 */
export function changesFromBackup(
  scope: PageScope,
  settings: Table,
  leftOut: readonly SettingEntry[],
): { changes: Table; skipped: Problem[] } {
  const lacksModule = (entry: SettingEntry): boolean =>
    moduleOf(entry) !== undefined && !scope.modules.some(({ id }) => id === moduleOf(entry));
  // A schedule or the like from the file may have an option that the page does not offer, and a word may be a module's.
  const needsOtherBox = ({ path, index, value }: SettingEntry): boolean =>
    (index !== undefined || path[1] === 'words') &&
    splitByPageKeys(scope, withValue({}, path, index === undefined ? value : [value])).refused.some(
      ({ reason, values }) => reason === 'not-on-page' && !values.why,
    );
  const stored = [...leftOut, ...entriesOf(scope.config.layers.page)];
  const unchecked = entriesOf(settings).filter(
    (entry) => lacksModule(entry) || needsOtherBox(entry) || isAmong(leftOut, entry),
  );
  const skipped = unchecked.filter((entry) => !isAmong(stored, entry));
  // A USB printer need not be switched on for this.
  const printers = [...scope.printers, { uri: 'usb', title: phrase('The USB printer') }];
  const { refused } = splitByPageKeys({ ...scope, printers }, without(settings, unchecked));
  const wrong = refused.find((problem) => !suitsAnotherBox(problem));
  if (wrong) throw new SettingError(wrong);
  // What does not suit this box stays as it is here.
  const fitting = refused
    .map(({ key }) => key.filter((part) => typeof part === 'string'))
    .reduce((rest, path) => withValue(rest, path, valueAt(scope.config.layers.page, path)), without(settings, skipped));
  const notRestored = (key: Key, module?: string): Problem => ({ reason: 'not-restored', key, values: { module } });
  return {
    changes: patched(scope.base.layers, fitting),
    skipped: [
      ...skipped.map((entry) => notRestored(keyOf(entry), lacksModule(entry) ? moduleOf(entry) : undefined)),
      ...refused.map(({ key }) => notRestored(key)),
    ],
  };
}
