import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { InputError } from '../base/errors.js';
import { phrase } from '../base/phrase.js';
import { useScreen } from './context.js';

/** Fetches the owner's page when it is first wanted. */
export function LazyOwner(): JSX.Element | null {
  const { box, go, warn } = useScreen();
  const [loaded, setLoaded] = useState<typeof import('./owner/owner.js')>();
  useEffect(() => {
    const fail = (): void => {
      go('home');
      warn(new InputError(phrase("The owner's page needs the box, which is not answering.")));
    };
    if (box.link === 'none') fail();
    else import('./owner/owner.js').then(setLoaded, fail);
  }, [box.link === 'none']);
  return loaded ? <loaded.Owner /> : null;
}
