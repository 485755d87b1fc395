import type { Finding } from '../api/owner.js';
import { inEnglish } from '../base/i18n.js';
import type { Phrase } from '../base/phrase.js';

// The results of checks. A `topic` is a message's id.

export function ok(topic: string, says: Phrase): Finding {
  return { level: 'ok', topic, says: inEnglish(says), phrase: says };
}

export function note(topic: string, says: Phrase): Finding {
  return { ...ok(topic, says), level: 'note' };
}

/** `fix` is advice for the owner, or a command. Any remark for the terminal follows the command after four spaces. */
export function fail(topic: string, says: Phrase, fix: Phrase | string): Finding {
  const cure = typeof fix === 'string' ? { fix, command: fix.split('    ')[0] } : { fix: inEnglish(fix), advice: fix };
  return { ...ok(topic, says), level: 'fail', ...cure };
}
