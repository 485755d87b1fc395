import { z } from 'zod';
import type { Status } from '../api/public.js';
import type { Clock } from '../base/clock.js';
import { InputError } from '../base/errors.js';
import { phrase } from '../base/phrase.js';
import { runRootJob } from '../base/root-job.js';
import { readBody } from './body.js';
import { type Call, HttpError, type Route } from './route.js';

/** A time outside these years comes from a clock that is not set either. */
const YEARS = { first: 2026, last: 2099 };

export function clockRoutes(clock: Clock, installed: boolean, onSet: () => void): Route[] {
  const set = async ({ request }: Call): Promise<Status['clock']> => {
    const time = new Date(z.iso.datetime({ offset: true }).safeParse((await readBody(request)).now).data ?? '');
    if (!(time.getUTCFullYear() >= YEARS.first && time.getUTCFullYear() <= YEARS.last))
      throw new InputError(
        phrase('"now" is a time from {first} to {last}, such as "2027-01-08T07:30:00Z".', {
          first: YEARS.first,
          last: YEARS.last,
        }),
      );
    if (!installed)
      throw new InputError(
        phrase("The clock can be set from here only on an installed box. Use this computer's own settings."),
      );
    if (!(await runRootJob('clock', String(Math.round(time.getTime() / 1000)))))
      throw new HttpError(
        500,
        'not-set',
        phrase('The clock could not be set. "journalctl -u mazebox-clock" can tell why.'),
      );
    clock.trust();
    onSet();
    return { now: new Date().toISOString(), trusted: true };
  };
  return [['POST', '/api/owner/clock', 'owner', set]];
}
