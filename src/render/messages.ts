import type { Key, Problem } from '../api/problem.js';
import type { Phrase } from '../base/phrase.js';
import type { Logo } from '../paper/logo.js';
import type { Block, Context, Preset, Receipt } from '../paper/module.js';
import type { Description } from '../paper/module-declarations.js';
import type { Letterhead } from '../paper/render.js';
import type { Job } from '../printer/job.js';
import type { Profile } from '../printer/profiles.js';

// What passes between the box and its renderers.

/** It can be asked for like a module, and no press picks it. */
export const TEST_PAGE = 'test-page';

/** All that a renderer needs to make a receipt. */
export interface RenderInput
  extends Pick<
    Context<unknown>,
    'seed' | 'isRepeatable' | 'number' | 'series' | 'box' | 'language' | 'hidesLabel' | 'shapeName' | 'borrowed'
  > {
  banner?: string;
  /** Nothing of it is to be kept, whatever its module says. */
  isPrivate?: boolean;
  options: Record<string, unknown>;
  draft: boolean;
  today: string;
  profile: Profile;
  owner: Letterhead & { site?: string; locale?: string; words?: Record<string, string> };
  keyOf?: Receipt['facts'];
}

/** A receipt that is ready to send. */
export interface Rendered
  extends Omit<Receipt, 'blocks' | 'warnings'>,
    Pick<RenderInput, 'seed' | 'profile' | 'options' | 'today'> {
  module: string;
  warnings?: Phrase[];
  /** The `context.number` that it was made with. */
  number?: number;
  /** If its module was left to chance, how many such receipts have come out, counting this one. */
  pick?: number;
  /** Nothing of it is to be kept or shown. */
  private?: true;
  /** For a private receipt that has an answer key, what makes it. It is held in memory only. */
  privateKey?: Pick<Receipt, 'answer' | 'facts'>;
  /** A private receipt's warnings may quote it, so only the owner's preview shows them. */
  privateWarnings?: Phrase[];
  job: Job;
  png: Uint8Array;
  width: number;
  height: number;
  /** The paper that it takes. */
  mm: number;
  /** The characters on it that no font has. */
  missing: string[];
}

/** What a renderer can be asked to do, each with a module's file or with none. */
export interface Tasks {
  start(file: ''): void;
  /** `tooCostly` says why a valid picture was refused. For a blank picture, both fields are missing. */
  logo(file: '', picture: Uint8Array): { logo?: Logo; tooCostly?: Phrase };
  missing(file: '', text: string): string[];
  testPage(file: '', input: RenderInput): Rendered;
  notice(file: '', input: RenderInput, name: string, blocks: Block[]): Rendered;
  reprint(file: '', input: RenderInput, name: string, png: Uint8Array): Rendered;
  load(file: string): Description;
  /** Returns the presets for these options. `prefix` goes before a key that an error names. */
  check(file: string, options: Record<string, unknown>, prefix: Key): Preset[];
  offers(file: string, input: RenderInput, ownersOptions: Record<string, unknown>): boolean;
  migrateSeries(file: string, input: RenderInput): Record<string, number>;
  render(file: string, input: RenderInput): Rendered;
}

export type TaskMessage = [task: keyof Tasks, file: string, ...rest: unknown[]];

/** `stray` is an error that a module left behind, and is the reply to no task. */
export type Reply =
  { result: unknown } | { error: Phrase; isInput: boolean; problem?: Problem } | { stray: string; file?: string };
