import type { ComponentChildren, JSX } from 'preact';
import { msg, t } from '../../base/i18n.js';
import { placeName } from '../../maze/maze.js';
import { Board } from '../board/board.js';
import { type Replay, startPoint } from './replay.js';

const FRONTIERS: Record<string, [name: string, order: string]> = {
  stack: [msg('stack'), msg('The stack, top first')],
  queue: [msg('queue'), msg('The queue, front first')],
  heap: [msg('heap'), msg('The heap, newest first')],
};

/** One replay, under whatever chooses it, with its counts and its stack or queue. */
export function Pane({
  replay,
  label,
  children,
}: {
  replay: Replay;
  label: string;
  children?: ComponentChildren;
}): JSX.Element {
  const waiting = replay.waiting?.();
  return (
    <section class="pane" aria-label={label}>
      {children}
      <Board stage={replay.stage} focus={() => startPoint(replay)} label={t('{label} at work', { label })} />
      <dl class="tally">
        {replay.counts().map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {waiting && (
        <div
          class="waiting"
          title={t(FRONTIERS[waiting.kind][1])}
          style={{ '--full': `${(100 * waiting.size) / waiting.most}%` }}
        >
          <b>
            {t(FRONTIERS[waiting.kind][0])} {waiting.size}
          </b>
          {waiting.cells.map((cell) => (
            <span key={cell} aria-hidden="true">
              {placeName(replay.stage.maze.grid, cell)}
            </span>
          ))}
        </div>
      )}
    </section>
  );
}
