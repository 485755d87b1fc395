import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { PressRequest } from '../api/public.js';
import { languageOf, t } from '../base/i18n.js';
import { hasEnds } from '../maze/ends.js';
import { currentToken, IS_KIOSK, showsMaze } from './address.js';
import { isUndo } from './board/steering.js';
import { type DialogName, type Screen, ScreenContext } from './context.js';
import { Dialogs } from './dialogs/dialogs.js';
import { Editor } from './edit/editor.js';
import { errorText } from './error-text.js';
import { Home } from './home/home.js';
import { useIdle, useKeys, useLatest, useWindowEvent } from './hooks.js';
import { useLanguage } from './language.js';
import { LazyOwner } from './lazy-owner.js';
import { latestTheme } from './mazes/new.js';
import { type Opened, openFile, whereKept } from './mazes/open.js';
import { Mice } from './mice/mice.js';
import { useNavigation } from './navigation.js';
import { NoAnswer } from './no-answer.js';
import { refusal, useNotice } from './notices.js';
import { Bar } from './parts/bar.js';
import { NotForRule, whyNotForRule } from './parts/not-for-rule.js';
import { isLost, reasonOf, stateInWords } from './parts/printer-state.js';
import { Toast } from './parts/toast.js';
import { Play } from './play/play.js';
import { sendPress } from './press.js';
import { Solvers } from './solvers/solvers.js';
import { dismissResult } from './state/actions.js';
import { box, followBox } from './state/box.js';
import { useStores } from './state/changes.js';
import { dropDrafts } from './state/drafts.js';

const VIEWS: Record<string, (props: Pick<Opened, 'maze' | 'runs'>) => JSX.Element> = {
  play: Play,
  solvers: Solvers,
  mice: Mice,
};

export function App(): JSX.Element {
  useStores();
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const [presses, setPresses] = useState(0);
  const [busy, setBusy] = useState(false);
  const lastRequest = useRef<PressRequest>({});

  const events = useLatest<Parameters<typeof followBox>[0]>({
    press(press): void {
      if (view === 'home') setPresses((count) => count + 1);
      if (press.accepted) {
        const words = stateInWords(box);
        const text = words?.waits
          ? t('{short}. The receipt is waiting.', { short: words.short })
          : t('A receipt is on its way.');
        tell(view === 'home' ? null : { text });
      }
      // Only the kiosk shows the button's refusals. Every screen learns of its own from the HTTP response.
      else if (IS_KIOSK && press.source === 'button' && box.status) tell(refusal(press, box.status));
    },
    receipt(receipt): void {
      if (view !== 'home' && isLost(receipt))
        tell({ text: t('A receipt did not print. {reason}', { reason: reasonOf(receipt) }), problem: true });
    },
  });
  useLayoutEffect(
    () => followBox({ press: (data) => events.current.press(data), receipt: (data) => events.current.receipt(data) }),
    [],
  );
  const [notice, tell] = useNotice(box.status);
  const warn = (error: unknown): void => {
    setDialog(null);
    // The next word from the box ends a notice that it did not answer.
    tell({ text: errorText(error), problem: true, holds: error instanceof NoAnswer ? () => false : undefined });
  };
  const { shown, go, open, change } = useNavigation({
    move(from, to): void {
      const left = showsMaze(from.view) && (to.view === 'home' || to.opened !== from.opened);
      setDialog(null);
      dismissResult();
      tell(left ? whereKept(from.opened) : null);
    },
    fail: warn,
    theme: latestTheme(box.receipts),
  });
  const { view, opened, turn, editing, section } = shown;
  const offers: Screen['offers'] = (part) => !box.status?.screen.hidden.some((hidden) => hidden === part);
  useEffect(() => void (offers(view) || go({ view: 'home' })), [offers(view)]);
  const mazeView = showsMaze(view) ? view : 'play';

  const isOwnersPage = view === 'owner' || box.link === 'owner-only';
  const browsers = languageOf(navigator.languages);
  const boxes = box.status?.screen.language ?? (box.link === 'none' ? browsers : 'en');
  useLanguage(isOwnersPage && !IS_KIOSK ? (box.ownersLanguage ?? browsers) : boxes, box.modules);

  const takeEdit = (edited: Opened): void => {
    change({ opened: edited, editing: true });
    // Clear starts a new page, and leaves the drawing as it was.
    if (!edited.link) tell(whereKept(opened));
  };

  const screen: Screen = {
    box,
    mayUseFiles: !IS_KIOSK || box.status?.screen.fileDialogs === true,
    offers,
    section,
    openSection: (name) => go({ view: 'owner', section: name }),
    notice,
    dismiss: () => tell(null),
    go: (next = view) =>
      (next !== view || editing) && go({ view: next, opened: next === 'owner' ? undefined : opened }),
    open: (load, next = mazeView) => open(load, { view: next }),
    edit: (load) => (load ? open(load, { view: mazeView, editing: true }) : go({ view, opened, editing: true })),
    change: (edited) => change({ opened: edited }),
    show(next): void {
      // A refusal still holds in the Print dialog. Any other notice is about what came before.
      if (next && !(next === 'print' && (notice?.holds || notice?.ms))) tell(null);
      dismissResult();
      setDialog(next);
    },
    press(request): void {
      lastRequest.current = request;
      if (dialog !== 'token') setDialog(null);
      sendPress(request).then((outcome) => {
        setDialog((old) => (outcome === 'token' ? 'token' : old === 'token' ? null : old));
        if (outcome === 'token')
          tell(currentToken() ? { text: t("That is not the box's token."), problem: true } : null);
        else if (outcome && box.status) tell(refusal(outcome, box.status));
      }, warn);
    },
    setBusy,
    warn,
  };

  useWindowEvent('dragover', (event) => event.preventDefault());
  useWindowEvent('drop', (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file && offers('files')) screen.open(() => openFile(file));
  });
  useWindowEvent('contextmenu', (event) => IS_KIOSK && event.preventDefault());
  useWindowEvent('keydown', (event) => {
    // The browser's own shortcuts open windows and dialogs.
    const shortcut = event.ctrlKey || event.altKey || event.metaKey || /^F\d/.test(event.key);
    if (IS_KIOSK && shortcut && !isUndo(event)) event.preventDefault();
  });
  useKeys((event) => {
    if (event.key === 'Escape' && view !== 'owner')
      screen.go(editing && opened && hasEnds(opened.maze) ? view : 'home');
  });

  // If the owner then opens the box to phones, hers stays on her page.
  useEffect(() => void (box.link === 'owner-only' && view !== 'owner' && go({ view: 'owner' })), [box.link, view]);

  const idle = useIdle(box.status?.screen.idleSeconds ?? 90, `${presses} ${busy}`);
  const leave = useLatest(() => {
    if (!IS_KIOSK || busy) return;
    dropDrafts();
    go({ view: 'home' });
  });
  useEffect(() => void (idle && leave.current()), [idle, leave]);

  if (isOwnersPage)
    return (
      <ScreenContext.Provider value={screen}>
        <LazyOwner />
      </ScreenContext.Provider>
    );
  const whyNot = opened && whyNotForRule(opened.maze, editing ? 'edit' : view);
  const Current = view === 'home' ? undefined : VIEWS[view];
  return (
    <ScreenContext.Provider value={screen}>
      <Bar view={view} name={Current && opened?.name} />
      {!Current || !opened ? (
        <Home idle={idle} covered={dialog !== null} />
      ) : whyNot ? (
        <NotForRule why={whyNot} />
      ) : editing || !hasEnds(opened.maze) ? (
        <Editor key={turn} opened={opened} onChange={takeEdit} />
      ) : (
        <Current key={turn} maze={opened.maze} runs={opened.runs} />
      )}
      <Dialogs name={dialog} opened={opened} lastRequest={lastRequest.current} />
      {Current && !dialog && <Toast />}
    </ScreenContext.Provider>
  );
}
