import type { JSX } from 'preact';
import { LABELS } from '../../maze/difficulty/labels.js';
import { useScreen } from '../context.js';
import { Button } from '../parts/button.js';
import { Dialog } from './dialog.js';

export function PrintChoice(): JSX.Element {
  const { press } = useScreen();
  return (
    <Dialog title="Print" wide>
      <div class="levels">
        <Button icon="print" label="Surprise me" look="hot" onClick={() => press({})} />
        <Button label="Ask the 8-Ball" onClick={() => press({ module: 'eight-ball' })} />
        {LABELS.map((label, level) => (
          <button
            key={label}
            type="button"
            class="level"
            style={{ '--level': level + 1 }}
            onClick={() => press({ module: 'maze', difficulty: label })}
          >
            {label}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
