import type { JSX } from 'preact';
import { t } from '../../base/i18n.js';
import { useScreen } from '../context.js';
import { type Opened, renamed } from '../mazes/open.js';

const MAX_LENGTH = 60;

/** For a maze with no code, whose name is its title and its file's name. */
export function NameField({ opened }: { opened: Opened }): JSX.Element | null {
  const { change } = useScreen();
  if (opened.maze.code) return null;
  return (
    <label class="name">
      {t('Name')}
      <input
        defaultValue={opened.name}
        maxLength={MAX_LENGTH}
        autocomplete="off"
        onInput={({ currentTarget: { value } }) => value.trim() && change(renamed(opened, value.trim()))}
      />
    </label>
  );
}
