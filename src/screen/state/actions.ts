import { t } from '../../base/i18n.js';
import type { Phrase } from '../../base/phrase.js';
import { box } from './box.js';
import { notify } from './changes.js';
import { editCount } from './drafts.js';

export interface Outcome {
  /** A phrase is put into words when it is shown, as a save may have changed the language. */
  text?: string | Phrase;
  problem?: boolean;
  warnings?: Phrase[];
  /** What it threw, which the view puts into words. */
  error?: unknown;
  /** What else it found, for the view that ran it. */
  details?: unknown;
  /** Brings the drafts up to date, such as by clearing what was sent. */
  afterwards?(): void;
}

export type Task = () => Promise<Outcome | string | undefined>;

export interface Action {
  /** A second action of the same name is ignored while the first runs. */
  name: string;
  /** Each request in it has a deadline, so it always ends. */
  run: Task;
  /** Returns what else its result depends on, such as the printer's state. */
  about?(): unknown;
  /** Brings the box's store up to date before the result is shown. */
  catchUp?(): Promise<void>;
}

const running = new Set<string>();
let latest: { action: Action; outcome: Outcome; inputs: string } | undefined;

function inputsOf({ about }: Action): string {
  return JSON.stringify([editCount(), box.ownerLink ?? box.link, about?.()]);
}

export async function runAction(action: Action): Promise<void> {
  if (running.has(action.name)) return;
  const edits = editCount();
  running.add(action.name);
  dismissResult();
  const ended = await action.run().catch((error: unknown): Outcome => ({ error, problem: true }));
  const outcome = typeof ended === 'object' ? ended : { text: ended };
  await action.catchUp?.();
  // "Saved." would be untrue of what she has typed since. A failure is always told.
  const isShown = outcome.problem || editCount() === edits;
  outcome.afterwards?.();
  running.delete(action.name);
  if (isShown) latest = { action, outcome, inputs: inputsOf(action) };
  notify();
}

/** Returns what an outcome says, in the language of now. */
export function textOf({ text }: Outcome = {}): string | undefined {
  return typeof text === 'object' ? t(text) : text;
}

/** With no name, whether any action is running. */
export function isRunning(name?: string): boolean {
  return name === undefined ? running.size > 0 : running.has(name);
}

/** The result of the last action, until its inputs or the box change. */
export function currentResult(): Outcome | undefined {
  if (latest && latest.inputs !== inputsOf(latest.action)) latest = undefined;
  return latest?.outcome;
}

export function dismissResult(): void {
  latest = undefined;
  notify();
}
