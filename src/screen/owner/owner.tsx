import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { t } from '../../base/i18n.js';
import { IS_KIOSK } from '../address.js';
import { useScreen } from '../context.js';
import { useIdle, useKeys } from '../hooks.js';
import { Button } from '../parts/button.js';
import { dropDrafts } from '../state/drafts.js';
import { currentLogin, logOut } from './client.js';
import { LoginForm } from './login.js';
import { Pages } from './pages.js';
import './owner.css';

function LoginPage(): JSX.Element {
  const { box, go } = useScreen();
  useKeys((event) => event.key === 'Escape' && go('home'));
  return (
    <>
      <header class="bar">
        {box.link !== 'owner-only' && <Button icon="home" label={t('Home')} bare onClick={() => go('home')} />}
        <h1>{t('Owner')}</h1>
      </header>
      <LoginForm />
    </>
  );
}

/** The owner's page. On the kiosk, leaving it ends the login. Her drafts stay until the kiosk is idle. */
export function Owner(): JSX.Element {
  const { go, setBusy } = useScreen();
  const login = currentLogin();
  useLayoutEffect(() => () => void (IS_KIOSK && logOut()), []);
  // A login has a time limit of its own, so the kiosk's shorter one must not apply.
  useEffect(() => {
    setBusy(login !== undefined);
    return () => setBusy(false);
  }, [login]);
  const idle = useIdle(login?.idle_seconds ?? 60, login);
  useEffect(() => {
    if (!idle || !login) return;
    logOut();
    if (!IS_KIOSK) return;
    dropDrafts();
    go('home');
  }, [idle]);
  return login ? <Pages /> : <LoginPage />;
}
