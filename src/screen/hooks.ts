import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** The latest value, for a callback that outlives a render. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const ref = useRef(value);
  ref.current = value;
  return ref;
}

export function useRerender(): () => void {
  const [, setCount] = useState(0);
  return () => setCount((count) => count + 1);
}

export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  handle: (event: WindowEventMap[Name]) => void,
): void {
  const latest = useLatest(handle);
  useLayoutEffect(() => {
    const listener = (event: WindowEventMap[Name]): void => latest.current(event);
    addEventListener(name, listener);
    return () => removeEventListener(name, listener);
  }, [name, latest]);
}

/** Keys that are meant for the view, and not for a dialog or a field. */
export function useKeys(handle: (event: KeyboardEvent) => void): void {
  useWindowEvent('keydown', (event) => {
    const inField =
      event.target instanceof Element &&
      event.target.matches('input:not([type=checkbox]), select') &&
      event.key !== 'Escape';
    if (!inField && !event.altKey && !event.defaultPrevented && !document.querySelector('dialog[open]')) handle(event);
  });
}

/** While `perSecond` is above 0, calls `advance` in each frame that has whole steps due. */
export function useSteps(perSecond: number, advance: (steps: number) => void): void {
  const latest = useLatest(advance);
  // A layout effect, so that no frame runs between a pause and its clean-up.
  useLayoutEffect(() => {
    if (perSecond <= 0) return;
    let last = performance.now();
    let due = 0;
    let request = requestAnimationFrame(function frame(now: number): void {
      request = requestAnimationFrame(frame);
      // Up to a step a frame, no step is ever skipped, however slow the frames are.
      due += Math.min(perSecond <= 60 ? 1 : perSecond / 20, (Math.max(0, now - last) * perSecond) / 1000);
      last = now;
      if (due >= 1) latest.current(Math.floor(due));
      due %= 1;
    });
    return () => cancelAnimationFrame(request);
  }, [perSecond, latest]);
}

/** True once nobody has touched anything for some seconds. A change of `activity` counts as a touch. */
export function useIdle(seconds: number, activity: unknown): boolean {
  const [idle, setIdle] = useState(false);
  useEffect(() => {
    let timer: number | undefined;
    const wake = (): void => {
      setIdle(false);
      clearTimeout(timer);
      timer = window.setTimeout(() => setIdle(true), seconds * 1000);
    };
    const events = ['pointerdown', 'pointermove', 'keydown', 'wheel', 'input'];
    for (const name of events) addEventListener(name, wake, { passive: true });
    wake();
    return () => {
      clearTimeout(timer);
      for (const name of events) removeEventListener(name, wake);
    };
  }, [seconds, activity]);
  return idle;
}
