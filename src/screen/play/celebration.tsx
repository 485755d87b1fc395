import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t, tn } from '../../base/i18n.js';
import { useScreen } from '../context.js';
import { mazeAfter, recipeOf } from '../mazes/new.js';
import { Button } from '../parts/button.js';
import type { Game } from './game.js';

const CONFETTI = [...Array(28).keys()];

export function clock(ms: number, tenths = false): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}${tenths ? `.${Math.floor(ms / 100) % 10}` : ''}`;
}

export function Confetti(): JSX.Element {
  return (
    <div class="confetti">
      {CONFETTI.map((i) => (
        <i
          key={i}
          style={{
            left: `${(i * 37) % 100}%`,
            animationDelay: `${(i * 83) % 900}ms`,
            background: `hsl(${i * 47} 85% 58%)`,
          }}
        />
      ))}
    </div>
  );
}

/** It takes the place of the controls, so the maze stays in sight. `record` is the best time before this game. */
export function Celebration({
  game,
  record,
  again,
}: {
  game: Game;
  record: number | undefined;
  again(): void;
}): JSX.Element {
  const { open } = useScreen();
  const { maze, moves, fewest, ms } = game;
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => card.current?.querySelector<HTMLElement>('.primary')?.focus(), []);
  const hidden = maze.picture && recipeOf(maze)?.reveal;
  return (
    <aside class="panel celebration">
      <div ref={card} class="paper" role="alert">
        <h2>{moves === fewest ? t('Perfect!') : t('You made it!')}</h2>
        {hidden && <h3>{t('Your picture: {picture}', { picture: t(hidden) })}</h3>}
        <p>
          <b>{tn(moves, '{count} move', '{count} moves')}</b>. {t('The fewest possible is')} <b>{fewest}</b>.
        </p>
        <p>
          <b>{clock(ms, true)}</b>{' '}
          {record === undefined || ms < record
            ? t('is a new best time!')
            : t('The best time is {time}.', { time: clock(record, true) })}
        </p>
        <div class="row">
          <Button icon="reset" label={t('Again')} onClick={again} />
          <Button icon="play" label={t('Next maze')} look="primary" onClick={() => open(() => mazeAfter(maze))} />
        </div>
      </div>
    </aside>
  );
}
