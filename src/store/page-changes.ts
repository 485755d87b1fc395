import { z } from 'zod';
import { messageOf } from '../base/errors.js';
import type { Table } from '../base/tables.js';
import { withPage } from '../config/load.js';
import type { Config } from '../config/schema.js';
import { Stored } from './state-file.js';

const page = z.looseObject({
  buttons: z.array(z.looseObject({})).optional(),
  dial: z.strictObject({ choices: z.array(z.unknown()).optional() }).optional(),
});

/** The changes of the owner's page, and what they were before the last. */
export function pageFile(state: string): Stored<{ changes: Table; before?: Table }> {
  return new Stored(state, 'settings', z.object({ changes: page, before: page.optional() }));
}

/** `fault` says why there are none, if they cannot be read. */
export function storedChanges(state: string): { changes: Table; before?: Table; fault?: string } {
  const file = pageFile(state);
  try {
    const stored = file.read();
    return stored === 'damaged' ? { changes: {}, fault: `${file.path} is damaged.` } : (stored ?? { changes: {} });
  } catch (error) {
    return { changes: {}, fault: messageOf(error) };
  }
}

/** For a command that loads no modules: with the page's changes, if they can be read and are well formed. */
export function inForce(base: Config): Config {
  try {
    return withPage(base, storedChanges(base.state).changes);
  } catch {
    return base;
  }
}
