// Controls can appear and move under a finger, so this drops a tap in three cases: its control appeared after the finger
// came down, it repeats a tap that changed what is there, or it repeats a tap on a control that acts once. Times are the
// taps' own, as a busy page handles them late.

/** A run of taps on one place ends at a pause of this long. */
const PAUSE_MS = { usual: 500, once: 1000 };
/** In pixels, how far apart the two of a double tap can be. */
const SCATTER = { touch: 28, other: 4 };

function controlOf(target: EventTarget | null): Element | null {
  return target instanceof Element
    ? (target.closest('button, label, input, select, summary, .surface') ?? target)
    : null;
}

export function guardTaps(): void {
  let last: { x: number; y: number; at: number; control: Element | null } | undefined;
  /** The control under the finger as it came down. Null for a tap that is dropped. */
  let meant: Element | null = null;

  const isRepeat = ({ clientX, clientY, timeStamp, pointerType, target }: PointerEvent): boolean => {
    if (!last) return false;
    const isOnce = last.control?.hasAttribute('data-once');
    const isNear =
      Math.hypot(clientX - last.x, clientY - last.y) < SCATTER[pointerType === 'touch' ? 'touch' : 'other'];
    if (timeStamp - last.at >= PAUSE_MS[isOnce ? 'once' : 'usual']) return false;
    if (isOnce) return isNear || controlOf(target) === last.control;
    return isNear && controlOf(document.elementFromPoint(last.x, last.y)) !== last.control;
  };
  const drop = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const on = (name: 'pointerdown' | 'pointerup' | 'click', handle: (event: PointerEvent) => void): void =>
    addEventListener(name, (event) => handle(event as PointerEvent), { capture: true });

  on('pointerdown', (event) => {
    meant = isRepeat(event) ? null : controlOf(event.target);
    if (!meant) drop(event);
  });
  on('pointerup', ({ clientX: x, clientY: y, timeStamp: at }) => {
    if (meant) last = { x, y, at, control: meant };
    else if (last) last.at = at;
  });
  on('click', (event) => {
    // A click with no count comes from a key or a script.
    if (event.detail > 0 && !meant?.contains(controlOf(event.target))) drop(event);
  });
}
