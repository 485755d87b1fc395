import { z } from 'zod';
import { logFailure } from '../base/ignored-errors.js';
import type { Table } from '../base/tables.js';
import { withPage } from '../config/load.js';
import { CONFIG_VERSION, migrateSettings } from '../config/migrations.js';
import type { Config } from '../config/schema.js';
import { jsonFormat, StateFile } from './state-file.js';

/** What the owner's page has changed, and what that was before the last save. */
export interface PageChanges {
  changes: Table;
  before?: Table;
  /** The last change was an undo, so going back to `before` is a redo. */
  undone?: boolean;
}

const changes = z.looseObject({
  buttons: z.array(z.looseObject({})).optional(),
  dial: z.looseObject({ pins: z.array(z.int()).optional(), choices: z.array(z.unknown()).optional() }).optional(),
});

export function pageChangesFile({ state, layers }: Config): StateFile<PageChanges> {
  const schema = z
    .object({ version: z.int().default(1), changes, before: changes.optional(), undone: z.boolean().optional() })
    .transform(
      ({ version, undone, ...stored }): PageChanges => ({
        undone,
        changes: migrateSettings(stored.changes, version, layers.file),
        before: stored.before && migrateSettings(stored.before, version, layers.file),
      }),
    );
  return new StateFile(state, { ...jsonFormat('settings', CONFIG_VERSION, schema), resettable: true });
}

/** For a command that loads no modules: the configuration with the page's changes, if those can be read and are valid. */
export function withStoredChanges(base: Config): Config {
  try {
    return withPage(base, pageChangesFile(base).read()?.changes ?? {});
  } catch (error) {
    logFailure("Reading the changes of the owner's page")(error);
    return base;
  }
}
