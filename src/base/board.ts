import { existsSync } from 'node:fs';
import { machine } from 'node:os';
import { readText } from './files.js';

export function boardName(): string {
  return readText('/proc/device-tree/model') || `${process.platform} (${machine()})`;
}

/** Why mazebox cannot run on this processor, if it cannot. */
export function boardFault(processor: string = machine()): string | undefined {
  if (!/^armv[56]/.test(processor)) return undefined;
  return 'This Pi has an ARMv6 processor, for which the drawing library has no build. mazebox needs a Pi 2, 3, 4, 5 or Zero 2 W.';
}

export function hasSystemd(): boolean {
  return existsSync('/run/systemd/system');
}
