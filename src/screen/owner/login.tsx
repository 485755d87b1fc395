import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../base/i18n.js';
import { errorText } from '../error-text.js';
import { Button } from '../parts/button.js';
import { ask, BoxError, farewell, logIn } from './client.js';

const MAX_DIGITS = 12;

export function NoTls(): JSX.Element | null {
  return isSecureContext ? null : (
    <p class="note">
      {t(
        'This connection is not encrypted. Others on the network could read the PIN, so use a network that you trust.',
      )}
    </p>
  );
}

export function LoginForm(): JSX.Element {
  const [pin, setPin] = useState('');
  const [problem, setProblem] = useState(farewell ?? '');
  const [refusal, setRefusal] = useState<string>();
  /** Throws on a network where no PIN may be sent. */
  const checkNetwork = (): Promise<unknown> => ask('GET', 'owner/login');
  const fail = (error: unknown): void =>
    (error instanceof BoxError && error.reason === 'open-network' ? setRefusal : setProblem)(errorText(error));
  useLayoutEffect(() => void checkNetwork().catch((error) => error instanceof BoxError && fail(error)), []);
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
    checkNetwork()
      .then(() => logIn(pin))
      .catch(fail);
  };
  if (refusal)
    return (
      <main class="login">
        <p class="paper" role="alert">
          {refusal}
        </p>
      </main>
    );
  const digit = (key: string): JSX.Element => <Button key={key} label={key} onClick={() => type(pin + key)} />;
  return (
    <main class="login">
      <form class="paper" onSubmit={submit}>
        <div class="asks">
          <label>
            {t("The owner's PIN")}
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
            {problem || t('It is on the welcome receipt. Or ask whoever set up the box.')}
          </p>
          <details class="note">
            <summary>{t('Lost the PIN?')}</summary>
            {t(
              'Unplug the box, and put its memory card in a computer. On the drive called bootfs, make an empty file called reset-pin. Put the card back and plug the box in. It prints a new PIN, and keeps everything else.',
            )}
          </details>
          <NoTls />
        </div>
        <div class="digits">
          {[...'123456789'].map(digit)}
          <Button icon="back" label={t('Delete')} bare onClick={() => type(pin.slice(0, -1))} />
          {digit('0')}
          <button type="submit" class="primary">
            {t('Log in')}
          </button>
        </div>
      </form>
    </main>
  );
}
