import { useLayoutEffect } from 'preact/hooks';
import { useRerender } from '../hooks.js';

// The screen has three stores: what the box says, what she has typed, and the result of what she did. Views only read them.

let redraw: (() => void) | undefined;

/** A store calls this after each change. */
export function notify(): void {
  redraw?.();
}

/** For the root component, which draws the whole screen again when a store changes. */
export function useStores(): void {
  const rerender = useRerender();
  useLayoutEffect(() => {
    redraw = rerender;
    rerender();
  }, []);
}
