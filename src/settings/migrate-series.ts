import type { Clock } from '../base/clock.js';
import { logFailure } from '../base/ignored-errors.js';
import { profileOf } from '../config/printer-settings.js';
import type { RendererPool } from '../render/pool.js';
import { GROUPS } from '../store/increments.js';
import type { Journal } from '../store/journal.js';
import type { Ledger } from '../store/ledger.js';
import type { LiveSettings } from './live-settings.js';

interface Parts {
  settings: LiveSettings;
  pool: RendererPool;
  journal: Journal;
  ledger: Ledger;
  clock: Clock;
}

/** Has each module convert what an earlier version of it counted, while its options are still those of that time. */
export async function migrateSeries({ settings, pool, journal, ledger, clock }: Parts): Promise<void> {
  const { catalogue, config } = settings.current;
  for (const entry of catalogue.entries) {
    const group = GROUPS.series(entry.id);
    const series = ledger.group(group);
    if (Object.keys(series).length === 0) continue;
    const input = catalogue.inputFor({ options: entry.options }, profileOf(config));
    const amounts = await pool
      .run('request', entry, 'migrateSeries', { ...input, series, box: { ...input.box, knowsDate: clock.trusted } })
      .catch(logFailure(`Converting the counts of ${entry.id}`, 'warn'));
    const increments = Object.entries(amounts ?? {});
    ledger.adjust(increments.map(([key, amount]) => [group, key, amount]));
    if (increments.length > 0) journal.save();
  }
}
