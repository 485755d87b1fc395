import type { JSX } from 'preact';
import type { OwnerPage } from '../../api/owner.js';
import { phraseOf } from '../../base/errors.js';
import { t } from '../../base/i18n.js';
import { currentResult, isRunning, type Outcome, textOf } from '../state/actions.js';
import { box } from '../state/box.js';
import type { Previewed } from './preview.js';
import { SECTIONS, type SectionName } from './sections/index.js';
import { inOwnersWords } from './setting-labels.js';
import { unsavedSections } from './settings-draft.js';

interface Props {
  page: OwnerPage | undefined;
  section: SectionName | undefined;
  previewed: Previewed | undefined;
}

function unsavedInWords(section: SectionName | undefined): string {
  const unsaved = unsavedSections() as SectionName[];
  if (unsaved.every((each) => each === section)) return unsaved.length > 0 ? t('Not saved yet.') : '';
  return t('Not saved yet: {what}.', { what: unsaved.map((each) => t(SECTIONS[each].title)).join('; ') });
}

/** The one line at the foot of the owner's page. It says the most pressing thing that is true now. */
export function StatusLine({ page, section, previewed }: Props): JSX.Element {
  const inWords = ({ error, warnings = [], ...outcome }: Outcome = {}): string =>
    [textOf(outcome), ...(error ? [phraseOf(error)] : warnings).map((each) => inOwnersWords(each, page))]
      .filter(Boolean)
      .join(' ');
  const result = currentResult();
  const warnings = previewed?.stale ? [] : previewed?.preview?.problems.map((each) => each.phrase);
  const candidates: [text: string | false, isProblem?: boolean][] = [
    [box.ownerLink === 'down' && t('The box is not answering. What you have typed is kept.'), true],
    [inWords(result), result?.problem],
    [isRunning() && t('One moment…')],
    [inWords({ error: previewed?.error, warnings }), true],
    [unsavedInWords(section)],
  ];
  const [text, isProblem] = candidates.find(([each]) => each) ?? [];
  // The cause of a refusal may lie in another section.
  const isElsewhere = Boolean(result?.error ?? previewed?.error) && unsavedSections().some((each) => each !== section);
  return (
    <p class={`says ${isProblem ? 'ask' : ''}`} role="status">
      {text}
      {isElsewhere && ` ${unsavedInWords(section)}`}
    </p>
  );
}
