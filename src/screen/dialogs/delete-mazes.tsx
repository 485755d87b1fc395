import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../base/i18n.js';
import { useScreen } from '../context.js';
import { forget, isFull, keptMazes, unstoredDrawings } from '../mazes/kept.js';
import { Button } from '../parts/button.js';
import { Dialog } from './dialog.js';

/** Deleting takes two steps: choosing, and confirming. The dialog also opens by itself when the store is full. */
export function DeleteMazes(): JSX.Element {
  const { show } = useScreen();
  const [chosen, choose] = useState<string[]>([]);
  const [needsRoom] = useState(isFull);
  const isNew = (id: string): boolean => needsRoom && unstoredDrawings().some((each) => each.id === id);
  const remove = (): void => {
    forget(chosen);
    choose([]);
    if (!isFull()) show(needsRoom ? null : 'open');
  };
  return (
    <Dialog
      title={t('Delete which?')}
      problem={needsRoom ? t('No room for this drawing. Delete some?') : undefined}
      tools={<Button label={t('Delete for good')} look="primary" disabled={chosen.length === 0} onClick={remove} />}
    >
      <div class="menu">
        {keptMazes()
          .filter(({ id }) => !isNew(id))
          .map(({ id, name }) => (
            <Button
              key={id}
              label={name}
              on={chosen.includes(id)}
              onClick={() => choose(chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id])}
            />
          ))}
      </div>
    </Dialog>
  );
}
