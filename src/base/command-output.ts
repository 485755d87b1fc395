import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** What a program prints, or null if it is missing, fails or takes too long. */
export async function outputOf(program: string, ...args: string[]): Promise<string | null> {
  try {
    return (await promisify(execFile)(program, args, { timeout: 60_000 })).stdout.trim();
  } catch {
    return null;
  }
}
