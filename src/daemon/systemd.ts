import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { outputOf } from '../base/command-output.js';

/** Node cannot write to systemd's datagram socket itself. */
export async function notify(...facts: string[]): Promise<void> {
  if (process.env.NOTIFY_SOCKET) await outputOf('systemd-notify', ...facts);
}

/** Tells the watchdog that the daemon is alive, for as long as its event loop turns. */
export function feedWatchdog(): void {
  const ms = Number(process.env.WATCHDOG_USEC) / 1000;
  if (ms > 0) setInterval(() => void notify('WATCHDOG=1'), ms / 4).unref();
}

/** The service has no right to power off. It leaves a file that mazebox-poweroff.path waits for. */
export async function powerOff(): Promise<void> {
  const folder = process.env.RUNTIME_DIRECTORY;
  if (folder) await writeFile(join(folder, 'poweroff'), '');
  else if ((await outputOf('systemctl', 'poweroff')) === null) throw new Error('"systemctl poweroff" failed');
}
