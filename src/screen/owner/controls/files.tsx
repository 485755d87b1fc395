import type { JSX } from 'preact';
import { t } from '../../../base/i18n.js';
import { useScreen } from '../../context.js';
import { download } from '../../mazes/save.js';
import { noAnswer } from '../../no-answer.js';
import { ActionButton } from '../actions.js';
import { send } from '../client.js';

// The kiosk has no file dialogs, unless its owner has turned them on.

export function NeedsFiles(): JSX.Element | null {
  return useScreen().mayUseFiles ? null : (
    <p class="help">{t('To save or choose a file, open this page on a phone or a computer.')}</p>
  );
}

/** Saves a route's answer, with today's date in the file's name. */
export function SaveFile({ label, route, name }: { label: string; route: string; name: string }): JSX.Element | null {
  const save = async (): Promise<string> => {
    const file = name.replace('.', `-${new Date().toLocaleDateString('sv-SE')}.`);
    download(file, await (await send('GET', route)).blob().catch(noAnswer));
    return t('{file} is in your downloads.', { file });
  };
  return useScreen().mayUseFiles ? <ActionButton icon="save" label={label} run={save} /> : null;
}
