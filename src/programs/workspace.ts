import { mkdtempSync, rmSync } from 'node:fs';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf } from '../errors.js';
import { onLeaving } from '../leaving.js';
import { Child, type Launch } from './child.js';
import type { Entrant } from './entrants.js';
import type { Outcome } from './referee.js';
import { cannotStart } from './run-program.js';

const BUILD_SECONDS = 120;
const REMOVAL = { recursive: true, force: true, maxRetries: 3 };

export type Failure = Pick<Outcome, 'fault' | 'log'>;

function bare(argv: string[], cwd: string): Launch {
  return { argv, cwd, env: { PATH: process.env.PATH, HOME: cwd, TMPDIR: cwd, LANG: 'C.UTF-8' } };
}

async function build(launch: Launch): Promise<Failure | undefined> {
  const child = new Child(launch);
  child.streams.stdin.destroy();
  child.streams.stdout.on('data', (bytes: Buffer) => child.note(bytes));
  const timer = setTimeout(() => child.end(), BUILD_SECONDS * 1000);
  try {
    const [status] = await child.ended;
    const how = status === null ? ` within ${BUILD_SECONDS} seconds` : '';
    return status === 0 ? undefined : { fault: `It did not compile${how}. Its log may say why.`, log: child.log };
  } catch (error) {
    return { fault: cannotStart(launch, error) };
  } finally {
    clearTimeout(timer);
    child.end();
  }
}

/** A temporary folder, where programs are built once and each run gets a copy. */
export class Workspace {
  private readonly root = mkdtempSync(join(tmpdir(), 'mazebox-mice-'));
  private readonly forget = onLeaving(() => this.close());

  private async copy(folder: string, files: readonly string[] = ['.']): Promise<string> {
    const target = await mkdtemp(join(this.root, 'mouse-'));
    for (const file of files) await cp(join(folder, file), join(target, file), { recursive: true, dereference: true });
    return target;
  }

  /** Gives the program as it is ready to start, or why it is not. */
  async prepare({ folder, files, recipe, fault }: Entrant): Promise<Launch | Failure> {
    if (!recipe) return { fault };
    try {
      const cwd = await this.copy(folder, files);
      return (recipe.build && (await build(bare(recipe.build, cwd)))) ?? { argv: recipe.argv, cwd };
    } catch (error) {
      return { fault: `It cannot be copied: ${messageOf(error)}.` };
    }
  }

  async inCopy<Result>({ argv, cwd = '' }: Launch, use: (launch: Launch) => Promise<Result>): Promise<Result> {
    const copy = await this.copy(cwd);
    // What a program has made hard to remove is reported at the close.
    return use(bare(argv, copy)).finally(() => rm(copy, REMOVAL).catch(() => {}));
  }

  close(): void {
    this.forget();
    try {
      rmSync(this.root, REMOVAL);
    } catch (error) {
      console.error(`${this.root} could not be removed: ${messageOf(error)}.`);
    }
  }
}
