import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ThemeName } from '../maze/art/themes.js';
import { readAddress, showsMaze, type View, writeAddress } from './address.js';
import { useLatest, useWindowEvent } from './hooks.js';
import { unstoredDrawings } from './mazes/kept.js';
import { newMaze } from './mazes/new.js';
import { type Opened, openLink } from './mazes/open.js';

const FIRST_DIFFICULTY = { play: 0.1, solvers: 0.45, mice: 0.2 };

export interface Shown {
  view: View;
  opened?: Opened;
  editing?: boolean;
  section?: string;
}

function isInDoubt({ maze }: Opened): boolean {
  return Boolean(maze.doubts?.length);
}

type Load = () => Opened | Promise<Opened>;

interface Navigation {
  /** `turn` increases with each navigation, and is the view's key, so that its state resets. */
  shown: Shown & { turn: number };
  go(next: Shown): void;
  open(load: Load, next: Omit<Shown, 'opened'>): void;
  /** Changes what is shown without resetting the view or adding a history entry. */
  change(part: Partial<Shown>): void;
}

/** What is shown, kept in sync with the URL. */
export function useNavigation(on: {
  move(from: Shown, to: Shown): void;
  fail(error: unknown): void;
  theme?: ThemeName;
}): Navigation {
  const [shown, setShown] = useState<Navigation['shown']>({ view: 'home', turn: 0 });
  const latest = useLatest(shown);
  const events = useLatest(on);
  const moves = useRef(0);

  const go = (next: Shown, how: 'push' | 'replace' = 'push'): void => {
    const { view, editing, section } = next;
    const opened =
      next.opened ??
      (showsMaze(view) ? newMaze({ difficulty: FIRST_DIFFICULTY[view], theme: events.current.theme }) : undefined);
    events.current.move(latest.current, { view, opened, editing });
    setShown({ view, opened, editing, section, turn: ++moves.current });
    writeAddress({ view, link: view === 'owner' ? undefined : opened?.link, editing, section }, how);
  };
  const open = (load: Load, next: Omit<Shown, 'opened'>, how?: 'replace'): void => {
    const move = ++moves.current;
    Promise.resolve()
      .then(load)
      .then(
        (opened) =>
          move === moves.current &&
          go({ view: opened.runs ? 'mice' : next.view, opened, editing: next.editing || isInDoubt(opened) }, how),
        (error: unknown) => events.current.fail(error),
      );
  };
  // The URL is in the history already, so replace the entry even if its spelling changes.
  const follow = (): void => {
    const { link, ...next } = readAddress();
    const { opened } = latest.current;
    if (link && link !== opened?.link) open(() => openLink(link), next, 'replace');
    else go({ ...next, opened }, 'replace');
  };
  const first = useRef(follow);
  useLayoutEffect(() => first.current(), []);
  useWindowEvent('popstate', follow);
  useWindowEvent('beforeunload', (event) => unstoredDrawings().length > 0 && event.preventDefault());

  return {
    shown,
    go,
    open,
    change(part): void {
      const next = { ...latest.current, ...part };
      setShown(next);
      writeAddress({ ...next, link: next.opened?.link }, 'replace');
    },
  };
}
