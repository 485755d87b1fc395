import type { ComponentChildren, JSX } from 'preact';
import { placeName } from '../../maze/maze.js';
import { Board } from '../board/board.js';
import { type Replay, startPoint } from './replay.js';

const ENDS: Record<string, string> = { stack: 'top first', queue: 'front first', heap: 'newest first' };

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
      <Board stage={replay.stage} focus={() => startPoint(replay)} label={`${label} at work`} />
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
          title={`The ${waiting.kind}, ${ENDS[waiting.kind]}`}
          style={{ '--full': `${(100 * waiting.size) / waiting.most}%` }}
        >
          <b>
            {waiting.kind} {waiting.size}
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
