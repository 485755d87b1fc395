import { accessSync, constants, existsSync, statfsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Finding } from '../api/owner.js';
import { codeOf, phraseOf } from '../base/errors.js';
import { msg } from '../base/i18n.js';
import { type Phrase, phrase, together } from '../base/phrase.js';
import type { Config } from '../config/schema.js';
import { fail, note } from './finding.js';
import { readJournal } from './journal-file.js';
import { pageChangesFile } from './page-changes.js';
import { pinFile } from './pin.js';
import { rollFile } from './roll.js';
import { ENDINGS } from './state-file.js';
import { tokenFile } from './token.js';
import { welcomeFile } from './welcome.js';

const TOPIC = msg('Storage');
/** Room to rewrite the journal and its copy. */
const LEAST_FREE_BYTES = 2 * 2 ** 20;
/** Damage that has been dealt with is reported for this long. */
const REPORTED_MS = 14 * 86_400_000;

function checkSdCard(state: string): Finding[] {
  let folder = state;
  while (!existsSync(folder)) folder = dirname(folder);
  const cannotSave = (cause: Phrase, fix: Phrase | string): Finding[] => [
    fail(TOPIC, phrase('{cause}, so settings, the roll and the counts cannot be saved.', { cause }), fix),
  ];
  try {
    accessSync(folder, constants.W_OK);
    if (!statSync(folder).isDirectory())
      return cannotSave(phrase('{folder} is not a folder', { folder }), phrase('set state to a folder'));
  } catch (error) {
    const advice = phrase(
      'Unplug the box and plug it in again. If that does not help, save a backup and write a new SD card.',
    );
    if (codeOf(error) === 'EROFS') return cannotSave(phrase('The SD card is read-only'), advice);
    return [note(TOPIC, phrase('This user may not write to {folder}. Use sudo to check it.', { folder }))];
  }
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize < LEAST_FREE_BYTES
    ? cannotSave(phrase('The SD card is full'), 'sudo apt clean; sudo journalctl --vacuum-size=20M')
    : [];
}

function damageFinding(what: Phrase, path: string, fault: 'replaced' | 'damaged', at = new Date()): Finding {
  const found = phrase('The file with {what} ({path}) was found damaged on {day}.', {
    what,
    path,
    day: at.toLocaleDateString('sv-SE'),
  });
  const outcome =
    fault === 'replaced'
      ? phrase('Its last good copy has taken its place.')
      : phrase('What could not be read is lost.');
  return note(TOPIC, together(found, outcome));
}

/** `read` returns a fault that it has not yet dealt with. */
function checkFile(what: Phrase, path: string, read: () => unknown, fix: Phrase | string): Finding[] {
  try {
    const fault = read();
    if (fault === 'replaced' || fault === 'damaged') return [damageFinding(what, path, fault)];
  } catch (error) {
    // checkSdCard tells a user who may not look.
    if (codeOf(error) !== 'EACCES')
      return [fail(TOPIC, phrase('The box cannot use {what}: {cause}', { what, cause: phraseOf(error) }), fix)];
  }
  return (['replaced', 'damaged'] as const).flatMap((fault) => {
    const at = existsSync(path + ENDINGS[fault]) ? statSync(path + ENDINGS[fault]).mtime : new Date(0);
    return Date.now() - at.getTime() < REPORTED_MS ? damageFinding(what, path, fault, at) : [];
  });
}

/** Returns what is wrong with the state folder, or lately was. A small file that is damaged gets its copy back on the way. */
export function checkStorage(config: Config, isJournalSaved = true): Finding[] {
  const { state } = config;
  const journal = join(state, 'journal.jsonl');
  const files = [
    [
      phrase('your settings'),
      pageChangesFile(config),
      phrase("Restore a backup, or save the settings again, on the owner's page."),
    ],
    [phrase('the PIN'), pinFile(state), 'sudo mazebox pin --reset'],
    [phrase("the roll's length"), rollFile(state), phrase('Tap "A new roll went in" on the owner\'s page.')],
    [phrase('the state of the welcome'), welcomeFile(state), `sudo rm ${welcomeFile(state).path}`],
    [phrase('the token'), tokenFile(state), `sudo rm ${tokenFile(state).path}; sudo systemctl restart mazebox`],
  ] as const;
  const findings = [
    ...checkSdCard(state),
    ...files.flatMap(([what, file, fix]) => checkFile(what, file.path, () => void file.read(), fix)),
    ...checkFile(
      phrase('the counts'),
      journal,
      () => readJournal(journal).fault,
      phrase('Upgrade mazebox, or move that file away.'),
    ),
  ];
  const isExplained = isJournalSaved || findings.some(({ level }) => level === 'fail');
  const says = phrase('The counts cannot be saved. They are held in memory until they can.');
  return isExplained ? findings : [fail(TOPIC, says, 'journalctl -u mazebox -n 20'), ...findings];
}
