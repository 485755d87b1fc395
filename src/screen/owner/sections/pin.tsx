import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { InputError } from '../../../base/errors.js';
import { msg, t } from '../../../base/i18n.js';
import { phrase } from '../../../base/phrase.js';
import { Button } from '../../parts/button.js';
import { ask, logOut } from '../client.js';
import { useOwner } from '../context.js';
import { TextInput } from '../controls/inputs.js';
import { More, Setting } from '../controls/setting.js';

const TITLES = [msg('The PIN now'), msg('A new PIN of 6 to 12 digits'), msg('The new PIN again')];
const EMPTY = TITLES.map(() => '');

function HandOver(): JSX.Element {
  const { runRequest } = useOwner();
  const [pin, setPin] = useState('');
  const handOver = async (): Promise<undefined> => {
    await ask('POST', 'owner/hand-over', { pin });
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
      <Button
        label={t('Forget the Wi-Fi and the PIN')}
        look="hot"
        disabled={!pin}
        onClick={() => runRequest(handOver)}
      />
    </More>
  );
}

export function PinForm(): JSX.Element {
  const { runRequest } = useOwner();
  const [pins, setPins] = useState(EMPTY);
  const change = async (): Promise<string> => {
    const [old, pin, again] = pins;
    if (pin !== again) throw new InputError(phrase('The new PIN is not the same both times.'));
    await ask('POST', 'owner/pin', { old, pin });
    setPins(EMPTY);
    return t('The PIN has been changed.');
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
      <Button icon="key" label={t('Change the PIN')} look="primary" onClick={() => runRequest(change)} />
      <HandOver />
    </div>
  );
}
