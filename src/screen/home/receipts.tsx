import type { JSX } from 'preact';
import { OWN_RECEIPTS } from '../../api/own-receipts.js';
import type { ReceiptRecord, ReceiptState } from '../../api/public.js';
import { msg, t } from '../../base/i18n.js';
import { useScreen } from '../context.js';
import { Button } from '../parts/button.js';
import { Icon, type IconName } from '../parts/icon.js';
import { isLost, reasonOf, stateInWords } from '../parts/printer-state.js';
import { Scroller } from '../parts/scroller.js';

const STANDINGS: Partial<Record<ReceiptState, [words: string, icon: IconName]>> = {
  waiting: [msg('Waiting…'), 'clock'],
  printing: [msg('Printing…'), 'print'],
  failed: [msg('This did not print'), 'alert'],
  expired: [msg('This did not print'), 'alert'],
};

function Picture({ receipt }: { receipt: ReceiptRecord }): JSX.Element {
  const { module, label, code, facts } = receipt;
  const title =
    useScreen().box.modules.find(({ id }) => id === module)?.title ?? OWN_RECEIPTS[String(module)] ?? module;
  return (
    <img
      src={`api/receipts/${receipt.id}.png`}
      alt={[t(String(title)), label && t(label), code, ...Object.values(facts ?? {})].filter(Boolean).join(' ')}
      width={receipt.width}
      height={receipt.height}
      draggable={false}
      translate={false}
    />
  );
}

/** A receipt as it hangs from the slot, with its state and its buttons. */
export function HangingReceipt({ receipt }: { receipt: ReceiptRecord }): JSX.Element {
  const { box, press } = useScreen();
  const { id, state, reason, answer, code = receipt.maze?.code } = receipt;
  const standing = STANDINGS[state];
  const blocked = stateInWords(box)?.blocked;
  const hasKey = Boolean(answer) && !isLost(receipt);
  return (
    <>
      <Scroller way="down" labels={[null, t('The rest of the receipt')]}>
        <div class="receipt" data-state={state}>
          <Picture receipt={receipt} />
        </div>
      </Scroller>
      {standing && (
        <p class="standing" data-state={state}>
          <b>{t(standing[0])}</b>{' '}
          {blocked ? reason && reasonOf(receipt) : isLost(receipt) && t('The printer is ready again.')}
        </p>
      )}
      {code && !isLost(receipt) && <p class="receipt-code">{code}</p>}
      <div class="row">
        {hasKey && (
          <Button icon="key" label={t('Answer key')} disabled={!!standing} onClick={() => press({ answer: id })} />
        )}
        {!receipt.prize && (
          <Button
            icon="print"
            label={t('Print it again')}
            bare={hasKey}
            look={isLost(receipt) ? 'hot' : undefined}
            once
            disabled={!!standing && !isLost(receipt)}
            onClick={() => press({ again: id })}
          />
        )}
      </div>
    </>
  );
}

interface StripProps {
  receipts: ReceiptRecord[];
  shown: ReceiptRecord | undefined;
  pick(id: string): void;
}

export function Strip({ receipts, shown, pick }: StripProps): JSX.Element {
  return (
    <Scroller key={receipts[0]?.id} way="across" labels={[t('Newer receipts'), t('Older receipts')]}>
      <ul class="recent" aria-label={t('Recent receipts')}>
        {receipts.map((each) => {
          const [words, icon] = STANDINGS[each.state] ?? [];
          return (
            <li key={each.id}>
              <button type="button" data-state={each.state} aria-pressed={each === shown} onClick={() => pick(each.id)}>
                <Picture receipt={each} />
                {icon && (
                  <i role="img" aria-label={t(String(words))}>
                    <Icon name={icon} />
                  </i>
                )}
              </button>
            </li>
          );
        })}
      </ul>
    </Scroller>
  );
}
