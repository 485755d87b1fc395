import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_BACKUP_MB } from '../../../base/backup-limit.js';
import { decodeText } from '../../../base/decode-text.js';
import { InputError } from '../../../base/errors.js';
import { t } from '../../../base/i18n.js';
import { phrase } from '../../../base/phrase.js';
import { Button } from '../../parts/button.js';
import { PickFile } from '../../parts/pick-file.js';
import { ask } from '../client.js';
import { useOwner } from '../context.js';
import { NeedsFiles, SaveFile } from '../controls/files.js';
import { Switch } from '../controls/inputs.js';
import { Setting } from '../controls/setting.js';
import { labelOf } from '../setting-labels.js';

async function readBackup(file: File): Promise<object> {
  try {
    if (file.size <= MAX_BACKUP_MB * 2 ** 20) return JSON.parse(decodeText(new Uint8Array(await file.arrayBuffer())));
  } catch {
    // Invalid JSON gets the same message as a file that is too large.
  }
  throw new InputError(phrase('That file is damaged, or is not a backup of a mazebox.'));
}

export function BackupForm(): JSX.Element {
  const { page, draft, runRequest, saveAndReload } = useOwner();
  const [withCounts, setWithCounts] = useState(true);
  const bodyOf = async (file: File): Promise<object> => ({
    ...(await readBackup(file)),
    ...(!withCounts && { counts: [] }),
  });
  const instead = (says: string, route: string, file?: File): void => {
    if (Object.keys(draft).length > 0)
      runRequest(() => Promise.reject(new InputError(phrase('Save or cancel your changes first.'))));
    else saveAndReload(says, async () => ask('POST', route, file && (await bodyOf(file))));
  };
  const { keys = [], undone = false } = page.lastChange ?? {};
  const what = [...new Set(keys.map((key) => labelOf(key, page)))].join(', ');
  const help = undone
    ? t('Redo puts back what you undid: {what}.', { what })
    : t('Undo takes back your last change: {what}.', { what });
  return (
    <>
      <Setting title={t('Undo')} help={what ? help : t('There is no change to undo.')}>
        <div class="actions">
          <Button
            icon="undo"
            label={t('Undo')}
            once
            disabled={!what || undone}
            onClick={() => instead(t('Undone: {what}.', { what }), 'owner/undo')}
          />
          <Button
            icon="redo"
            label={t('Redo')}
            once
            disabled={!undone}
            onClick={() => instead(t('Redone: {what}.', { what }), 'owner/undo')}
          />
        </div>
      </Setting>
      <Setting
        title={t('Backup')}
        help={t('One file with all these settings, the logo and the counts. It has no PIN in it.')}
      >
        <div class="actions">
          <SaveFile label={t('Back up')} route="owner/backup" name="mazebox-backup.json" />
          <PickFile
            label={t('Restore')}
            accept=".json,application/json"
            onPick={(file) => instead(t('Restored.'), 'owner/restore', file)}
          />
        </div>
        <NeedsFiles />
      </Setting>
      <Setting
        title={t('Restore its counts too')}
        help={t('Turn this off to copy the settings to a second box.')}
        beside
      >
        <Switch label={t('Restore its counts too')} value={withCounts} onChange={setWithCounts} />
      </Setting>
    </>
  );
}
