import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../base/i18n.js';
import { useScreen } from '../context.js';
import { forget, keptMazes } from '../mazes/kept.js';
import { Button } from '../parts/button.js';
import { Dialog } from './dialog.js';

/** Deleting takes two steps: choosing, and confirming. */
export function DeleteMazes(): JSX.Element {
  const { show } = useScreen();
  const [chosen, choose] = useState<string[]>([]);
  const remove = (): void => {
    forget(chosen);
    show('open');
  };
  return (
    <Dialog
      title={t('Delete which?')}
      tools={<Button label={t('Delete for good')} look="primary" disabled={chosen.length === 0} onClick={remove} />}
    >
      <div class="menu">
        {keptMazes().map(({ id, name }) => (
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
