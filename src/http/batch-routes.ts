import type { BatchPreview } from '../api/owner.js';
import { parseSettings } from '../config/parse.js';
import { type BatchPlan, type BatchPrinter, batchSchema, estimate } from '../press/batch.js';
import type { OwnerSettings } from '../settings/owner-page.js';
import { readBody } from './body.js';
import type { Call, Route } from './route.js';

export function batchRoutes(batches: BatchPrinter, settings: OwnerSettings): Route[] {
  const planOf = async ({ request }: Call): Promise<BatchPlan> => {
    const { press, ...plan } = parseSettings(batchSchema, await readBody(request), []);
    return { ...plan, spec: settings.specFrom(press) };
  };
  const preview = async (call: Call): Promise<BatchPreview> => {
    const { first, totalMm } = await estimate(await planOf(call), (spec) => settings.previewSpec({}, spec));
    return { ...first, totalMm };
  };
  return [
    ['POST', '/api/owner/batch/preview', 'owner', preview],
    ['POST', '/api/owner/batch', 'owner', async (call) => batches.start(await planOf(call))],
    ['POST', '/api/owner/batch/stop', 'owner', () => batches.stop()],
  ];
}
