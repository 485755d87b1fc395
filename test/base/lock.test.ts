import { setImmediate as tick } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Lock } from '../../src/base/lock.js';

test('tasks run one at a time and in order, whichever of them fail or give up waiting', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom('works', 'fails', 'leaves')), async (kinds) => {
      const lock = new Lock();
      const steps = [];
      const first = await lock.take();
      const ends = Promise.allSettled(
        kinds.map((kind, i) =>
          kind === 'leaves'
            ? lock.take(AbortSignal.abort())
            : lock.run(async () => {
                steps.push(i);
                await tick();
                steps.push(i);
                if (kind === 'fails') throw new Error('failed');
              }),
        ),
      );
      await tick();
      expect(steps).toEqual([]);
      first();
      await lock.idle();
      expect(steps).toEqual(kinds.flatMap((kind, i) => (kind === 'leaves' ? [] : [i, i])));
      expect((await ends).map(({ status }) => status === 'fulfilled')).toEqual(kinds.map((kind) => kind === 'works'));
    }),
  );
});
