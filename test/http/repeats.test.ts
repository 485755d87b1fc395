import { expect, test } from 'vitest';
import { startDaemon } from '../support/daemon.js';
import { ask, ownerOf } from '../support/owner.js';

test('a request that is sent again with its Idempotency-Key gets the first answer, and acts once', async () => {
  const daemon = await startDaemon();
  const { token } = await ownerOf(daemon);
  const print = (key, text = 'Hello') =>
    ask(
      daemon,
      'POST',
      'owner/press',
      { module: 'note', text },
      { Authorization: `Bearer ${token}`, 'Idempotency-Key': key },
    );
  const [first, second] = await Promise.all([print('a'), print('a')]);
  expect([first.status, second.body.id, (await print('a')).body.id]).toEqual([202, first.body.id, first.body.id]);
  // A refusal is not kept.
  expect([(await print('b', 5)).status, (await print('b')).status]).toEqual([400, 202]);
  expect(await daemon.get('receipts')).toHaveLength(2);
});
