import type { JSX } from 'preact';
import { hasEnds } from '../../maze/ends.js';
import { compactText } from '../../maze/formats/index.js';
import type { Maze } from '../../maze/maze.js';
import { useScreen } from '../context.js';
import { blankPage } from '../edit/edits.js';
import { Button } from '../parts/button.js';
import { Dialog } from './dialog.js';

export function FileMenu({ maze }: { maze: Maze }): JSX.Element {
  const { box, mayUseFiles, show, edit, press } = useScreen();
  const print = (solution: boolean): void =>
    press({ module: 'maze', solution, ...(maze.code ? { code: maze.code } : { maze: compactText(maze) }) });
  return (
    <Dialog title="File">
      <div class="menu">
        <Button icon="plus" label="New" onClick={() => show('new')} />
        <Button icon="page" label="Blank page" onClick={() => edit(blankPage)} />
        <Button icon="file" label="Open" onClick={() => show('open')} />
        <Button icon="code" label="Type a code" onClick={() => show('code')} />
        <Button icon="pencil" label="Edit" onClick={() => edit()} />
        {box.status && <Button icon="print" label="Print this maze" onClick={() => print(false)} />}
        {box.status && (
          <Button icon="key" label="Print the answer" disabled={!hasEnds(maze)} onClick={() => print(true)} />
        )}
        {mayUseFiles && <Button icon="save" label="Save" onClick={() => show('save')} />}
        {mayUseFiles && <Button icon="page" label="Worksheets" onClick={() => show('worksheets')} />}
      </div>
    </Dialog>
  );
}
