import { inEnglish, msg } from '../../base/i18n.js';
import { asPhrase, type Phrase, phrase, withTechnical } from '../../base/phrase.js';
import { checkStorage } from '../../store/health.js';
import { checkButton } from './button.js';
import { changeSetting, type Finding, fail, ok, type Setup } from './finding.js';
import { checkClock, checkMachine, checkPort, checkService } from './machine.js';
import { checkPrinter } from './printer.js';

export { checkMachine, checkService };

function checkModules({ config, daemon, failures = [] }: Setup): Finding[] {
  const topic = msg('Modules');
  const known = daemon?.status.failing ?? [];
  const tried = failures.filter((says) => !known.some(({ message }) => message === says));
  const failing = [...tried.map((says) => ({ module: null, phrase: asPhrase(says) })), ...known];
  const mend = (module: string | null): Phrase => {
    const change = changeSetting(config, module ? `modules.${module}` : 'modules');
    return withTechnical(change, `${inEnglish(change)}, or mend the module and reload`);
  };
  return failing.length > 0
    ? failing.map((each) => fail(topic, each.phrase, mend(each.module)))
    : [ok(topic, phrase('Each in use makes a receipt.'))];
}

/** A daemon is asked, as this user may not be allowed into its state folder. */
function checkState({ config, daemon }: Setup): Finding[] {
  const findings = daemon?.storage ?? checkStorage(config);
  return findings.length > 0 ? findings : [ok(msg('Storage'), phrase('Settings and counts can be saved.'))];
}

/** The checks that need a configuration, in the order that they are shown. */
export const CHECKS = [checkModules, checkState, checkClock, checkButton, checkPrinter, checkPort, checkService];

export async function checkAll(setup: Setup): Promise<Finding[]> {
  return (await Promise.all([checkMachine, ...CHECKS].map(async (check) => check(setup)))).flat();
}
