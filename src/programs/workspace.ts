import { chmodSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync, statSync } from 'node:fs';
import { cp, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { messageOf, phraseOf } from '../base/errors.js';
import { cleanUpOnExit } from '../base/on-exit.js';
import { type Phrase, phrase } from '../base/phrase.js';
import { Child, type Launch } from './child.js';
import { entrantForCommand } from './command-files.js';
import type { Entrant } from './entrants.js';
import { faultOf, type Outcome, type Referee } from './referee.js';
import { cannotStart, obstacleOf, runProgram } from './run-program.js';
import { Sandbox, whyNoSandbox } from './sandbox.js';

const BUILD_SECONDS = 120;
const REMOVAL = { recursive: true, force: true, maxRetries: 3 };

/** Runs a mouse once. */
export type Runner = (referee: Referee) => Promise<Outcome>;
type Failure = Pick<Outcome, 'log'> & { fault: Phrase | undefined };

export interface Confinement {
  /** Programs run with the user's own rights. */
  trust?: boolean;
  /** Files and folders that a program must not see: the mazes, and the other programs. */
  secrets: readonly string[];
}

function unconfined(argv: string[], cwd: string): Launch {
  return { argv, cwd, env: { PATH: process.env.PATH, HOME: cwd, TMPDIR: cwd, LANG: 'C.UTF-8' } };
}

/** A command that runs in a folder inside the copy. The folder's name is an argument, so no shell reads it. */
function within(folder: string, argv: string[]): string[] {
  return folder === '.' ? argv : ['sh', '-c', 'cd "./$0" && exec "$@"', folder, ...argv];
}

async function build(launch: Launch): Promise<Failure | undefined> {
  const child = new Child({ ...launch, logsStart: true });
  child.streams.stdin.destroy();
  child.streams.stdout.on('data', (bytes: Buffer) => child.note(bytes));
  const timer = setTimeout(() => child.end(), BUILD_SECONDS * 1000);
  try {
    const [status] = await child.ended;
    const late = status === null && phrase('It did not compile within {seconds} seconds.', { seconds: BUILD_SECONDS });
    const fault = obstacleOf(child, status) ?? (late || phrase('It did not compile.'));
    return status === 0 ? undefined : { fault, log: child.log };
  } catch (error) {
    return { fault: cannotStart(launch, error) };
  } finally {
    clearTimeout(timer);
    child.end();
  }
}

/** A sandbox may run as another user, and an archive may have lost the right to execute. Links are not followed. */
function openPermissions(folder: string): void {
  chmodSync(folder, statSync(folder).mode | 0o777);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) openPermissions(join(folder, entry.name));
    else if (entry.isFile()) chmodSync(join(folder, entry.name), 0o777);
  }
}

/** A private temporary folder, where each program is built once. Every run starts from a fresh copy of that. */
export class Workspace {
  private readonly sandbox: Sandbox | undefined;
  private readonly secrets: string[];
  private readonly root: string;
  private readonly forget: () => void;

  /** Throws if programs are to be confined and cannot be. */
  constructor({ trust, secrets }: Confinement) {
    const obstacle = trust ? undefined : whyNoSandbox();
    if (obstacle)
      throw new Error(
        `Students' programs run in a sandbox, and none can be made here. ${obstacle}. To run them with your own rights instead, pass --trust.`,
      );
    this.secrets = secrets.flatMap((path) => (existsSync(path) ? realpathSync(path) : []));
    this.sandbox = trust ? undefined : new Sandbox(this.secrets);
    this.root = mkdtempSync(join(tmpdir(), 'mazebox-mice-'));
    this.forget = cleanUpOnExit(() => this.close());
  }

  /** Links inside the folder are copied as links. Following one would bring in whatever file a student names. */
  private async copy(folder: string, files: readonly string[] = ['.']): Promise<string> {
    const target = await mkdtemp(join(this.root, 'mouse-'));
    for (const file of files) {
      const source = realpathSync(join(folder, file));
      const filter = (path: string): boolean => path === source || !this.secrets.includes(path);
      await cp(source, join(target, file), { recursive: true, verbatimSymlinks: true, filter });
    }
    openPermissions(target);
    return target;
  }

  private async run(argv: string[], folder: string, referee: Referee): Promise<Outcome> {
    if (this.sandbox) return runProgram(this.sandbox.run(argv, folder), referee);
    const copy = await this.copy(folder);
    // What a program has made hard to remove is tried again by close(), which reports it.
    return runProgram(unconfined(argv, copy), referee).finally(() => Promise.allSettled([rm(copy, REMOVAL)]));
  }

  /** Copies and builds a program. If that fails, each of its runs ends at once with the reason. */
  async prepare({ folder, files, main = '.', recipe, fault }: Entrant): Promise<Runner> {
    let failure: Failure | undefined = { fault };
    try {
      if (recipe) {
        const copy = await this.copy(folder, files);
        for (const [path, text] of recipe.rewritten ?? [])
          if (existsSync(join(copy, path))) await writeFile(join(copy, path), text);
        const compiler = recipe.build && within(dirname(main), recipe.build);
        failure = compiler && (await build(this.sandbox?.build(compiler, copy) ?? unconfined(compiler, copy)));
        if (!failure) return (referee) => this.run(within(dirname(main), recipe.argv), copy, referee);
      }
    } catch (error) {
      failure = { fault: phrase('It cannot be copied: {cause}.', { cause: phraseOf(error) }) };
    }
    return async (referee) => ({ ...referee.outcome, log: failure?.log, ...faultOf(failure?.fault), started: false });
  }

  /** A shell command is confined with the files that it names. If it is trusted, it runs as typed. */
  async prepareCommand(command: string): Promise<Runner> {
    const { sandbox } = this;
    if (!sandbox) return (referee) => runProgram({ argv: ['sh', '-c', command] }, referee);
    return this.prepare(entrantForCommand(command, (path) => sandbox.shows(path)));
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
