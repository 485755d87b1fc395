import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { PressRequest } from '../../api/public.js';
import { t } from '../../base/i18n.js';
import { phrase } from '../../base/phrase.js';
import { useScreen } from '../context.js';
import { useKeys } from '../hooks.js';
import { Button } from '../parts/button.js';
import { ActionButton, saveSettings } from './actions.js';
import { OwnerContext, type OwnerState } from './context.js';
import { useOwnersData, usePolling } from './live.js';
import { PreviewPane, usePreview } from './preview.js';
import { Menu, SECTIONS, type SectionName } from './sections/index.js';
import { cancelChanges, draftedValue, editSetting, unsavedPatch, unsavedSections } from './settings-draft.js';
import { StatusLine } from './status-line.js';

export function Pages(): JSX.Element {
  const { box, go, openSection, section: opened } = useScreen();
  const isAlone = box.link === 'owner-only';
  usePolling();
  const page = useOwnersData('page');
  const draft = unsavedPatch();
  const name = (Object.keys(SECTIONS) as SectionName[]).find((each) => each === opened);
  const section = name && SECTIONS[name];
  const [press, setPreviewRequest] = useState<PressRequest>({});
  const [end, showEnd] = useState<'top' | 'foot'>('top');
  const title = useRef<HTMLHeadingElement>(null);
  const previewed = usePreview(draft, page && section?.preview ? press : undefined, JSON.stringify(page?.settings));
  const leave = (): void => (name ? openSection(undefined) : go('home'));
  useLayoutEffect(() => {
    title.current?.focus();
    showEnd('top');
    if (typeof section?.preview === 'object') setPreviewRequest(section.preview);
  }, [name]);
  useKeys((event) => event.key === 'Escape' && leave());

  const state: OwnerState | undefined = page && {
    page,
    draft,
    preview: previewed.stale || previewed.error ? undefined : previewed.preview,
    get: (path) => draftedValue(page, path),
    set: (path, value) => editSetting(page, name, path, value),
    setPreviewRequest,
    showEnd,
  };
  const unsaved = unsavedSections();
  return (
    <>
      <header class="bar owner-bar">
        {(name || !isAlone) && (
          <Button icon={name ? 'left' : 'home'} label={name ? t('Back') : t('Home')} bare onClick={leave} />
        )}
        <h1 ref={title} tabIndex={-1}>
          {section ? t(section.title) : t('Owner')}
        </h1>
        <Button
          label={t('Cancel')}
          disabled={!unsaved.some((each) => each === (name ?? each))}
          onClick={() => cancelChanges(name)}
        />
        <ActionButton
          label={t('Save')}
          look="primary"
          disabled={unsaved.length === 0}
          run={() => saveSettings(phrase('Saved.'))}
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
        <StatusLine page={page} section={name} previewed={section?.preview ? previewed : undefined} />
      </main>
    </>
  );
}
