import type { JSX } from 'preact';
import { InputError } from '../../../base/errors.js';
import { msg, t } from '../../../base/i18n.js';
import { phrase } from '../../../base/phrase.js';
import { TextInput } from '../../parts/text-input.js';
import type { Outcome } from '../../state/actions.js';
import { dropDrafts, putDraft, useDraft } from '../../state/drafts.js';
import { ActionButton } from '../actions.js';
import { command, logOut } from '../client.js';
import { More, Setting } from '../controls/setting.js';

const TITLES = [msg('The PIN now'), msg('A new PIN of 6 to 12 digits'), msg('The new PIN again')];
const EMPTY = TITLES.map(() => '');

function HandOver(): JSX.Element {
  const [pin, setPin] = useDraft('hand over', '', 'secret');
  const handOver = async (): Promise<undefined> => {
    await command('owner/hand-over', { pin });
    dropDrafts();
    logOut(t('The box is being handed over. Wait for its receipt, which says what is gone.'));
  };
  return (
    <More title={t('Hand this box over')}>
      <p class="help">
        {t(
          'For a new owner. The box forgets every Wi-Fi network, this PIN, the undo history, the pictures and words of its receipts, and the passwords from setting up its card. It prints a welcome with a new PIN when it is next plugged in.',
        )}
      </p>
      <p class="help">
        {t(
          'These stay: your settings, with any reminders, cards and logo; the counts and the list of what has printed; drawings on the display; and whatever was set up in a terminal. Delete what is private first.',
        )}
      </p>
      <Setting title={t('Type the PIN to confirm')} beside>
        <TextInput label={t('Type the PIN to confirm')} digits secret most={12} value={pin} onChange={setPin} />
      </Setting>
      <ActionButton label={t('Forget the Wi-Fi and the PIN')} look="hot" disabled={!pin} run={handOver} />
    </More>
  );
}

export function PinForm(): JSX.Element {
  const [pins, setPins] = useDraft('pins', EMPTY, 'secret');
  const change = async (): Promise<Outcome> => {
    const [old, pin, again] = pins;
    if (pin !== again) throw new InputError(phrase('The new PIN is not the same both times.'));
    await command('owner/pin', { old, pin });
    return { text: t('The PIN has been changed.'), afterwards: () => putDraft('pins', undefined) };
  };
  return (
    <div class="pins">
      {TITLES.map((title) => t(title)).map((title, i) => (
        <Setting key={title} title={title} beside>
          <TextInput
            label={title}
            digits
            secret
            most={12}
            value={pins[i]}
            onChange={(text) => setPins(pins.with(i, text))}
          />
        </Setting>
      ))}
      <ActionButton icon="key" label={t('Change the PIN')} look="primary" disabled={pins.includes('')} run={change} />
      <HandOver />
    </div>
  );
}
