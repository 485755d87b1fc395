import {
  closeSync,
  constants,
  fstatSync,
  openSync,
  readFileSync,
  readSync,
  realpathSync,
  statSync,
  write as writeWithCallback,
} from 'node:fs';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { codeOf, Fault, messageOf, plain, SetupFault } from '../../base/errors.js';
import { phrase, withTechnical } from '../../base/phrase.js';
import { cannotOpen, type Link, type LinkKind, type Listener } from './link.js';

/** Node has no way to wait on a character device, so it is polled: quickly while an answer may be near. */
const EAGER_MS = 2;
const IDLE_MS = 100;

/**
 * The USB driver reports EINTR even if the signal came just after it sent the bytes, and writing them again would print
 * a band twice. Linux gives signals to the main thread by preference, so writes are made on the thread pool.
 */
const writeOffMainThread = promisify(writeWithCallback);

/** The USB driver gives up a read or a write whenever a signal is pending, as one is each time that the lamp blinks. */
function isBusy(error: unknown): boolean {
  return codeOf(error) === 'EAGAIN' || codeOf(error) === 'EINTR';
}

/** Why a device would not open, and what to do about it. */
export function deviceFault(path: string, error: unknown, group: string): Error {
  const cause = `${codeOf(error)} ${messageOf(error)}`;
  if (/ENOENT|ENODEV|ENXIO|No such/.test(cause))
    return new Fault(phrase('There is no printer at {path}. Is it plugged in and switched on?', { path }));
  const join = `sudo usermod -aG ${group} $USER`;
  if (/EACCES|denied/.test(cause))
    return new SetupFault(
      withTechnical(
        phrase('The box is not allowed to use {path}.', { path }),
        `This user may not use ${path}. Run "${join}" and log in again.`,
      ),
      `${join}    (then log in again)`,
    );
  if (/EBUSY|lock/.test(cause))
    return new SetupFault(
      withTechnical(
        phrase('Another program is using {path}.', { path }),
        `Another program is using ${path}. "mazebox doctor" can tell which.`,
      ),
      'sudo mazebox doctor    (root can see which)',
    );
  return cannotOpen(path, `${path} cannot be opened: ${messageOf(error)}.`);
}

function openFile(path: string): { fd: number; readable: boolean } {
  let isPipe: boolean;
  try {
    const stats = statSync(path);
    isPipe = stats.isFIFO();
    // Never O_CREAT: a file made where the printer should be would swallow every receipt.
    const flags = (isPipe ? constants.O_WRONLY : constants.O_RDWR) | constants.O_NONBLOCK | constants.O_NOCTTY;
    if (isPipe || stats.isCharacterDevice()) return { fd: openSync(path, flags), readable: !isPipe };
  } catch (error) {
    throw deviceFault(path, error, 'lp');
  }
  throw cannotOpen(path, `${path} is not a printer device. To write the bytes to a file, use file:${path}.`);
}

/** The kernel has read it already, so no byte is sent for it. */
function usbIdOf(path: string): string | undefined {
  try {
    return plain(
      readFileSync(`/sys/class/usbmisc/${basename(realpathSync(path))}/device/ieee1284_id`, 'latin1').trim(),
    );
  } catch {
    return undefined;
  }
}

/** The device at `path` is still the one that is open. */
function isThere(path: string, fd: number): boolean {
  try {
    return statSync(path).ino === fstatSync(fd).ino;
  } catch {
    return false;
  }
}

export function openDevice(path: string, listener: Listener): Link {
  const { fd, readable } = openFile(path);
  const inbox = Buffer.alloc(64);
  let open = true;
  let oneWay = !readable;
  let timer: NodeJS.Timeout | undefined;
  let writesDone: Promise<unknown> = Promise.resolve();
  let closing: Promise<void> | undefined;

  const destroy = (): Promise<void> => {
    clearTimeout(timer);
    open = false;
    // The descriptor must not be reused under a write.
    closing ??= writesDone.then(() => closeSync(fd));
    return closing;
  };
  const poll = (delay: number): void => {
    clearTimeout(timer);
    if (!open) return;
    timer = setTimeout(() => {
      // A one-way printer says nothing even when it is unplugged.
      if (delay === IDLE_MS && !isThere(path, fd)) return listener.closed(new Error(`${path} went away`));
      try {
        const count = oneWay ? 0 : readSync(fd, inbox);
        if (count > 0) listener.data(Buffer.from(inbox.subarray(0, count)));
        poll(count > 0 ? EAGER_MS : Math.min(IDLE_MS, delay * 1.5));
      } catch (error) {
        // A one-way USB printer refuses every read with EINVAL.
        oneWay ||= codeOf(error) === 'EINVAL';
        if (oneWay || isBusy(error) || codeOf(error) === 'EIO') poll(Math.min(IDLE_MS, delay * 1.5));
        else listener.closed(new Error(`${path} went away`));
      }
    }, delay);
  };
  const write = async (bytes: Uint8Array): Promise<void> => {
    for (let sent = 0, pause = 1; sent < bytes.length; ) {
      if (!open) throw new Error(`${path} was closed`);
      try {
        const writing = writesDone.then(() => writeOffMainThread(fd, bytes, sent));
        writesDone = Promise.allSettled([writing]);
        sent += (await writing).bytesWritten;
        pause = 1;
      } catch (error) {
        // The USB driver says ENOSPC while the paper is out.
        if (!isBusy(error) && codeOf(error) !== 'ENOSPC') throw error;
        await sleep(pause);
        pause = Math.min(IDLE_MS, pause * 2);
      }
    }
    poll(EAGER_MS);
  };
  poll(EAGER_MS);
  return {
    write,
    destroy,
    usbId: usbIdOf(path),
    get oneWay(): boolean {
      return oneWay;
    },
    async finish(): Promise<void> {
      // Closing cancels a pending USB write. The driver accepts another byte only once that write is complete.
      if (readable) await write(Uint8Array.of(0));
      await destroy();
    },
  };
}

export const device: LinkKind = {
  example: '/dev/usb/lp0',
  endpoint: (uri) => (/^\.{0,2}\//.test(uri) ? { open: async (listener) => openDevice(uri, listener) } : null),
};
