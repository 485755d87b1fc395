import { expect, onTestFinished, test, vi } from 'vitest';
import { openDevice } from '../../src/printer/links/device.js';

// Linux's usblp fails a call with EINTR if a signal is pending, even on a device that does not block.
vi.mock('node:fs', async (original) => {
  const fs = await original();
  const interrupted = (call) =>
    vi.fn(call).mockImplementationOnce(() => {
      throw Object.assign(new Error('interrupted system call'), { code: 'EINTR' });
    });
  return { ...fs, readSync: interrupted(fs.readSync), writeSync: interrupted(fs.writeSync) };
});

test('a signal in mid-read or mid-write does not break the link to a USB printer', async () => {
  const heard = [];
  const link = openDevice('/dev/zero', { data: () => heard.push('data'), closed: () => heard.push('closed') });
  onTestFinished(link.destroy);
  await link.write(Uint8Array.of(1));
  await expect.poll(() => heard[0]).toBeDefined();
  expect(heard[0]).toBe('data');
});
