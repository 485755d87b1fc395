import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { OwnerPage } from '../../api/owner.js';
import type { WordedProblem } from '../../api/problem.js';
import type { PressRequest } from '../../api/public.js';
import { phraseOf } from '../../base/errors.js';
import { type Language, msg, t } from '../../base/i18n.js';
import type { Table } from '../../base/tables.js';
import { ScreenContext, useScreen } from '../context.js';
import { useKeys, useRerender } from '../hooks.js';
import { addModuleTranslations } from '../language.js';
import { Button } from '../parts/button.js';
import { ask } from './client.js';
import { drafted, isSame, OwnerContext, type OwnerState, redrafted } from './context.js';
import { useLive } from './live.js';
import { PreviewPane, usePreview } from './preview.js';
import { Menu, SECTIONS, type SectionName } from './sections/index.js';
import { inOwnersWords } from './setting-labels.js';
import { rebaseDraft, unsaved } from './unsaved.js';

const OUT_OF_REACH = msg('The box is not answering. What you have typed is kept.');

export function Pages(): JSX.Element {
  const screen = useScreen();
  const { go, openSection } = screen;
  const isAlone = screen.box.link === 'owner-only';
  const { live, isOutOfReach } = useLive();
  const [page, setPage] = useState<OwnerPage>();
  const { draft } = unsaved;
  const rerender = useRerender();
  const name = (Object.keys(SECTIONS) as SectionName[]).find((each) => each === screen.section);
  const [press, setPreviewRequest] = useState<PressRequest>({});
  const [end, showEnd] = useState<'top' | 'foot'>('top');
  const [said, say] = useState<{ text: string; problem?: boolean }>();
  const [busy, setBusy] = useState(false);
  const title = useRef<HTMLHeadingElement>(null);
  const section = name && SECTIONS[name];
  const previewed = usePreview(draft, page && section?.preview ? press : undefined, JSON.stringify(page?.settings));
  const isDrafted = Object.keys(draft).length > 0;

  const change = (next: Table): void => {
    unsaved.draft = next;
    rerender();
    say(undefined);
  };
  const load = async (): Promise<void> => {
    const next = await ask<OwnerPage>('GET', 'owner/page');
    rebaseDraft(next.settings);
    setPage(next);
    addModuleTranslations(next.modules);
    screen.setOwnersLanguage(
      next.origins.some(({ path }) => path[0] === 'language') ? (next.settings.language as Language) : undefined,
    );
  };
  const fail = (error: unknown): void => say({ text: inOwnersWords(phraseOf(error), page), problem: true });
  const inWords = (problems: readonly WordedProblem[] = []): string[] =>
    problems.map((each) => inOwnersWords(each.phrase, page));
  const run = (task: () => Promise<typeof said>): void => {
    if (busy) return;
    setBusy(true);
    say({ text: t('One moment…') });
    task()
      .then(say, fail)
      .finally(() => setBusy(false));
  };
  const runRequest: OwnerState['runRequest'] = (task) =>
    run(() => task().then((text) => (text ? { text } : undefined)));
  const saveAndReload: OwnerState['saveAndReload'] = (says, task) =>
    run(async () => {
      // Another device may have changed a list that the draft holds.
      await load();
      const sent = unsaved.draft;
      const { problems, ...settings } = await task();
      unsaved.over = settings;
      await load();
      // Whatever was typed in the meantime is still to be saved.
      if (isSame(unsaved.draft, sent)) change({});
      return { text: [says, ...inWords(problems)].join(' '), problem: problems.length > 0 };
    });
  const leave = (): void => (name ? openSection(undefined) : go('home'));

  // The settings may also be changed from another device, or in the file.
  useEffect(() => void (isOutOfReach || load().catch(fail)), [live?.status.revision, isOutOfReach]);
  useLayoutEffect(() => {
    title.current?.focus();
    showEnd('top');
    if (typeof section?.preview === 'object') setPreviewRequest(section.preview);
    if (!busy) say(undefined);
  }, [name]);
  useKeys((event) => event.key === 'Escape' && leave());

  const state: OwnerState | undefined = page && {
    page,
    draft,
    preview: previewed.stale || previewed.error ? undefined : previewed.preview,
    say: (text, problem) => say({ text, problem }),
    get: (path) => drafted(page, draft, path),
    set: (path, value) => change(redrafted(page, unsaved.draft, path, value)),
    batch: live?.batch,
    setPreviewRequest,
    showEnd,
    runRequest,
    saveAndReload,
  };
  const doubt =
    section?.preview &&
    (previewed.error ? inOwnersWords(phraseOf(previewed.error), page) : inWords(previewed.preview?.problems).join(' '));
  const message = isOutOfReach
    ? { text: t(OUT_OF_REACH), problem: true }
    : (said ?? (doubt ? { text: doubt, problem: true } : undefined));
  const box = {
    ...screen.box,
    status: page?.status,
    ...live,
    link: isOutOfReach ? ('down' as const) : ('up' as const),
  };
  return (
    <ScreenContext.Provider value={{ ...screen, box }}>
      <header class="bar owner-bar">
        {(name || !isAlone) && (
          <Button icon={name ? 'left' : 'home'} label={name ? t('Back') : t('Home')} bare onClick={leave} />
        )}
        <h1 ref={title} tabIndex={-1}>
          {section ? t(section.title) : t('Owner')}
        </h1>
        <Button label={t('Cancel')} disabled={!isDrafted} onClick={() => change({})} />
        <Button
          label={t('Save')}
          look="primary"
          disabled={!isDrafted}
          onClick={() => saveAndReload(t('Saved.'), () => ask('PATCH', 'settings', unsaved.draft))}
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
              <Menu open={openSection} />
            )}
            {section?.preview && <PreviewPane {...previewed} end={end} />}
          </OwnerContext.Provider>
        )}
        <p class={`says ${message?.problem ? 'ask' : ''}`} role="status">
          {message ? message.text : isDrafted && t('Not saved yet.')}
        </p>
      </main>
    </ScreenContext.Provider>
  );
}
