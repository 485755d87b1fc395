import type { JSX } from 'preact';
import { t } from '../../base/i18n.js';
import type { Point } from '../../maze/grids/grid.js';
import { useRerender } from '../hooks.js';
import { Button } from '../parts/button.js';
import { type Camera, NATURAL_CELL, preferTrueSize } from './camera.js';
import type { Stage } from './stage.js';

interface Props {
  /** They zoom together. */
  stages: readonly Stage[];
  /** The point to keep in view. */
  focus?: () => Point;
  /** On a small screen it shows only when the maze is not all in view. */
  spare?: boolean;
}

export function Zoom({ stages, focus, spare }: Props): JSX.Element {
  const [{ camera, maze }] = stages;
  stages[0].onView = useRerender();
  const zoom = (choice: Camera['chosen']): void => {
    for (const stage of stages) {
      stage.camera.chosen = choice;
      stage.camera.reset(false);
      if (focus) stage.camera.follow(focus());
      stage.moved();
    }
  };
  const natural = camera.cell === NATURAL_CELL;
  const toggle = (): void => {
    if (maze.solid) preferTrueSize(!natural);
    zoom(natural ? 'fit' : NATURAL_CELL);
  };
  return (
    <div class={`row zoom ${spare && camera.showsAll ? 'roomy' : ''}`}>
      <Button icon="minus" label={t('Zoom out')} bare onClick={() => zoom(camera.cell / 1.5)} />
      <button
        type="button"
        title={
          natural
            ? t('Fit the maze to the board')
            : t('Show it at {naturalCell} pixels a square', { naturalCell: NATURAL_CELL })
        }
        onClick={toggle}
      >
        <small>{Math.round((camera.cell / NATURAL_CELL) * 100)}%</small>
        {natural ? t('Fit') : t('True size')}
      </button>
      <Button icon="plus" label={t('Zoom in')} bare onClick={() => zoom(camera.cell * 1.5)} />
    </div>
  );
}
