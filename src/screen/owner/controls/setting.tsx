import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { msg, t } from '../../../base/i18n.js';
import { isTable, type Path, valueAt } from '../../../base/tables.js';
import { Button } from '../../parts/button.js';
import { isSame, useOwner } from '../context.js';

const ORIGINS: Record<string, string> = { page: msg('Changed here'), file: msg('From the settings file') };

interface Props {
  title: string;
  help?: string;
  /** The setting, if the row is to say where its value comes from. */
  path?: Path;
  /** The control is narrow enough to stand beside the title. */
  beside?: boolean;
  /** What "Use the standard" sets, where part of the value belongs to another section. */
  standard?: unknown;
  children: ComponentChildren;
}

/** A value of this many characters or more took some typing. */
const LONG_VALUE = 60;

/** Takes a setting back to what it was before the page changed it. It asks first if that removes much. */
function Revert({ path, hides, standard }: { path: Path; hides?: boolean; standard: unknown }): JSX.Element {
  const { get, set } = useOwner();
  const [isAsking, setAsking] = useState(false);
  const value = get(path);
  const isMuch = JSON.stringify(value ?? '').length >= LONG_VALUE || (Array.isArray(value) && value.some(isTable));
  return isAsking ? (
    <div class="actions ask revert" role="alert">
      <p class="note">{t('This removes everything that you have entered here.')}</p>
      <Button label={t('Keep mine')} onClick={() => setAsking(false)} />
      <Button label={t('Remove it all')} look="hot" onClick={() => set(path, standard)} />
    </div>
  ) : (
    <button type="button" class="link" onClick={() => (isMuch ? setAsking(true) : set(path, standard))}>
      {hides ? t("Use the settings file's") : t('Use the standard')}
    </button>
  );
}

/** One row of a form. */
export function Setting({ title, help, path, beside, standard = null, children }: Props): JSX.Element {
  const { page, draft, get } = useOwner();
  const { origin, hides } = page.origins.find((each) => path?.every((key, i) => each.path[i] === key)) ?? {};
  const isLocked = origin !== undefined && !ORIGINS[origin];
  const from = origin
    ? ORIGINS[origin]
      ? t(ORIGINS[origin])
      : t('Locked by {origin}. Ask whoever set up the box.', { origin })
    : t('Standard');
  const says = path && valueAt(draft, path) !== undefined ? t('Not saved yet') : from;
  const isStandard = path && (standard === null ? valueAt(draft, path) === null : isSame(get(path), standard));
  return (
    <fieldset class={`setting ${beside ? 'beside' : ''}`} disabled={isLocked} aria-label={title}>
      <div class="what">
        <b>{title}</b>
        {path && <small>{says}</small>}
        {help && <p>{help}</p>}
      </div>
      {children}
      {path && origin === 'page' && !isStandard && <Revert path={path} hides={hides} standard={standard} />}
    </fieldset>
  );
}

/** A part of a form that is folded away. */
export function More({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <details>
      <summary>{title}</summary>
      {children}
    </details>
  );
}
