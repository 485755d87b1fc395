import type { JSX } from 'preact';
import { useCallback, useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../errors.js';
import { hasEnds } from '../maze/ends.js';
import type { Events, PressRequest } from '../server/api.js';
import { IS_KIOSK, readAddress, type View, writeAddress } from './address.js';
import { sendPress, useBox } from './box.js';
import { type DialogName, type Screen, ScreenContext } from './context.js';
import { Dialogs } from './dialogs/dialogs.js';
import { Editor } from './edit/editor.js';
import { Home } from './home/home.js';
import { useIdle, useKeys, useLatest, useWindowEvent } from './hooks.js';
import { newMaze } from './mazes/new.js';
import { type Opened, openFile, openLink } from './mazes/open.js';
import { Mice } from './mice/mice.js';
import { Bar } from './parts/bar.js';
import { type Notice, Toast } from './parts/toast.js';
import { Play } from './play/play.js';
import { Solvers } from './solvers/solvers.js';

const VIEWS = { play: Play, solvers: Solvers, mice: Mice };
const FIRST_DIFFICULTY = { play: 0.1, solvers: 0.45, mice: 0.2 };

interface Shown {
  view: View;
  opened?: Opened;
  /** Goes up with each maze that is opened, so that its view starts afresh. */
  turn: number;
  editing?: boolean;
}

export function App(): JSX.Element {
  const [shown, setShown] = useState<Shown>({ view: 'home', turn: 0 });
  const [dialog, show] = useState<DialogName | null>(null);
  const [notice, setNotice] = useState<Notice | null>(null);
  const [presses, setPresses] = useState(0);
  const latest = useLatest(shown);
  const lastRequest = useRef<PressRequest>({});
  const { view, opened, turn, editing } = shown;

  const onPress = useCallback(
    (press: Events['press']): void => {
      if (latest.current.view === 'home') setPresses((count) => count + 1);
      if (!press.accepted) setNotice({ text: press.message, problem: true });
      else if (latest.current.view !== 'home') setNotice({ text: 'A receipt is on its way.' });
    },
    [latest],
  );
  const box = useBox(onPress);

  const warn = (error: unknown): void => setNotice({ text: messageOf(error), problem: true });
  const put = (next: View, maze: Opened | undefined): void => {
    const mine = maze ?? (next === 'home' ? undefined : newMaze({ difficulty: FIRST_DIFFICULTY[next] }));
    setShown((old) => ({ view: next, opened: mine, turn: old.turn + 1 }));
    show(null);
    writeAddress({ view: next, link: mine?.link });
  };
  const screen: Screen = {
    box,
    mayUseFiles: !IS_KIOSK || box.status?.screen.fileDialogs === true,
    go: (next = latest.current.view) => put(next, latest.current.opened),
    open(load, next = latest.current.view === 'home' ? 'play' : latest.current.view): void {
      Promise.resolve()
        .then(load)
        .then(
          (maze) => {
            setNotice(null);
            put(next, maze);
          },
          (error: unknown) => {
            show(null);
            warn(error);
          },
        );
    },
    edit(): void {
      setShown((old) => ({ ...old, editing: true }));
      show(null);
    },
    show,
    press(request): void {
      lastRequest.current = request;
      show(null);
      sendPress(request).then((allowed) => allowed || show('token'), warn);
    },
    warn,
  };

  const follow = (): void => {
    const { view: next, link } = readAddress();
    if (link && link !== latest.current.opened?.link) screen.open(() => openLink(link), next);
    else screen.go(next);
  };
  const first = useRef(follow);
  useLayoutEffect(() => first.current(), []);
  useWindowEvent('popstate', follow);
  useWindowEvent('dragover', (event) => event.preventDefault());
  useWindowEvent('drop', (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) screen.open(() => openFile(file));
  });
  useWindowEvent('contextmenu', (event) => IS_KIOSK && event.preventDefault());
  useWindowEvent('keydown', (event) => {
    // The browser's own shortcuts open windows and dialogs.
    if (IS_KIOSK && (event.ctrlKey || event.altKey || event.metaKey || /^F\d/.test(event.key))) event.preventDefault();
  });
  useKeys((event) => event.key === 'Escape' && screen.go(editing && opened && hasEnds(opened.maze) ? view : 'home'));

  // Away from the kiosk, an unsaved drawing or an experiment is somebody's work.
  const idle = useIdle(box.status?.screen.idleSeconds ?? 90, presses);
  const leave = useLatest((): void => {
    if (IS_KIOSK || (box.link !== 'none' && !editing && dialog !== 'experiment'))
      put('home', IS_KIOSK ? undefined : opened);
  });
  useEffect(() => void (idle && leave.current()), [idle, leave]);

  const keepEdit = (edited: Opened): void => {
    setShown((old) => ({ ...old, opened: edited, editing: true }));
    writeAddress({ view, link: edited.link });
  };

  const Current = view === 'home' ? undefined : VIEWS[view];
  return (
    <ScreenContext.Provider value={screen}>
      <Bar view={view} name={Current && opened?.name} />
      {!Current || !opened ? (
        <Home idle={idle} />
      ) : editing || !hasEnds(opened.maze) ? (
        <Editor key={turn} opened={opened} onChange={keepEdit} />
      ) : (
        <Current key={turn} maze={opened.maze} />
      )}
      <Dialogs name={dialog} opened={opened} lastRequest={lastRequest.current} />
      <Toast notice={notice} dismiss={() => setNotice(null)} />
    </ScreenContext.Provider>
  );
}
