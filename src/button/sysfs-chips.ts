import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Chip } from './backend.js';

export interface SysfsChip extends Chip {
  /** Since kernel 6.6 a line's sysfs number is this plus its BCM number, and this is not 0. */
  base: number;
  lines: number;
}

export function sysfsChips(folder = '/sys/class/gpio'): SysfsChip[] {
  const chipsIn = (path: string): string[] =>
    existsSync(path) ? readdirSync(path).filter((name) => /^gpiochip\d+$/.test(name)) : [];
  return chipsIn(folder).flatMap((entry) => {
    if (!existsSync(join(folder, entry, 'base'))) return [];
    const read = (file: string): string => readFileSync(join(folder, entry, file), 'utf8').trim();
    // Here a chip is named after its base. Its name in /dev is found on its device.
    const name = chipsIn(join(folder, entry, 'device'))[0] ?? entry;
    return [{ name, label: read('label'), base: Number(read('base')), lines: Number(read('ngpio')) }];
  });
}
