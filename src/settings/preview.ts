import type { Preview } from '../api/owner.js';
import type { Problem } from '../api/problem.js';
import { detailOf } from '../base/errors.js';
import { isQuietAt } from '../base/local-time.js';
import { nextTimes } from '../config/cron.js';
import { dataUrl } from '../config/logo.js';
import { asWarnings, noFont } from '../config/problems.js';
import type { Profile } from '../printer/profiles.js';
import type { MakeSpec, ReceiptMaker } from '../render/receipt-maker.js';
import type { Settings } from './load.js';

/** A receipt as it would print with settings that are not in force. */
export async function previewSettings(
  { config, catalogue }: Settings,
  warnings: readonly Problem[],
  spec: MakeSpec,
  profile: Profile,
  maker: ReceiptMaker,
): Promise<Preview> {
  const {
    png,
    mm,
    missing,
    privateWarnings = [],
    warnings: own = privateWarnings,
  } = await maker.preview(catalogue, spec, profile);
  const isNew = ({ detail }: { detail: string }): boolean =>
    !warnings.some(({ values }) => 'detail' in values && values.detail === detail);
  const problems = [...warnings];
  for (const values of own.map(detailOf).filter(isNew)) problems.push({ reason: 'module-warning', key: [], values });
  // The text may be the request's own, as a note's is.
  if (missing.length > 0 && !warnings.some(({ reason }) => reason === 'no-font')) problems.push(noFont([], missing));
  const next = nextTimes(config).map((times) =>
    times.map((at) => ({ at, quiet: isQuietAt(config.presses.quiet_hours, at) })),
  );
  return { picture: dataUrl(png), mm, next, ...asWarnings(problems) };
}
