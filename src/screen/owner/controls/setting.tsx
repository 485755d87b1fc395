import type { ComponentChildren, JSX } from 'preact';
import { msg, t } from '../../../base/i18n.js';
import { type Path, valueAt } from '../../../base/tables.js';
import { useOwner } from '../context.js';

const ORIGINS: Record<string, string> = { page: msg('Changed here'), file: msg('From the settings file') };

interface Props {
  title: string;
  help?: string;
  /** The setting, if the row is to say where its value comes from. */
  path?: Path;
  /** The control is narrow enough to stand beside the title. */
  beside?: boolean;
  children: ComponentChildren;
}

/** One row of a form. */
export function Setting({ title, help, path, beside, children }: Props): JSX.Element {
  const { page, draft, set } = useOwner();
  const { origin, hides } = page.origins.find((each) => path?.every((key, i) => each.path[i] === key)) ?? {};
  const isLocked = origin !== undefined && !ORIGINS[origin];
  const from = origin
    ? ORIGINS[origin]
      ? t(ORIGINS[origin])
      : t('Locked by {origin}. Ask whoever set up the box.', { origin })
    : t('Standard');
  const says = path && valueAt(draft, path) !== undefined ? t('Not saved yet') : from;
  return (
    <fieldset class={`setting ${beside ? 'beside' : ''}`} disabled={isLocked} aria-label={title}>
      <div class="what">
        <b>{title}</b>
        {path && <small>{says}</small>}
        {help && <p>{help}</p>}
      </div>
      {children}
      {path && origin === 'page' && (
        <button type="button" class="link" onClick={() => set(path, null)}>
          {hides ? t("Use the settings file's") : t('Use the standard')}
        </button>
      )}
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
