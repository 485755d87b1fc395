import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { decodeText } from '../../../base/decode-text.js';
import { Button } from '../../parts/button.js';
import { ask } from '../client.js';
import { useOwner } from '../context.js';
import { NeedsFiles, PickFile, SaveFile } from '../controls/files.js';
import { Switch } from '../controls/inputs.js';
import { Setting } from '../controls/setting.js';
import { labelOf } from '../problem-text.js';

const MAX_BACKUP_MB = 8;

async function readBackup(file: File): Promise<object> {
  try {
    if (file.size <= MAX_BACKUP_MB * 2 ** 20) return JSON.parse(decodeText(new Uint8Array(await file.arrayBuffer())));
  } catch {
    // Invalid JSON gets the same message as a file that is too large.
  }
  throw new Error('That file is damaged, or is not a backup of a mazebox.');
}

export function BackupForm(): JSX.Element {
  const { page, draft, act, replace } = useOwner();
  const [withCounts, setWithCounts] = useState(true);
  const bodyOf = async (file: File): Promise<object> => ({
    ...(await readBackup(file)),
    ...(!withCounts && { counts: [] }),
  });
  const instead = (says: string, route: string, file?: File): void => {
    if (Object.keys(draft).length > 0) act(() => Promise.reject(new Error('Save or cancel your changes first.')));
    else replace(says, async () => ask('POST', route, file && (await bodyOf(file))));
  };
  const { keys = [], undone = false } = page.lastChange ?? {};
  const what = [...new Set(keys.map((key) => labelOf(key, page)))].join(', ');
  const help = undone ? `Redo brings back your change to: ${what}.` : `Undo takes back your last change, to: ${what}.`;
  return (
    <>
      <Setting title="Undo" help={what ? help : 'There is no change to undo.'}>
        <div class="actions">
          <Button
            icon="undo"
            label="Undo"
            once
            disabled={!what || undone}
            onClick={() => instead(`Undone: ${what}.`, 'owner/undo')}
          />
          <Button
            icon="redo"
            label="Redo"
            once
            disabled={!undone}
            onClick={() => instead(`Redone: ${what}.`, 'owner/undo')}
          />
        </div>
      </Setting>
      <Setting title="Backup" help="One file with all these settings, the logo and the counts. It has no PIN in it.">
        <div class="actions">
          <SaveFile label="Back up" route="owner/backup" name="mazebox-backup.json" />
          <PickFile
            label="Restore"
            accept=".json,application/json"
            onPick={(file) => instead('Restored.', 'owner/restore', file)}
          />
        </div>
        <NeedsFiles to="back up or restore" />
      </Setting>
      <Setting title="Restore its counts too" help="Turn this off to copy the settings to a second box." beside>
        <Switch label="Restore its counts too" value={withCounts} onChange={setWithCounts} />
      </Setting>
    </>
  );
}
