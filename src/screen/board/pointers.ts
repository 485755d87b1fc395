import { distanceBetween, type Point } from '../../maze/grids/grid.js';
import type { Stage } from './stage.js';

/** Handlers for one finger or the mouse, in maze coordinates. If `down` returns false, the touch pans the board. */
export interface Touch {
  down(spot: Point): boolean;
  drag(spot: Point): void;
  /** Called for a touch that did not pan. `stroke` is its movement, in pixels. */
  up(spot: Point, stroke: Point): void;
  /** The touch turned out to be the first finger of a pinch. */
  cancel?(): void;
}

/** In pixels. A finger at rest moves this much. */
const TREMBLE = 8;
/** The first of two fingers lands this long before the second, or else lies within this many pixels until it comes. */
const FIRST_FINGER = { ms: 350, pixels: 24 };

interface Stroke {
  from: Point;
  time: number;
  /** Where it last counted as having moved. */
  last: Point;
  role: 'drag' | 'pan' | 'undecided';
}

/** One pointer acts or pans; two pan and zoom; the wheel zooms. Returns a function that removes the listeners. */
export function watchPointers(element: HTMLElement, stage: Stage, touchOf: () => Touch | undefined): () => void {
  const { camera } = stage;
  const pointers = new Map<number, Point>();
  /** Only while one pointer is down alone. */
  let stroke: Stroke | undefined;
  const placeOf = (event: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  const grip = (): { middle: Point; span: number } => {
    const all = [...pointers.values()];
    const [ax, ay] = all[0];
    const [bx, by] = all[1] ?? all[0];
    return { middle: [(ax + bx) / 2, (ay + by) / 2], span: Math.hypot(ax - bx, ay - by) || 1 };
  };
  const zoom = (by: number, about: Point, to: Point = about): void => {
    camera.zoomTo(camera.cell * by, about);
    camera.panBy(to[0] - about[0], to[1] - about[1]);
    if (by !== 1) camera.chosen = camera.cell;
    stage.moved();
  };
  const endStroke = (at: Point | undefined): void => {
    if (stroke && stroke.role !== 'pan') {
      if (at) touchOf()?.up(camera.toMaze(at), [at[0] - stroke.from[0], at[1] - stroke.from[1]]);
      else touchOf()?.cancel?.();
    }
    stroke = undefined;
  };
  const lift = (event: PointerEvent): void => {
    endStroke(event.type === 'pointerup' ? pointers.get(event.pointerId) : undefined);
    pointers.delete(event.pointerId);
    stage.held = pointers.size > 0;
    stage.update();
  };
  const stop = new AbortController();
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    handle: (event: HTMLElementEventMap[Name]) => void,
  ): void => element.addEventListener(name, handle, { signal: stop.signal, passive: false });

  on('pointerdown', (event) => {
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
    const at = placeOf(event);
    const meant =
      stroke?.role === 'drag' &&
      event.timeStamp - stroke.time > FIRST_FINGER.ms &&
      distanceBetween(stroke.from, stroke.last) > FIRST_FINGER.pixels;
    endStroke(meant ? stroke?.last : undefined);
    pointers.set(event.pointerId, at);
    stage.held = true;
    if (pointers.size > 1 || event.button !== 0) return;
    const role = touchOf()?.down(camera.toMaze(at)) ? 'drag' : 'undecided';
    stroke = { from: at, last: at, time: event.timeStamp, role };
  });
  on('pointermove', (event) => {
    if (!pointers.has(event.pointerId)) return;
    const before = grip();
    const at = placeOf(event);
    pointers.set(event.pointerId, at);
    if (stroke && stroke.role !== 'pan') {
      if (event.pointerType === 'touch' && distanceBetween(stroke.last, at) <= TREMBLE) return;
      stroke.last = at;
      if (stroke.role === 'drag') return touchOf()?.drag(camera.toMaze(at));
      if (camera.showsAll || distanceBetween(stroke.from, at) <= TREMBLE) return;
      stroke.role = 'pan';
    }
    const { middle, span } = grip();
    zoom(span / before.span, before.middle, middle);
  });
  on('pointerup', lift);
  on('pointercancel', lift);
  on('wheel', (event) => {
    event.preventDefault();
    zoom(2 ** (-event.deltaY / 400), placeOf(event));
  });
  return () => stop.abort();
}
