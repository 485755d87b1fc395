import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { boardFault, hasSystemd } from '../base/board.js';
import { messageOf } from '../base/errors.js';

export interface Step {
  says: string;
  /** A step with no action is only printed. */
  act?(): void;
  /** The remaining steps still run if this one fails. */
  optional?: boolean;
}

export function run(...words: string[]): Step {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return {
    says: `run: ${words.join(' ')}`,
    act: () => void execFileSync(words[0], words.slice(1), { env, stdio: ['ignore', 'inherit', 'inherit'] }),
  };
}

export function optional(step: Step): Step {
  return { ...step, optional: true };
}

export function put(path: string, content: string, mode = 0o644): Step {
  return {
    says: `write ${path}`,
    act(): void {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
      chmodSync(path, mode);
    },
  };
}

export function remove(path: string): Step {
  return { says: `remove ${path}`, act: () => rmSync(path, { recursive: true, force: true }) };
}

function obstacle(): string | undefined {
  if (!hasSystemd())
    return 'This system does not run systemd, which the service needs. Use Raspberry Pi OS or Debian, or start "mazebox run" yourself.';
  return process.getuid?.() === 0 ? undefined : 'This needs root. Run it again with sudo.';
}

/** Prints each step, and runs it unless this is a dry run. */
export function takeSteps(steps: readonly Step[], dryRun: boolean): void {
  const fault = boardFault() ?? (dryRun ? undefined : obstacle());
  if (fault) throw new Error(fault);
  if (!dryRun) process.umask(0o022);
  // A closed output pipe must not stop the steps half way.
  process.stdout.on('error', () => {});
  for (const step of steps) {
    console.log(`${dryRun ? 'would ' : ''}${step.says}`);
    try {
      if (!dryRun) step.act?.();
    } catch (error) {
      const failure = `Could not ${step.says} (${messageOf(error).split('\n')[0]}).`;
      if (!step.optional) throw new Error(`${failure} Mend that and run this again; "mazebox doctor" may tell why.`);
      console.error(`${failure} Going on without it.`);
    }
  }
  if (dryRun) console.log(`Nothing was changed. ${obstacle() ?? ''}`.trim());
}
