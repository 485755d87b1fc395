import type { Preview } from '../api/owner.js';
import type { Problem } from '../api/problem.js';
import { isQuietAt } from '../base/local-time.js';
import { nextTimes } from '../config/cron.js';
import { dataUrl } from '../config/logo.js';
import { asWarnings } from '../config/problems.js';
import type { ReceiptSpec } from '../config/receipt-spec.js';
import type { Profile } from '../printer/profiles.js';
import { ModuleHealth } from '../render/module-health.js';
import type { RendererPool } from '../render/pool.js';
import { ReceiptMaker } from '../render/receipt-maker.js';
import type { Settings } from './load.js';

/** A receipt as it would print with settings that are not in force. A failure here is not held against its module. */
export async function previewSettings(
  { config, catalogue }: Settings,
  warnings: readonly Problem[],
  spec: ReceiptSpec,
  profile: Profile,
  pool: RendererPool,
): Promise<Preview> {
  const { png, mm, missing } = await new ReceiptMaker(pool, new ModuleHealth(), () => catalogue, 'trial').make(
    spec,
    profile,
  );
  const problems = [...warnings];
  // The text may be the request's own, as a note's is.
  if (missing.length > 0 && !warnings.some(({ reason }) => reason === 'no-font'))
    problems.push({ reason: 'no-font', key: [], values: { characters: missing } });
  const next = nextTimes(config).map((times) =>
    times.map((at) => ({ at, quiet: isQuietAt(config.presses.quiet_hours, at) })),
  );
  return { picture: dataUrl(png), mm, next, ...asWarnings(problems) };
}
