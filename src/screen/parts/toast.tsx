import type { JSX } from 'preact';
import { t } from '../../base/i18n.js';
import { useScreen } from '../context.js';
import { Button } from './button.js';
import { Icon } from './icon.js';

/** The notice, outside a dialog. */
export function Toast(): JSX.Element | null {
  const { notice, dismiss } = useScreen();
  return (
    notice && (
      <div class={`toast ${notice.problem ? 'problem' : ''}`} role={notice.problem ? 'alert' : 'status'}>
        <Icon name={notice.problem ? 'alert' : 'check'} />
        <p>{notice.text}</p>
        <Button icon="close" label={t('Dismiss')} bare onClick={dismiss} />
      </div>
    )
  );
}
