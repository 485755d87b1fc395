import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../parts/button.js';
import { ask } from '../client.js';
import { useOwner } from '../context.js';
import { TextInput } from '../controls/inputs.js';
import { Setting } from '../controls/setting.js';

const TITLES = ['The PIN now', 'A new PIN of 6 to 12 digits', 'The new PIN again'];
const EMPTY = TITLES.map(() => '');

export function PinForm(): JSX.Element {
  const { act } = useOwner();
  const [pins, setPins] = useState(EMPTY);
  const change = async (): Promise<string> => {
    const [old, pin, again] = pins;
    if (pin !== again) throw new Error('The new PIN is not the same both times.');
    await ask('POST', 'owner/pin', { old, pin });
    setPins(EMPTY);
    return 'The PIN has been changed.';
  };
  return (
    <div class="pins">
      {TITLES.map((title, i) => (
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
      <Button icon="key" label="Change the PIN" look="primary" onClick={() => act(change)} />
    </div>
  );
}
