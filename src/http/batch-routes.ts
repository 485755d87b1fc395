import type { BatchPreview } from '../api/owner.js';
import { InputError } from '../base/errors.js';
import { phrase } from '../base/phrase.js';
import { freshSeed } from '../base/random.js';
import { parseSettings } from '../config/parse.js';
import { readSpec } from '../config/receipt-spec.js';
import type { BatchPrinter } from '../press/batch.js';
import { type Batch, type BatchPlan, batchOf, batchSchema, estimate } from '../press/batch-plan.js';
import type { OwnerSettings } from '../settings/owner-page.js';
import { readBody } from './body.js';
import type { Call, Route } from './route.js';

export function batchRoutes(batches: BatchPrinter, settings: OwnerSettings): Route[] {
  const readPlan = async ({ request }: Call): Promise<[BatchPlan, Batch]> => {
    const { press, ...given } = parseSettings(batchSchema, await readBody(request), []);
    const spec = settings.specFrom(press);
    const plan = { ...given, seed: spec.seed ?? freshSeed() };
    const batch = batchOf(plan, (seed) => ({ ...spec, seed }));
    if (plan.skip >= batch.total) throw new InputError(phrase('All of them have printed already.'));
    return [plan, batch];
  };
  const preview = async (call: Call): Promise<BatchPreview> => {
    const [{ skip }, batch] = await readPlan(call);
    const { made, totalMm } = await estimate(batch, skip, ({ request, personal }) =>
      settings.previewSpec({}, { ...readSpec(request), ...personal }),
    );
    const problems = new Map(made.flatMap((each) => each.warnings.map((text, i) => [text, each.problems[i]] as const)));
    return { ...made[0], warnings: [...problems.keys()], problems: [...problems.values()], totalMm };
  };
  return [
    ['POST', '/api/owner/batch/preview', 'owner', preview],
    ['POST', '/api/owner/batch', 'owner', async (call) => batches.start(...(await readPlan(call)))],
    ['POST', '/api/owner/batch/keys', 'owner', () => batches.printKeys()],
    ['POST', '/api/owner/batch/stop', 'owner', () => batches.stop()],
  ];
}
