import { accessSync, constants, existsSync, statfsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Finding } from '../api/owner.js';
import { codeOf, messageOf } from '../base/errors.js';
import { msg } from '../base/i18n.js';
import type { Config } from '../config/schema.js';
import { readJournal } from './journal-file.js';
import { pageChangesFile } from './page-changes.js';
import { pinFile } from './pin.js';
import { rollFile } from './roll.js';
import { ENDINGS } from './state-file.js';
import { tokenFile } from './token.js';
import { welcomeFile } from './welcome.js';

const topic = 'Storage';
/** Room to rewrite the journal and its copy. */
const LEAST_FREE_BYTES = 2 * 2 ** 20;
/** Damage that has been dealt with is reported for this long. */
const REPORTED_MS = 14 * 86_400_000;
const REPLACE_CARD = "back up on the owner's page, and write a new card";

function checkCard(state: string): Finding[] {
  let folder = state;
  while (!existsSync(folder)) folder = dirname(folder);
  const fail = (cause: string, fix: string): Finding[] => [
    { level: 'fail', topic, says: `${cause}, so settings, the roll and the counts cannot be saved.`, fix },
  ];
  try {
    accessSync(folder, constants.W_OK);
    if (!statSync(folder).isDirectory()) return fail(`${folder} is not a folder`, 'set state to a folder');
  } catch (error) {
    if (codeOf(error) === 'EROFS')
      return fail('The card is read-only', `sudo reboot    (if that does not help, ${REPLACE_CARD})`);
    return [{ level: 'note', topic, says: `This user may not write to ${folder}. Use sudo to check it.` }];
  }
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize < LEAST_FREE_BYTES
    ? fail('The card is full', 'sudo apt clean; sudo journalctl --vacuum-size=20M')
    : [];
}

function damageFinding(what: string, path: string, fault: 'replaced' | 'damaged', when = ''): Finding {
  const outcome = fault === 'replaced' ? 'Its last good copy has taken its place' : 'What could not be read is lost';
  return { level: 'note', topic, says: `The file with ${what} (${path}) was found damaged${when}. ${outcome}.` };
}

/** `read` returns a fault that it has not yet dealt with. */
function checkFile(what: string, path: string, read: () => unknown, fix: string): Finding[] {
  try {
    const fault = read();
    if (fault === 'replaced' || fault === 'damaged') return [damageFinding(what, path, fault)];
  } catch (error) {
    // checkCard tells a user who may not look.
    if (codeOf(error) !== 'EACCES')
      return [{ level: 'fail', topic, says: `The box cannot use ${what}: ${messageOf(error)}`, fix }];
  }
  return (['replaced', 'damaged'] as const).flatMap((fault) => {
    const at = existsSync(path + ENDINGS[fault]) ? statSync(path + ENDINGS[fault]).mtime : new Date(0);
    const isRecent = Date.now() - at.getTime() < REPORTED_MS;
    return isRecent ? damageFinding(what, path, fault, ` on ${at.toLocaleDateString('sv-SE')}`) : [];
  });
}

/** What is wrong with the state folder, or lately was. A small file that is damaged gets its copy back on the way. */
export function checkStorage(config: Config, isJournalSaved = true): Finding[] {
  const { state } = config;
  const journal = join(state, 'journal.jsonl');
  const files = [
    ['your settings', pageChangesFile(config), "restore a backup, or save the settings again, on the owner's page"],
    ['the PIN', pinFile(state), 'sudo mazebox pin --reset'],
    ["the roll's length", rollFile(state), 'tap "A new roll went in" on the owner\'s page'],
    ['the state of the welcome', welcomeFile(state), `sudo rm ${welcomeFile(state).path}`],
    ['the token', tokenFile(state), `sudo rm ${tokenFile(state).path}; sudo systemctl restart mazebox`],
  ] as const;
  const findings = [
    ...checkCard(state),
    ...files.flatMap(([what, file, fix]) => checkFile(what, file.path, () => void file.read(), fix)),
    ...checkFile('the counts', journal, () => readJournal(journal).fault, 'upgrade mazebox, or move that file away'),
  ];
  const isExplained = isJournalSaved || findings.some(({ level }) => level === 'fail');
  const says = msg('The counts cannot be saved. They are held in memory until they can.');
  return isExplained ? findings : [{ level: 'fail', topic, says, fix: 'journalctl -u mazebox -n 20' }, ...findings];
}
