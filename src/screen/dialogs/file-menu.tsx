import type { JSX } from 'preact';
import { t } from '../../base/i18n.js';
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
    <Dialog title={t('File')}>
      <div class="menu">
        <Button icon="plus" label={t('New')} onClick={() => show('new')} />
        <Button icon="page" label={t('Blank page')} onClick={() => edit(blankPage)} />
        <Button icon="file" label={t('Open')} onClick={() => show('open')} />
        <Button icon="code" label={t('Type a code')} onClick={() => show('code')} />
        <Button icon="pencil" label={t('Edit')} onClick={() => edit()} />
        {box.status && <Button icon="print" label={t('Print this maze')} onClick={() => print(false)} />}
        {box.status && (
          <Button icon="key" label={t('Print the answer')} disabled={!hasEnds(maze)} onClick={() => print(true)} />
        )}
        {mayUseFiles && <Button icon="save" label={t('Save')} onClick={() => show('save')} />}
        {mayUseFiles && <Button icon="page" label={t('Worksheets')} onClick={() => show('worksheets')} />}
      </div>
    </Dialog>
  );
}
