import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Table } from '../../../base/tables.js';
import { Button } from '../../parts/button.js';
import { ask } from '../client.js';
import { useOwner } from '../context.js';
import { ChoiceForm } from '../controls/choice.js';

/** It starts at a private module, such as the note, since the Print dialog has the others. */
export function PrintNowForm(): JSX.Element {
  const { page, draft, act, look } = useOwner();
  const first = page.modules.find((module) => module.private);
  const [choice, setChoice] = useState<Table>(first ? { module: first.id } : {});
  useLayoutEffect(() => look(choice), []);
  const print = async (): Promise<string> => {
    if (Object.keys(draft).length > 0) throw new Error('Save or cancel your other changes first.');
    await ask('POST', 'owner/press', choice);
    return 'It is on its way to the printer.';
  };
  return (
    <>
      <ChoiceForm value={choice} onChange={setChoice} />
      <div class="actions">
        <Button icon="print" label="Print it" look="hot" onClick={() => act(print)} />
      </div>
    </>
  );
}
