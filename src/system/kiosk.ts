import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram } from '../base/files.js';
import { findHolder } from '../store/machine-lock.js';

const CHECK_MS = 5000;

/** Clears the traces of a power cut, which would bring a restore prompt or a locked profile. Best times stay. */
export function tidyBrowserData(folder: string): void {
  for (const lock of ['SingletonLock', 'SingletonSocket', 'SingletonCookie'])
    rmSync(join(folder, lock), { force: true });
  try {
    const file = join(folder, 'Default/Preferences');
    writeFileSync(file, readFileSync(file, 'utf8').replace(/"exit_type":"\w+"/, '"exit_type":"Normal"'));
  } catch {
    // Chromium has not run yet.
  }
}

export function kioskCommand(
  url: string,
  token: string | undefined,
  browserData: string,
  extra: readonly string[],
  mayLeave: boolean,
): string[] {
  const cage = findProgram('cage');
  const chromium = findProgram('chromium', 'chromium-browser');
  if (!cage || !chromium) throw new Error('The kiosk needs cage and Chromium. Run "sudo mazebox install --kiosk".');
  return [
    cage,
    '-d',
    ...(mayLeave ? ['-s'] : []),
    '--',
    chromium,
    '--ozone-platform=wayland',
    '--kiosk',
    `--user-data-dir=${browserData}`,
    // Raspberry Pi OS's launcher would stop at a warning on a board with 512 MB.
    '--no-memcheck',
    // By default its helpers quit if a slow start keeps them waiting for 15 seconds, which can leave the page blank for good.
    '--ipc-connection-timeout=600',
    '--no-first-run',
    '--noerrdialogs',
    '--hide-crash-restore-bubble',
    '--password-store=basic',
    '--disable-pinch',
    // The last lets it use a Pi 3's GPU, which lacks GLES 3. A second such flag would replace this one.
    '--disable-features=Translate,OverscrollHistoryNavigation,FallbackToSWIfGLES3NotSupported',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    // Everything comes from this machine, so a cache would only wear the SD card.
    '--disk-cache-dir=/dev/null',
    ...extra,
    `${url}/?${new URLSearchParams({ kiosk: '1', ...(token && { token }) })}`,
  ];
}

/** Resolves once the daemon has run for so long with no page on the display, or when `signal` aborts. */
export async function pageIsMissing(state: string, patienceMs: number, signal: AbortSignal): Promise<void> {
  for (let seenAt = performance.now(); performance.now() - seenAt < patienceMs && !signal.aborted; ) {
    await sleep(Math.min(CHECK_MS, patienceMs / 4), undefined, { ref: false });
    const daemon = await findHolder(state);
    // The page reconnects by itself to a daemon that is restarting.
    if (daemon?.hasKiosk || !daemon?.url) seenAt = performance.now();
  }
}
