import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { ReceiptRecord } from '../../../api/public.js';
import { InputError } from '../../../base/errors.js';
import { t } from '../../../base/i18n.js';
import { phrase } from '../../../base/phrase.js';
import type { Table } from '../../../base/tables.js';
import { useScreen } from '../../context.js';
import { Button } from '../../parts/button.js';
import { isLost, reasonOf, stateInWords } from '../../parts/printer-state.js';
import { ask } from '../client.js';
import { useOwner } from '../context.js';
import { ChoiceForm } from '../controls/choice.js';
import { unsaved } from '../unsaved.js';

/** The receipt that was last asked for. She may leave the form while it waits for paper, and come back. */
let following: ReceiptRecord | undefined;

/** Says what has become of that receipt. Returns whether it is still on its way. */
function useFollowing(): boolean {
  const { say } = useOwner();
  const { box } = useScreen();
  const receipt = box.receipts.find(({ id }) => id === following?.id) ?? following;
  const blocked = stateInWords(box);
  const isWaiting = receipt?.state === 'waiting' || receipt?.state === 'printing';
  useEffect(() => {
    if (!receipt) return;
    if (isLost(receipt)) say(t('It did not print. {reason}', { reason: reasonOf(receipt) }), true);
    else if (isWaiting && blocked?.waits)
      say(t('It is waiting. {short}. {advice}', { short: blocked.short, advice: blocked.advice }), true);
    else if (isWaiting) say(t('It is printing…'));
    else say(receipt.state === 'printed' ? t('It has printed.') : t('It has gone to the printer.'));
    if (!isWaiting && !isLost(receipt)) delete unsaved.forms.note;
    if (!isWaiting) following = undefined;
  }, [receipt?.id, receipt?.state, blocked?.waits]);
  return isWaiting;
}

/** It starts at a private module, such as the note, since the Print dialog has the others. */
export function PrintNowForm(): JSX.Element {
  const { page, draft, runRequest, setPreviewRequest } = useOwner();
  const first = page.modules.find((module) => module.private);
  const [choice, setChoice] = useState((unsaved.forms.note ?? (first ? { module: first.id } : {})) as Table);
  const isWaiting = useFollowing();
  useLayoutEffect(() => setPreviewRequest(choice), []);
  const change = (next: Table): void => {
    unsaved.forms.note = next;
    setChoice(next);
  };
  const print = async (): Promise<undefined> => {
    if (Object.keys(draft).length > 0) throw new InputError(phrase('Save or cancel your other changes first.'));
    following = await ask('POST', 'owner/press', choice);
  };
  return (
    <>
      <ChoiceForm value={choice} onChange={change} />
      <div class="actions">
        <Button
          icon="print"
          label={t('Print it')}
          look="hot"
          once
          disabled={isWaiting}
          onClick={() => runRequest(print)}
        />
      </div>
    </>
  );
}
