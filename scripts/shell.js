// These scripts are plain JavaScript, as they run before anything is installed or built.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

/**
 * Runs a program with its output on standard error, and says whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @returns {boolean}
 */
export function succeeds(program, ...args) {
  return (
    spawnSync(program, args, { stdio: ['ignore', 2, 2], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } })
      .status === 0
  );
}

/**
 * As `succeeds`, and a failure ends the script.
 * @param {string} program
 * @param {string[]} args
 * @returns {void}
 */
export function run(program, ...args) {
  if (succeeds(program, ...args)) return;
  console.error(`This failed: ${program} ${args.join(' ')}`);
  process.exit(1);
}
