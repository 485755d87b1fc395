import type { JSX } from 'preact';
import { t } from '../../base/i18n.js';
import { storyOf } from '../../maze/art/stories.js';
import { useSay } from '../context.js';
import type { Game } from './game.js';

/** The letters along a trail, without those of the dead ends that it has come back from. */
function spelt(trail: readonly number[], letters: Record<number, string>): string[] {
  const way: number[] = [];
  for (const cell of trail) way.splice(way.includes(cell) ? way.indexOf(cell) : way.length, way.length, cell);
  return way.flatMap((cell) => letters[cell] ?? []);
}

/** A maze's rule, and how far the game has got with it. */
export function RuleNote({ game }: { game: Game }): JSX.Element | null {
  const say = useSay();
  const { maze, trail, cell, won } = game;
  const { rule } = maze;
  if (!rule) return null;
  const [line] = storyOf(maze, say);
  if (rule.name !== 'letters')
    return won ? null : (
      <p class={game.brokeRule ? 'rule broken' : 'rule'} aria-live="polite">
        {maze.goals.includes(cell) ? t('You have missed something. Go back for it!') : line}
      </p>
    );
  const found = spelt(trail, rule.letters);
  const boxes = Array.from({ length: Math.max([...rule.answer].length, found.length) }, (_, i) => found[i] ?? '');
  return (
    <p class="rule">
      {rule.riddle ? <span translate={false}>{rule.riddle}</span> : line}
      <span class="boxes" translate={false} aria-live="polite">
        {boxes.slice(-12).map((letter, i) => (
          <b key={i} class={rule.gaps?.includes(i) ? 'apart' : undefined}>
            {letter}
          </b>
        ))}
      </span>
    </p>
  );
}
