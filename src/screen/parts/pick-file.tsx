import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useScreen } from '../context.js';
import { Button } from './button.js';

interface Props {
  label: string;
  accept: string;
  onPick(file: File): void;
}

/** The kiosk has no file dialogs, unless its owner has turned them on. */
export function PickFile({ label, accept, onPick }: Props): JSX.Element | null {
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
