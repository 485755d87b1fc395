import type { JSX } from 'preact';
import type { PressRequest } from '../../api/public.js';
import { t } from '../../base/i18n.js';
import { setToken } from '../address.js';
import { useScreen } from '../context.js';
import { useDraft } from '../state/drafts.js';
import { Dialog } from './dialog.js';

export function Token({ request }: { request: PressRequest }): JSX.Element {
  const { press } = useScreen();
  const [text, setText] = useDraft('token', '', 'secret');
  const submit = (event: Event): void => {
    event.preventDefault();
    setToken(text.replace(/[^\x21-\x7e]/g, ''));
    press(request);
  };
  return (
    <Dialog title={t('Printing needs the token')}>
      <p class="note">{t('The box is open to the network. Its owner has the token.')}</p>
      <form class="row" onSubmit={submit}>
        <input
          type="password"
          aria-label={t('Token')}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="primary">
          {t('Print')}
        </button>
      </form>
    </Dialog>
  );
}
