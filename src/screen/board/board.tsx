import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../maze/grids/grid.js';
import { useLatest } from '../hooks.js';
import { type Touch, watchPointers } from './pointers.js';
import type { Stage } from './stage.js';

interface Props {
  stage: Stage;
  label: string;
  /** Given for a board that is played or drawn on. It takes the keyboard too. */
  touch?: Touch;
  /** The point to keep in view. */
  focus?: () => Point;
  /** The rank of the cell where the player or the cursor is. */
  cell?: number;
  children?: ComponentChildren;
}

export function Board({ stage, label, touch, focus, cell, children }: Props): JSX.Element {
  const surface = useRef<HTMLDivElement>(null);
  const latest = useLatest({ touch, focus });
  useLayoutEffect(() => {
    const element = surface.current as HTMLDivElement;
    const { camera } = stage;
    const resize = (): void => {
      const spot = latest.current.focus?.();
      stage.attach([...element.querySelectorAll('canvas')], element.clientWidth, element.clientHeight);
      camera.reset(spot !== undefined && latest.current.touch !== undefined);
      if (spot) camera.follow(spot);
      stage.moved();
      stage.draw();
    };
    const observer = new ResizeObserver(resize);
    observer.observe(element);
    if (latest.current.touch) element.focus({ preventScroll: true });
    const unwatch = watchPointers(element, stage, () => latest.current.touch);
    return () => {
      observer.disconnect();
      unwatch();
    };
  }, [stage, latest]);

  const steering = touch && { role: 'application' as const, tabIndex: 0, 'data-steers': '' };
  return (
    <div class="board">
      <div ref={surface} class="surface" role="img" aria-label={label} data-cell={cell} {...steering}>
        <canvas />
        <canvas />
        <canvas />
      </div>
      {children}
    </div>
  );
}
