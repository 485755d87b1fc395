import type { Point } from '../../maze/grids/grid.js';
import type { Stage } from './stage.js';

/** What one finger or the mouse does, in the maze's own units. A touch that `down` turns away pans the board. */
export interface Touch {
  down(spot: Point): boolean;
  drag(spot: Point): void;
  /** `stroke` is the way it went, in pixels. A `quick` stroke was no pan. */
  up?(spot: Point, stroke: Point, quick: boolean): void;
}

const QUICK_MS = 350;

/** One pointer acts or pans; two pan and zoom; the wheel zooms. Gives the way to stop listening. */
export function watchPointers(element: HTMLElement, stage: Stage, touchOf: () => Touch | undefined): () => void {
  const { camera } = stage;
  const pointers = new Map<number, Point>();
  let first: { at: Point; time: number; taken: boolean } | undefined;
  const placeOf = (event: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  const grip = (): { middle: Point; span: number } => {
    const all = [...pointers.values()];
    const [[ax, ay], [bx, by]] = [all[0], all[1] ?? all[0]];
    return { middle: [(ax + bx) / 2, (ay + by) / 2], span: Math.hypot(ax - bx, ay - by) || 1 };
  };
  const stop = new AbortController();
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    handle: (event: HTMLElementEventMap[Name]) => void,
  ): void => element.addEventListener(name, handle, { signal: stop.signal, passive: false });

  on('pointerdown', (event) => {
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
    const at = placeOf(event);
    pointers.set(event.pointerId, at);
    first =
      pointers.size === 1 && event.button === 0
        ? { at, time: event.timeStamp, taken: touchOf()?.down(camera.toMaze(at)) ?? false }
        : undefined;
  });
  on('pointermove', (event) => {
    if (!pointers.has(event.pointerId)) return;
    const before = grip();
    pointers.set(event.pointerId, placeOf(event));
    if (first?.taken) return touchOf()?.drag(camera.toMaze(placeOf(event)));
    const { middle, span } = grip();
    if (pointers.size === 1 && camera.showsAll) return;
    camera.zoomTo((camera.cell * span) / before.span, before.middle);
    camera.panBy(middle[0] - before.middle[0], middle[1] - before.middle[1]);
    stage.moved();
  });
  on('pointerup', (event) => {
    const at = pointers.get(event.pointerId);
    if (first && at)
      touchOf()?.up?.(
        camera.toMaze(at),
        [at[0] - first.at[0], at[1] - first.at[1]],
        camera.showsAll || event.timeStamp - first.time < QUICK_MS,
      );
    first = undefined;
    pointers.delete(event.pointerId);
  });
  on('pointercancel', (event) => pointers.delete(event.pointerId));
  on('wheel', (event) => {
    event.preventDefault();
    camera.zoomTo(camera.cell * 2 ** (-event.deltaY / 400), placeOf(event));
    stage.moved();
  });
  return () => stop.abort();
}
