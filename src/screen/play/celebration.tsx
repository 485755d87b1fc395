import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t, tn } from '../../base/i18n.js';
import { difficultyOf, TOP_LEVEL } from '../../maze/difficulty/labels.js';
import { rate } from '../../maze/difficulty/rate.js';
import type { Shape } from '../../maze/grids/index.js';
import { useScreen } from '../context.js';
import { newMaze } from '../mazes/new.js';
import { Button } from '../parts/button.js';
import type { Game } from './game.js';

const CONFETTI = [...Array(28).keys()];

export function clock(ms: number, tenths = false): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}${tenths ? `.${Math.floor(ms / 100) % 10}` : ''}`;
}

/** `record` is the best time before this game. */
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
  const next = (): void =>
    open(() =>
      newMaze({
        difficulty: difficultyOf(Math.min(TOP_LEVEL, (rate(maze)?.level ?? 0) + 1)),
        shape: maze.grid.shape as Shape,
        theme: maze.theme,
      }),
    );
  return (
    <div class="celebration">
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
      <div ref={card} class="paper" role="alert">
        <h2>{moves === fewest ? t('Perfect!') : t('You made it!')}</h2>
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
          <Button icon="play" label={t('Next maze')} look="primary" onClick={next} />
        </div>
      </div>
    </div>
  );
}
