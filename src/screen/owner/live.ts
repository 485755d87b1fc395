import { useEffect, useState } from 'preact/hooks';
import type { LiveState } from '../../api/owner.js';
import { ask } from './client.js';

const POLL_MS = 1000;

/**
 * Follows the box on any device, by asking again and again. That also keeps the login alive while the page is open, so it
 * is the page that decides when she is idle.
 */
export function useLive(): { live: LiveState | undefined; isOutOfReach: boolean } {
  const [state, setState] = useState<ReturnType<typeof useLive>>({ live: undefined, isOutOfReach: false });
  useEffect(() => {
    let timer: number | undefined;
    let isOpen = true;
    const poll = async (): Promise<void> => {
      await ask<LiveState>('GET', 'owner/live').then(
        (live) => setState({ live, isOutOfReach: false }),
        () => setState((old) => ({ ...old, isOutOfReach: true })),
      );
      if (isOpen) timer = window.setTimeout(poll, POLL_MS);
    };
    void poll();
    return () => {
      isOpen = false;
      clearTimeout(timer);
    };
  }, []);
  return state;
}
