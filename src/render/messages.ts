import type { Description } from '../paper/declared.js';
import type { Logo } from '../paper/logo.js';
import type { Block, Receipt } from '../paper/module.js';
import type { Frame } from '../paper/render.js';
import type { Job } from '../printer/job.js';
import type { Profile } from '../printer/profiles.js';

// What passes between the box and its renderers.

/** It can be asked for like a module, and no press picks it. */
export const TEST_PAGE = 'test-page';

export interface Order {
  options: Record<string, unknown>;
  seed: number;
  draft: boolean;
  today: string;
  profile: Profile;
  owner: Frame & { site?: string; words?: Record<string, string> };
}

/** A receipt that is ready to send. */
export interface Rendered extends Omit<Receipt, 'blocks'>, Pick<Order, 'seed' | 'profile'> {
  module: string;
  /** Nothing of it is to be kept or shown. */
  private?: true;
  job: Job;
  png: Uint8Array;
  width: number;
  height: number;
}

/** What a renderer can be asked to do, each with a module's file or with none. */
export interface Tasks {
  start(file: ''): void;
  logo(file: '', picture: Uint8Array): Logo | undefined;
  missing(file: '', text: string): string[];
  testPage(file: '', order: Order): Rendered;
  notice(file: '', order: Order, name: string, blocks: Block[]): Rendered;
  load(file: string): Description;
  /** `prefix` goes before a key that an error names. */
  check(file: string, options: Record<string, unknown>, prefix: string[]): void;
  offers(file: string, order: Order): boolean;
  render(file: string, order: Order): Rendered;
}

export type Question = [task: keyof Tasks, file: string, ...rest: unknown[]];

/** `stray` is an error that a module left behind, and answers no question. */
export type Answer = { result: unknown } | { error: string; input: boolean } | { stray: string; file?: string };
