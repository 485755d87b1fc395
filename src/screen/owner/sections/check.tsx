import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Finding } from '../../../api/owner.js';
import { msg, t } from '../../../base/i18n.js';
import { Icon } from '../../parts/icon.js';

const ICONS = { ok: 'check', note: 'hint', fail: 'alert' } as const;
/** In place of a command, which she has nowhere to type. By topic. */
const ADVICE: Record<string, string | undefined> = {
  Printer: msg('Check its power and its cable, and choose it under Which printer.'),
  Button: msg('Check its wires, and the pins under Wiring.'),
  Storage: msg('Save a backup under Undo, backup. Then write a new memory card, and restore the backup.'),
};
const LAST_RESORT = msg(
  'Unplug the box and plug it in again. If that does not help, tap Save a report and ask for help with it.',
);

/** What Check the box found, with the failures first. */
export function Findings({ findings }: { findings: Finding[] }): JSX.Element {
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => list.current?.firstElementChild?.scrollIntoView({ block: 'nearest' }), [findings]);
  return (
    <ul ref={list} class="findings" aria-label={t('What the check found')}>
      {findings
        .toSorted((a, b) => Number(b.level === 'fail') - Number(a.level === 'fail'))
        .map((finding, i) => (
          <li key={i} class={finding.level}>
            <Icon name={ICONS[finding.level]} />
            <p>
              <b>{t(finding.topic)}</b> {t(finding.phrase)}
              {finding.level === 'fail' && <small>{t(finding.advice ?? ADVICE[finding.topic] ?? LAST_RESORT)}</small>}
            </p>
          </li>
        ))}
    </ul>
  );
}
