import type { JSX } from 'preact';
import { t } from '../../base/i18n.js';
import { useScreen } from '../context.js';
import type { Opened } from '../mazes/open.js';
import { saveMaze } from '../mazes/save.js';
import { saveFormatsFor } from '../mazes/save-formats.js';
import { NameField } from '../parts/name-field.js';
import { Dialog } from './dialog.js';

export function SaveMaze({ opened }: { opened: Opened }): JSX.Element {
  const { show, warn } = useScreen();
  return (
    <Dialog title={t('Save as')} tools={<NameField opened={opened} />} wide>
      <div class="menu savings">
        {saveFormatsFor(opened.maze).map(({ format, title, change }, i) => (
          <button
            key={format}
            type="button"
            class={i === 0 ? 'primary' : undefined}
            data-once
            onClick={() => void saveMaze(opened, format).then(() => show(null), warn)}
          >
            {title}
            <small>{change ? t(change) : t('Keeps the maze as it is')}</small>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
