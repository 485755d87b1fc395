import { fork } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { Worker } from 'node:worker_threads';
import { messageOf } from '../base/errors.js';
import { logFailure } from '../base/ignored-errors.js';
import { packagePath } from '../base/paths.js';
import { type Phrase, phrase, withTechnical } from '../base/phrase.js';
import { sharpLibrary } from '../paper/libraries.js';
import type { Reply, TaskMessage } from './messages.js';

// The two places where modules run. Neither keeps the program from ending.

export interface Host {
  send(message: TaskMessage): void;
  end(): void;
}

export type StartHost = (onReply: (reply: Reply) => void, onExit: (why: Phrase) => void) => Host;

const WORKER = packagePath('dist/src/render/worker.js');
const MAX_PROCESS_MB = 256;
const WATCH_MS = 50;

const crashed = (technical: string): Phrase => withTechnical(phrase('it crashed'), technical);

/** For the built-in modules, which check sizes before they work. */
export const startThread: StartHost = (onReply, onExit) => {
  // sharp's manual asks for this, so that its libraries stay loaded when a thread ends.
  sharpLibrary();
  const resourceLimits = { maxYoungGenerationSizeMb: 2, maxOldGenerationSizeMb: 192 };
  const worker = new Worker(WORKER, { resourceLimits, execArgv: [] })
    .on('message', onReply)
    .on('error', (error) => onExit(crashed(`it crashed: ${messageOf(error)}`)))
    .on('exit', () => onExit(crashed('it ended its thread')));
  worker.unref();
  return { send: (message) => worker.postMessage(message), end: () => void worker.terminate() };
};

/** For the owner's modules. In a thread, one large allocation or a crash in a library would end the whole box. */
export const startProcess: StartHost = (onReply, onExit) => {
  const child = fork(WORKER, { execArgv: [], serialization: 'advanced', stdio: ['ignore', 1, 2, 'ipc'] })
    .on('message', onReply)
    .on('error', (error) => onExit(crashed(`it crashed: ${messageOf(error)}`)))
    .on('exit', (_, signal) => onExit(crashed(signal ? `it crashed (${signal})` : 'it ended its process')));
  child.unref();
  child.channel?.unref();
  // If the machine runs out of memory between two looks, Linux is to end this process and not the box.
  writeFile(`/proc/${child.pid}/oom_score_adj`, '1000').catch(logFailure('Marking the modules for the OOM killer'));
  const watch = setInterval(async () => {
    const kb = /RssAnon:\s*(\d+)/.exec(await readFile(`/proc/${child.pid}/status`, 'utf8').catch(() => ''))?.[1];
    if (Number(kb) > MAX_PROCESS_MB * 1024)
      onExit(phrase('it took more than {limit} MB of memory', { limit: MAX_PROCESS_MB }));
  }, WATCH_MS).unref();
  const end = (): void => {
    clearInterval(watch);
    process.off('exit', end);
    child.kill('SIGKILL');
  };
  process.on('exit', end);
  return { send: (message) => child.send(message), end };
};
