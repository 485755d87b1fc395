import type { JSX } from 'preact';
import { useOwner } from '../context.js';
import { Switch } from '../controls/inputs.js';
import { Setting } from '../controls/setting.js';

const PARTS = [
  ['solvers', 'Show Solvers', 'How a computer searches a maze.'],
  ['mice', 'Show Mice', 'Races to the cheese, and experiments.'],
  ['files', 'Show files', 'Opening, drawing and saving mazes, and worksheets.'],
];

export function ScreenForm(): JSX.Element {
  const { get, set } = useOwner();
  return (
    <>
      {PARTS.map(([part, title, help]) => (
        <Setting key={part} title={title} help={help} path={['screen', part]} beside>
          <Switch label={title} value={get(['screen', part]) !== false} onChange={(on) => set(['screen', part], on)} />
        </Setting>
      ))}
    </>
  );
}
