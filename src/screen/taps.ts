// Controls can appear and move under a finger, so this drops a tap in two cases: its control appeared after the finger
// came down, or it is the second of a double tap whose first changed what is there.

const DOUBLE_TAP_MS = 500;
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

  const isLateHalf = ({ clientX, clientY, timeStamp, pointerType }: PointerEvent): boolean =>
    last !== undefined &&
    timeStamp - last.at < DOUBLE_TAP_MS &&
    Math.hypot(clientX - last.x, clientY - last.y) < SCATTER[pointerType === 'touch' ? 'touch' : 'other'] &&
    controlOf(document.elementFromPoint(last.x, last.y)) !== last.control;
  const drop = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const on = (name: 'pointerdown' | 'pointerup' | 'click', handle: (event: PointerEvent) => void): void =>
    addEventListener(name, (event) => handle(event as PointerEvent), { capture: true });

  on('pointerdown', (event) => {
    meant = isLateHalf(event) ? null : controlOf(event.target);
    if (!meant) drop(event);
  });
  on('pointerup', ({ clientX: x, clientY: y, timeStamp: at }) => {
    if (meant) last = { x, y, at, control: meant };
  });
  on('click', (event) => {
    // A click with no count comes from a key or a script.
    if (event.detail > 0 && !meant?.contains(controlOf(event.target))) drop(event);
  });
}
