import { EventEmitter } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { outputOf } from './command-output.js';
import { readText } from './files.js';
import { logFailure } from './ignored-errors.js';
import { RUNTIME_FOLDER } from './root-job.js';

/** Each of these files goes at a reboot. The first is systemd-timesyncd's. */
const SYNCHRONIZED = '/run/systemd/timesync/synchronized';
const WAS_SET = join(RUNTIME_FOLDER, 'clock-was-set');
/** Two clocks that are this close agree. */
const TOLERANCE_MS = 60_000;
const CHECK_MS = { files: 2000, timedatectl: 600_000 };

/** When something happened, by the time of day and by the steady clock. */
export interface Stamp {
  at: string;
  /** The clock could not be trusted, so `at` may be far behind. */
  undated?: true;
  /** Which boot it was in, and how many seconds into that boot. */
  boot?: string;
  uptime?: number;
}

const bootTime = (): number => Date.now() - uptime() * 1000;

/** A PC has no device tree, and always has a clock battery. A Pi's clock chip with no battery starts in 1970. */
function hasBattery(): boolean {
  const chipMs = Number(readText('/sys/class/rtc/rtc0/since_epoch')) * 1000;
  return !existsSync('/sys/firmware/devicetree') || Math.abs(chipMs - Date.now()) < TOLERANCE_MS;
}

/** Knows whether the time of day can be trusted. An offline Pi starts at the time when it was unplugged. */
export class Clock extends EventEmitter<{ trusted: [] }> {
  private isTrusted = hasBattery() || [SYNCHRONIZED, WAS_SET].some(existsSync);
  private readonly boot = readText('/proc/sys/kernel/random/boot_id').slice(0, 8) || undefined;
  private readonly firstBootTime = bootTime();
  private timers: NodeJS.Timeout[] = [];

  get trusted(): boolean {
    return this.isTrusted;
  }

  /** Watches for the clock being set, by whatever means, until it is. */
  watch(): void {
    if (this.isTrusted) return;
    const look = (): void => {
      if (existsSync(SYNCHRONIZED) || Math.abs(bootTime() - this.firstBootTime) > TOLERANCE_MS) this.trust();
    };
    // Only the kernel knows of another time service, such as chrony, that has made no jump.
    const askSystem = async (): Promise<void> => {
      if ((await outputOf('timedatectl', 'show', '--value', '--property=NTPSynchronized')) === 'yes') this.trust();
    };
    this.timers = [setInterval(look, CHECK_MS.files).unref(), setInterval(askSystem, CHECK_MS.timedatectl).unref()];
    void askSystem();
  }

  /** Records that the clock has been set, until the next boot. */
  trust(): void {
    if (this.isTrusted) return;
    this.isTrusted = true;
    for (const timer of this.timers) clearInterval(timer);
    try {
      writeFileSync(WAS_SET, '');
    } catch (error) {
      logFailure('Recording that the clock is set')(error);
    }
    this.emit('trusted');
  }

  stamp(): Stamp {
    const { boot, isTrusted } = this;
    return { at: new Date().toISOString(), undated: isTrusted ? undefined : true, boot, uptime: Math.round(uptime()) };
  }

  /** The milliseconds since a stamp, or undefined if no clock can tell. */
  ageOf(stamp: Stamp): number | undefined {
    if (stamp.boot && stamp.boot === this.boot) return Math.max(0, uptime() - Number(stamp.uptime)) * 1000;
    return this.isTrusted && !stamp.undated ? Date.now() - Date.parse(stamp.at) : undefined;
  }
}
