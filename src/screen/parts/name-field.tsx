import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../base/i18n.js';
import { useScreen } from '../context.js';
import { type Opened, renamed } from '../mazes/open.js';
import { TextInput } from './text-input.js';

const MAX_LENGTH = 60;

/** For a maze with no code, whose name is its title and its file's name. */
export function NameField({ opened }: { opened: Opened }): JSX.Element | null {
  const { change } = useScreen();
  const [typed, setTyped] = useState<string>();
  if (opened.maze.code) return null;
  const type = (text: string): void => {
    const name = text.slice(0, MAX_LENGTH);
    setTyped(name);
    if (name.trim()) change(renamed(opened, name.trim()));
  };
  const isCurrent = typed !== undefined && ['', opened.name].includes(typed.trim());
  return (
    <div class="name">
      <span aria-hidden="true">{t('Name')}</span>
      <TextInput label={t('Name')} value={isCurrent ? typed : opened.name} onChange={type} />
    </div>
  );
}
