import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { OwnerPage } from '../../api/owner.js';
import type { Problem } from '../../api/problem.js';
import type { PressRequest } from '../../api/public.js';
import type { Table } from '../../base/tables.js';
import { IS_KIOSK } from '../address.js';
import { ScreenContext, useScreen } from '../context.js';
import { useKeys } from '../hooks.js';
import { Button } from '../parts/button.js';
import { ask } from './client.js';
import { drafted, OwnerContext, type OwnerState, redrafted } from './context.js';
import { PreviewPane, usePreview } from './preview.js';
import { errorText, problemText } from './problem-text.js';
import { Menu, SECTIONS, type SectionName } from './sections/index.js';

/** What has not been saved outlasts a login, and a visit to the other views. */
let kept: Table = {};

addEventListener('beforeunload', (event) => !IS_KIOSK && Object.keys(kept).length > 0 && event.preventDefault());

export function Pages(): JSX.Element {
  const screen = useScreen();
  const { box, go } = screen;
  const isAlone = box.link === 'owner-only';
  const [page, setPage] = useState<OwnerPage>();
  const [draft, setDraft] = useState(kept);
  const [name, setName] = useState<SectionName>();
  const [press, look] = useState<PressRequest>({});
  const [end, showEnd] = useState<'top' | 'foot'>('top');
  const [said, say] = useState<{ text: string; problem?: boolean }>();
  const [busy, setBusy] = useState(false);
  const title = useRef<HTMLHeadingElement>(null);
  const section = name && SECTIONS[name];
  const previewed = usePreview(draft, page && section?.preview ? press : undefined, JSON.stringify(page?.settings));
  const isDrafted = Object.keys(draft).length > 0;

  const change = (next: Table): void => {
    kept = next;
    setDraft(next);
    say(undefined);
  };
  const load = async (): Promise<void> => setPage(await ask('GET', 'owner/page'));
  const fail = (error: unknown): void => say({ text: errorText(error, page), problem: true });
  const inWords = (problems: readonly Problem[] = []): string[] =>
    page ? problems.map((each) => problemText(each, page)) : [];
  const act: OwnerState['act'] = (task) => {
    if (busy) return;
    setBusy(true);
    say({ text: 'One moment…' });
    task()
      // With no stream of events, the status is fetched anew.
      .finally(() => isAlone && load().catch(console.warn))
      .then((text) => say(text ? { text } : undefined), fail)
      .finally(() => setBusy(false));
  };
  const replace: OwnerState['replace'] = (says, task) =>
    act(async () => {
      const sent = kept;
      const { problems } = await task();
      await load();
      // Whatever was typed in the meantime is still to be saved.
      if (kept === sent) change({});
      return [says, ...inWords(problems)].join(' ');
    });
  const open = (next: SectionName | undefined): void => {
    setName(next);
    showEnd('top');
    look((next && SECTIONS[next].preview) ?? {});
    if (!busy) say(undefined);
  };
  const leave = (): void => (name ? open(undefined) : go('home'));

  // The settings may also be changed from another device, or in the file.
  useEffect(() => void load().catch(fail), [box.status?.revision]);
  useLayoutEffect(() => title.current?.focus(), [name]);
  useKeys((event) => event.key === 'Escape' && leave());

  const state: OwnerState | undefined = page && {
    page,
    draft,
    preview: previewed.preview,
    get: (path) => drafted(page, draft, path),
    set: (path, value) => change(redrafted(page, kept, path, value)),
    look,
    showEnd,
    act,
    replace,
  };
  const doubt =
    section?.preview &&
    (previewed.error ? errorText(previewed.error, page) : inWords(previewed.preview?.problems).join(' '));
  const message = said ?? (doubt ? { text: doubt, problem: true } : undefined);
  return (
    <ScreenContext.Provider value={{ ...screen, box: { ...box, status: box.status ?? page?.status } }}>
      <header class="bar owner-bar">
        {(name || !isAlone) && (
          <Button icon={name ? 'left' : 'home'} label={name ? 'Back' : 'Home'} bare onClick={leave} />
        )}
        <h1 ref={title} tabIndex={-1}>
          {section?.title ?? 'Owner'}
        </h1>
        <Button label="Cancel" disabled={!isDrafted} onClick={() => change({})} />
        <Button
          label="Save"
          look="primary"
          disabled={!isDrafted}
          onClick={() => replace('Saved.', () => ask('PATCH', 'settings', draft))}
        />
      </header>
      <main class={`owner ${section?.preview ? 'with-preview' : ''}`}>
        {state && (
          <OwnerContext.Provider value={state}>
            {section ? (
              <div key={name} class="sheet paper">
                <section.Form />
              </div>
            ) : (
              <Menu open={open} />
            )}
            {section?.preview && <PreviewPane {...previewed} end={end} />}
          </OwnerContext.Provider>
        )}
        <p class={`says ${message?.problem ? 'ask' : ''}`} role="status">
          {message ? message.text : isDrafted && 'Not saved yet.'}
        </p>
      </main>
    </ScreenContext.Provider>
  );
}
