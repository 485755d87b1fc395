import type { JSX } from 'preact';
import { MAX_BACKUP_MB } from '../../../base/backup-limit.js';
import { decodeText } from '../../../base/decode-text.js';
import { InputError } from '../../../base/errors.js';
import { t } from '../../../base/i18n.js';
import { phrase } from '../../../base/phrase.js';
import { PickFile } from '../../parts/pick-file.js';
import type { Outcome } from '../../state/actions.js';
import { useDraft } from '../../state/drafts.js';
import { ActionButton, act, changedSettings, refuseIfUnsaved } from '../actions.js';
import { command } from '../client.js';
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
  const { page } = useOwner();
  const [withCounts, setWithCounts] = useDraft('restore counts', true, 'choice');
  const bodyOf = async (file: File): Promise<object> => ({
    ...(await readBackup(file)),
    ...(!withCounts && { counts: [] }),
  });
  const replaceSettings = async (says: string, route: string, body: object): Promise<Outcome> => {
    refuseIfUnsaved();
    return changedSettings(says, await command(route, body));
  };
  const { keys = [], undone = false } = page.lastChange ?? {};
  const what = [...new Set(keys.map((key) => labelOf(key, page) || t('A setting')))].join(', ');
  const help = undone
    ? t('Redo puts back what you undid: {what}.', { what })
    : t('Undo takes back your last change: {what}.', { what });
  return (
    <>
      <Setting title={t('Undo')} help={what ? help : t('There is no change to undo.')}>
        <div class="actions">
          <ActionButton
            icon="undo"
            label={t('Undo')}
            disabled={!what || undone}
            run={() => replaceSettings(t('Undone: {what}.', { what }), 'owner/undo', { undone })}
          />
          <ActionButton
            icon="redo"
            label={t('Redo')}
            disabled={!undone}
            run={() => replaceSettings(t('Redone: {what}.', { what }), 'owner/undo', { undone })}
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
            onPick={(file) =>
              act('restore', async () => replaceSettings(t('Restored.'), 'owner/restore', await bodyOf(file)))
            }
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
