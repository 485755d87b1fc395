import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PressRequest } from '../../api/public.js';
import { setToken } from '../address.js';
import { useScreen } from '../context.js';
import { Dialog } from './dialog.js';

export function Token({ request }: { request: PressRequest }): JSX.Element {
  const { press } = useScreen();
  const [text, setText] = useState('');
  const submit = (event: Event): void => {
    event.preventDefault();
    setToken(text.replace(/[^\x21-\x7e]/g, ''));
    press(request);
  };
  return (
    <Dialog title="Printing needs the token">
      <p class="note">The box is open to the network. Its owner has the token.</p>
      <form class="row" onSubmit={submit}>
        <input
          type="password"
          aria-label="Token"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="primary">
          Print
        </button>
      </form>
    </Dialog>
  );
}
