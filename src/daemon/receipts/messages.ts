import type { Receipt } from '../../paper/module.js';
import type { Job } from '../../printer/job.js';
import type { Profile } from '../../printer/profiles.js';
import type { Config } from '../config/schema.js';

// What passes between the daemon and the thread that runs the modules.

/** It can be asked for like a module, and no press picks it. */
export const TEST_PAGE = 'test-page';

export interface WorkerSetup {
  profile: Profile;
  receipt: Config['receipt'];
}

export interface ModuleInfo {
  id: string;
  fresh: boolean;
}

export interface Order {
  module: string;
  options: Record<string, unknown>;
  seed: number;
  draft: boolean;
  today: string;
}

/** A receipt that is ready to send. */
export interface Made extends Omit<Receipt, 'blocks'> {
  module: string;
  job: Job;
  png: Uint8Array;
  width: number;
  height: number;
}

/** What the thread can be asked to do. */
export interface Tasks {
  load(file: string): Promise<ModuleInfo>;
  /** `prefix` goes before a key that an error names. */
  check(question: { module: string; options: Record<string, unknown>; prefix: string[] }): Promise<void>;
  loadLogo(nothing: null): Promise<void>;
  make(order: Order): Promise<Made>;
}

export type Answer = { result: unknown } | { error: string; input: boolean };
