import type { JSX } from 'preact';
import type { Warnings } from '../../api/owner.js';
import { InputError } from '../../base/errors.js';
import { phrase } from '../../base/phrase.js';
import type { Table } from '../../base/tables.js';
import { Button } from '../parts/button.js';
import { type Action, type Outcome, runAction, type Task } from '../state/actions.js';
import { BoxError, command } from './client.js';
import { ownersData, refresh } from './live.js';
import { markSaved, markSent, unsavedPatch } from './settings-draft.js';

/** Runs one of the owner's actions. Its result shows at the foot of the page, beside fresh data. */
export function act(name: string, run: Task, about?: Action['about']): void {
  void runAction({ name, run, about: () => [ownersData('page')?.settings, about?.()], catchUp: refresh });
}

type Props = Omit<Parameters<typeof Button>[0], 'onClick' | 'once'> & Pick<Action, 'run' | 'about'>;

/** A button that asks something of the box. */
export function ActionButton({ run, about, ...button }: Props): JSX.Element {
  return <Button {...button} once onClick={() => act(button.label, run, about)} />;
}

/** The outcome of a request that has changed the stored settings. */
export function changedSettings(text: Outcome['text'], { problems }: Warnings): Outcome {
  return { text, problem: problems.length > 0, warnings: problems.map((each) => each.phrase) };
}

/** Saves all that she has changed, with some more settings. */
export async function saveSettings(text: Outcome['text'], more: Table = {}): Promise<Outcome> {
  // Another device may have changed a list that the draft holds.
  await refresh();
  const sent = markSent();
  const answer = await command<Warnings>('settings', { ...sent, ...more }, 'PATCH').catch((error: unknown) => {
    if (error instanceof BoxError) markSaved({});
    throw error;
  });
  return { ...changedSettings(text, answer), afterwards: () => markSaved(sent) };
}

/** What prints must be what the preview shows, and the preview shows unsaved changes too. */
export function refuseIfUnsaved(): void {
  if (Object.keys(unsavedPatch()).length > 0) throw new InputError(phrase('Save or cancel your other changes first.'));
}
