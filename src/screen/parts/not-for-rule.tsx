import type { JSX } from 'preact';
import { t } from '../../base/i18n.js';
import type { Maze } from '../../maze/maze.js';
import { hasOwnMoves } from '../../maze/rules/rule.js';
import { useScreen } from '../context.js';
import { Button } from './button.js';

/** Why a view cannot honour a maze's rule, if it cannot. */
export function whyNotForRule(maze: Maze, view: string): string | undefined {
  if (maze.rule && view === 'edit')
    return t('A maze with a rule cannot be edited: a change would spoil its one answer.');
  if (hasOwnMoves(maze) && view === 'mice')
    return t('The mice know only walls, so they cannot follow the rule of this maze.');
  if (maze.rule?.name === 'collect' && view === 'solvers')
    return t('A search must try every line through this maze, and not every cell, so Solvers cannot show it.');
  return undefined;
}

export function NotForRule({ why }: { why: string }): JSX.Element {
  const { go, show } = useScreen();
  return (
    <main class="view not-for-rule">
      <p class="note">{why}</p>
      <div class="row">
        <Button icon="plus" label={t('New maze')} onClick={() => show('new')} />
        <Button icon="play" label={t('Play')} look="primary" onClick={() => go('play')} />
      </div>
    </main>
  );
}
