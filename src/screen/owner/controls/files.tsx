import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { t } from '../../../base/i18n.js';
import { useScreen } from '../../context.js';
import { download } from '../../mazes/save.js';
import { Button } from '../../parts/button.js';
import { send } from '../client.js';
import { useOwner } from '../context.js';

// The kiosk has no file dialogs, unless its owner has turned them on.

export function NeedsFiles(): JSX.Element | null {
  return useScreen().mayUseFiles ? null : (
    <p class="help">{t('For files, open this page on a phone or a computer.')}</p>
  );
}

interface PickProps {
  label: string;
  accept: string;
  onPick(file: File): void;
}

export function PickFile({ label, accept, onPick }: PickProps): JSX.Element | null {
  const input = useRef<HTMLInputElement>(null);
  const picked = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    if (file) onPick(file);
    // So that the same file can be picked again.
    currentTarget.value = '';
  };
  return useScreen().mayUseFiles ? (
    <>
      <Button icon="file" label={label} onClick={() => input.current?.click()} />
      <input ref={input} type="file" accept={accept} hidden onChange={picked} />
    </>
  ) : null;
}

/** Saves a route's answer, with today's date in the file's name. */
export function SaveFile({ label, route, name }: { label: string; route: string; name: string }): JSX.Element | null {
  const { act } = useOwner();
  const save = async (): Promise<string> => {
    const file = name.replace('.', `-${new Date().toLocaleDateString('sv-SE')}.`);
    download(file, await (await send('GET', route)).blob());
    return t('{file} is with your downloads.', { file });
  };
  return useScreen().mayUseFiles ? <Button icon="save" label={label} onClick={() => act(save)} /> : null;
}
