import { z } from 'zod';
import { Fault, InputError } from '../base/errors.js';
import { phrase } from '../base/phrase.js';
import { type GuideStep, SIGHTS } from '../base/printer-guide.js';
import type { PressFunction } from '../press/press.js';
import type { PrinterTurns } from '../press/wait.js';
import { answeringBaud, nextPlan, type Plan, stepOf } from '../printer/guide.js';
import { serialLine } from '../printer/links/serial.js';
import { needsPaper } from '../printer/status.js';
import { TEST_PAGE } from '../render/messages.js';
import type { OwnerSettings } from '../settings/owner-page.js';
import { readBody } from './body.js';
import type { Call, Route } from './route.js';

const table = z.record(z.string(), z.unknown());
const answerSchema = z.object({
  step: z.object({ number: z.int().min(1), settings: table, legible: table.optional(), ruledOut: z.array(z.string()) }),
  seen: z.array(z.enum(SIGHTS)).min(1),
  width: z.int().optional(),
});

interface Parts {
  press: PressFunction;
  turns: PrinterTurns;
  settings: OwnerSettings;
  uri(): string;
}

/** The guide that sets up a printer by samples. It saves nothing. */
export function guideRoutes({ press, turns, settings, uri }: Parts): Route[] {
  const needsBaud = (): boolean => serialLine(uri()) !== null && serialLine(uri())?.baud === undefined;

  /** A printer that answers shows its speed without a sample. */
  async function firstPlan(): Promise<Plan> {
    const answers = async (baud?: number): Promise<boolean> =>
      Boolean((await turns.probeWith(baud ? { baud } : {})).found.protocol);
    const baud = needsBaud() && !(await answers()) ? await answeringBaud(answers) : undefined;
    return { number: 1, settings: baud ? { baud } : {}, ruledOut: [] };
  }

  async function planAfter(body: unknown): Promise<Plan> {
    const answer = answerSchema.safeParse(body).data;
    if (!answer) throw new InputError(phrase('That is no answer to a sample. Start the guide again.'));
    const report = await turns.probeWith(settings.printerOverridesFrom(answer.step.settings));
    return nextPlan(answer, { ...report, needsBaud: needsBaud() });
  }

  const printSample = async ({ request }: Call): Promise<GuideStep> => {
    const body = await readBody(request);
    const plan = body.step === undefined ? await firstPlan() : await planAfter(body);
    const printer = settings.printerOverridesFrom(plan.settings);
    const { profile } = await turns.probeWith(printer);
    const record = await press({ source: 'command', module: TEST_PAGE, options: { sample: plan.number }, printer });
    // Wrong settings may well end in a fault, so she is asked about whatever was sent, unless it lacked paper.
    if (record.phrase && (!record.attempts || needsPaper((await turns.probeWith(printer)).status)))
      throw new Fault(record.phrase);
    return stepOf(plan, profile);
  };
  return [['POST', '/api/owner/sample', 'owner', printSample]];
}
