import { execFileSync } from 'node:child_process';
import { closeSync, constants, openSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openDevice } from '../../src/printer/links/device.js';
import { folderWith } from '../support/mazebox.js';

// Linux's usblp fails a call with EINTR if a signal is pending on the calling thread, even on a device that does not
// block, and even after it has sent the bytes.
vi.mock('node:fs', async (original) => {
  const fs = await original();
  const interrupt = () => {
    throw Object.assign(new Error('interrupted system call'), { code: 'EINTR' });
  };
  return {
    ...fs,
    readSync: vi.fn(fs.readSync).mockImplementationOnce(interrupt),
    write: vi.fn(fs.write).mockImplementationOnce(interrupt),
    writeSync: vi.fn(fs.writeSync).mockImplementationOnce((...given) => {
      fs.writeSync(...given);
      interrupt();
    }),
  };
});

test('a signal loses no bytes, and one on the main thread sends none twice', async () => {
  const path = `${folderWith({})}/printer`;
  execFileSync('mkfifo', [path]);
  const printer = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  onTestFinished(() => closeSync(printer));
  const link = openDevice(path, { data() {}, closed() {} });
  await link.write(Buffer.from('band'));
  await link.finish();
  expect(readFileSync(printer, 'utf8')).toBe('band');
});

test('a signal in mid-read does not break the link to a USB printer', async () => {
  const heard = [];
  const link = openDevice('/dev/zero', { data: () => heard.push('data'), closed: () => heard.push('closed') });
  onTestFinished(link.destroy);
  await expect.poll(() => heard[0]).toBeDefined();
  expect(heard[0]).toBe('data');
});
