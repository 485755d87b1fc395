import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../base/errors.js';
import { Button } from '../parts/button.js';
import { logIn } from './client.js';

const MAX_DIGITS = 12;

export function NoTls(): JSX.Element | null {
  return isSecureContext ? null : (
    <p class="note">
      This connection is not encrypted. Others on the network could read the PIN, so use a network that you trust.
    </p>
  );
}

export function LoginForm(): JSX.Element {
  const [pin, setPin] = useState('');
  const [problem, setProblem] = useState('');
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const type = (next: string): void => {
    setPin(next.replace(/\D/g, '').slice(0, MAX_DIGITS));
    setProblem('');
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!pin) return;
    setPin('');
    logIn(pin).catch((error: unknown) => setProblem(messageOf(error)));
  };
  const digit = (key: string): JSX.Element => <Button key={key} label={key} onClick={() => type(pin + key)} />;
  return (
    <main class="login">
      <form class="paper" onSubmit={submit}>
        <div class="asks">
          <label>
            The owner's PIN
            <input
              ref={field}
              class="code"
              type="password"
              inputMode="none"
              autocomplete="current-password"
              value={pin}
              onInput={(event) => type(event.currentTarget.value)}
            />
          </label>
          <p class={problem ? 'ask' : 'note'} role="alert">
            {problem || 'It is on the welcome receipt, or with whoever set up the box.'}
          </p>
          <NoTls />
        </div>
        <div class="digits">
          {[...'123456789'].map(digit)}
          <Button icon="back" label="Delete" bare onClick={() => type(pin.slice(0, -1))} />
          {digit('0')}
          <button type="submit" class="primary">
            Log in
          </button>
        </div>
      </form>
    </main>
  );
}
