import type { JSX } from 'preact';
import { FORMATS, WRITTEN } from '../../maze/formats/index.js';
import { useScreen } from '../context.js';
import type { Opened } from '../mazes/open.js';
import { saveMaze } from '../mazes/save.js';
import { Button } from '../parts/button.js';
import { Dialog } from './dialog.js';

export function SaveMaze({ opened }: { opened: Opened }): JSX.Element {
  const { show, warn } = useScreen();
  return (
    <Dialog title="Save as">
      <div class="menu">
        {[...WRITTEN, 'png' as const].map((format) => (
          <Button
            key={format}
            label={format === 'png' ? 'PNG picture' : FORMATS[format].title}
            onClick={() =>
              void saveMaze(opened, format)
                .catch(warn)
                .then(() => show(null))
            }
          />
        ))}
      </div>
    </Dialog>
  );
}
