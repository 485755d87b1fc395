import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../base/i18n.js';
import { useScreen } from './context.js';

/** Fetches the owner's page when it is first wanted. */
export function LazyOwner(): JSX.Element | null {
  const { box, go, warn } = useScreen();
  const [loaded, setLoaded] = useState<typeof import('./owner/owner.js')>();
  useEffect(() => {
    const fail = (): void => {
      go('home');
      warn(new Error(t("The owner's page needs the box, which is not answering.")));
    };
    if (box.link === 'none') fail();
    else import('./owner/owner.js').then(setLoaded, fail);
  }, [box.link === 'none']);
  return loaded ? <loaded.Owner /> : null;
}
