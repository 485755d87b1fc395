import { checkStorage } from '../../store/health.js';
import { checkButton } from './button.js';
import { changeSetting, type Finding, fail, ok, type Setup } from './finding.js';
import { checkClock, checkMachine, checkPort, checkService } from './machine.js';
import { checkPrinter } from './printer.js';

export { checkMachine, checkService };

function checkModules({ config, daemon, failures = [] }: Setup): Finding[] {
  const modules = new Map((daemon?.status.failing ?? []).map(({ message, module }) => [message, module]));
  const failing = new Set([...failures, ...modules.keys()]);
  const mend = (says: string): string =>
    `${changeSetting(config, ['modules', modules.get(says)].filter(Boolean).join('.'))}, or mend the module and reload`;
  return failing.size > 0
    ? [...failing].map((says) => fail('Modules', says, mend(says)))
    : [ok('Modules', 'Each in use makes a receipt.')];
}

/** A daemon is asked, as this user may not be allowed into its state folder. */
function checkState({ config, daemon }: Setup): Finding[] {
  const findings = daemon?.storage ?? checkStorage(config);
  return findings.length > 0 ? findings : [ok('Storage', 'Settings and counts can be saved.')];
}

/** The checks that need a configuration, in the order that they are shown. */
export const CHECKS = [checkModules, checkState, checkClock, checkButton, checkPrinter, checkPort, checkService];

export async function checkAll(setup: Setup): Promise<Finding[]> {
  return (await Promise.all([checkMachine, ...CHECKS].map(async (check) => check(setup)))).flat();
}
