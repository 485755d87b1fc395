import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { PressRequest } from '../../api/public.js';
import { type DialogName, useScreen } from '../context.js';
import type { Opened } from '../mazes/open.js';
import { Experiment } from '../mice/experiment.js';
import { NoAnswer } from '../no-answer.js';
import { DeleteMazes } from './delete-mazes.js';
import { FileMenu } from './file-menu.js';
import { Keypad } from './keypad.js';
import { NewMaze } from './new-maze.js';
import { OpenMaze } from './open-maze.js';
import { PrintChoice } from './print-choice.js';
import { SaveMaze } from './save-maze.js';
import { Token } from './token.js';

/** Fetches the dialog, with its readers of lists, when it is first wanted. */
function Worksheets({ maze }: Pick<Opened, 'maze'>): JSX.Element | null {
  const { show, warn } = useScreen();
  const [loaded, setLoaded] = useState<typeof import('./worksheets.js')>();
  useEffect(() => {
    import('./worksheets.js').then(setLoaded, () => {
      show(null);
      warn(new NoAnswer());
    });
  }, []);
  return loaded ? <loaded.Worksheets maze={maze} /> : null;
}

export function Dialogs({
  name,
  opened,
  lastRequest,
}: {
  name: DialogName | null;
  opened?: Opened;
  lastRequest: PressRequest;
}): JSX.Element | undefined {
  const theme = opened?.maze.theme ?? 'mouse';
  const dialogs: Record<DialogName, JSX.Element | undefined> = {
    file: opened && <FileMenu maze={opened.maze} />,
    save: opened && <SaveMaze opened={opened} />,
    experiment: opened && <Experiment opened={opened} />,
    new: <NewMaze usual={theme} />,
    worksheets: opened && <Worksheets maze={opened.maze} />,
    open: <OpenMaze />,
    delete: <DeleteMazes />,
    code: <Keypad />,
    print: <PrintChoice />,
    token: <Token request={lastRequest} />,
  };
  return name ? dialogs[name] : undefined;
}
