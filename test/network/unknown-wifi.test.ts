import { expect, test } from 'vitest';
import { findProgram } from '../../src/base/files.js';
import { HAS_NAMESPACES } from '../support/mazebox.js';
import { shippedBox } from '../support/network.js';
import { ask } from '../support/owner.js';

// The tests' daemons look for D-Bus at `no-bus`. A plain file there is a bus that is present and does not answer.
test.runIf(HAS_NAMESPACES && findProgram('ip') && findProgram('socat')).each([
  ['Wi-Fi, with a bus that does not answer', 403, { overWifi: true, files: { 'no-bus': '' } }],
  ['a cable, with a bus that does not answer', 200, { files: { 'no-bus': '' } }],
])("over %s, the owner's routes give %i", async (_, status, network) => {
  const box = await shippedBox(network);
  const phone = { url: box.phoneUrl.replace('mazebox.local', '127.0.0.1') };
  expect([(await ask(phone, 'GET', 'owner/login')).status, (await ask(box, 'GET', 'owner/login')).status]).toEqual([
    status,
    200,
  ]);
});
