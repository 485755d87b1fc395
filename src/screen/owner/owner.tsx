import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../base/i18n.js';
import { IS_KIOSK } from '../address.js';
import { useScreen } from '../context.js';
import { useIdle, useKeys } from '../hooks.js';
import { Button } from '../parts/button.js';
import { currentLogin, logOut, watchLogin } from './client.js';
import { LoginForm } from './login.js';
import { Pages } from './pages.js';
import { dropUnsaved } from './unsaved.js';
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

/** The owner's page. On the kiosk, leaving it ends the login, and nothing is left for the next person. */
export function Owner(): JSX.Element {
  const { go, setBusy } = useScreen();
  const [login, setLogin] = useState(currentLogin);
  useLayoutEffect(() => {
    watchLogin(setLogin);
    return () => {
      watchLogin(undefined);
      if (!IS_KIOSK) return;
      logOut();
      dropUnsaved();
    };
  }, []);
  // A login has a time limit of its own, so the kiosk's shorter one must not apply.
  useEffect(() => {
    setBusy(login !== undefined);
    return () => setBusy(false);
  }, [login]);
  const idle = useIdle(login?.idle_seconds ?? 60, login);
  useEffect(() => void (idle && login && (IS_KIOSK ? go('home') : logOut())), [idle]);
  return login ? <Pages /> : <LoginPage />;
}
