import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { ReceiptRecord } from '../../../api/public.js';
import { t } from '../../../base/i18n.js';
import type { Table } from '../../../base/tables.js';
import { useScreen } from '../../context.js';
import { isLost, reasonOf, stateInWords } from '../../parts/printer-state.js';
import type { Outcome } from '../../state/actions.js';
import { draftOf, putDraft, useDraft } from '../../state/drafts.js';
import { ActionButton, refuseIfUnsaved } from '../actions.js';
import { command } from '../client.js';
import { isSame, useOwner } from '../context.js';
import { ChoiceForm } from '../controls/choice.js';

const DRAFT = { choice: 'note', sent: 'last note' };

/** The receipt that she last asked for, and what she asked. */
interface Sent {
  id: string;
  choice: Table;
}

function isOnItsWay(receipt: ReceiptRecord | undefined): boolean {
  return receipt?.state === 'waiting' || receipt?.state === 'printing';
}

function Progress({ receipt }: { receipt: ReceiptRecord }): JSX.Element {
  const blocked = stateInWords(useScreen().box);
  const problem = isLost(receipt)
    ? t('It did not print. {reason}', { reason: reasonOf(receipt) })
    : isOnItsWay(receipt) &&
      blocked?.waits &&
      t('It is waiting. {short}. {advice}', { short: blocked.short, advice: blocked.advice });
  const done = receipt.state === 'printed' ? t('It has printed.') : t('It has gone to the printer.');
  return (
    <p class={problem ? 'ask note' : 'note'} role="status">
      {problem || (isOnItsWay(receipt) ? t('It is printing…') : done)}
    </p>
  );
}

/** It starts at a private module, such as the note, since the Print dialog has the others. */
export function PrintNowForm(): JSX.Element {
  const { page, setPreviewRequest } = useOwner();
  const first = page.modules.find((module) => module.private);
  const [choice, setChoice] = useDraft<Table>(DRAFT.choice, first ? { module: first.id } : {});
  const sent = draftOf<Sent>(DRAFT.sent);
  const receipt = useScreen().box.receipts.find(({ id }) => id === sent?.id);
  useLayoutEffect(() => setPreviewRequest(choice), []);
  const print = async (): Promise<Outcome> => {
    refuseIfUnsaved();
    const { id } = await command<ReceiptRecord>('owner/press', choice);
    return { afterwards: () => putDraft(DRAFT.sent, { id, choice }, 'choice') };
  };
  return (
    <>
      <ChoiceForm value={choice} onChange={setChoice} />
      <div class="actions">
        <ActionButton icon="print" label={t('Print it')} look="hot" disabled={isOnItsWay(receipt)} run={print} />
        {receipt && (isOnItsWay(receipt) || isSame(sent?.choice, choice)) && <Progress receipt={receipt} />}
      </div>
    </>
  );
}
