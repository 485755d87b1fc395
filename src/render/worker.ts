import { AsyncLocalStorage } from 'node:async_hooks';
import { existsSync } from 'node:fs';
import { register } from 'node:module';
import { parentPort } from 'node:worker_threads';
import { codeOf, type Fault, messageOf, phraseOf } from '../base/errors.js';
import { asPhrase } from '../base/phrase.js';
import { SettingError } from '../config/problems.js';
import { takeTextDrawn } from '../paper/paint.js';
import { IMPORT_HOOKS, placeOfError } from './error-place.js';
import type { Reply, TaskMessage } from './messages.js';
import { TASKS } from './tasks.js';

// The worker side of a renderer: a thread for the built-in modules, or a process for the owner's.

const send = (reply: Reply): void => void (parentPort ? parentPort.postMessage(reply) : process.send?.(reply));
const isOwners = !parentPort;
const briefly = (error: unknown, file?: string): string =>
  messageOf(error)
    .replace(/\nRequire stack:.*/s, '')
    .slice(0, 1000) + (isOwners && file && existsSync(file) ? placeOfError(error, file) : '');

if (isOwners) register(IMPORT_HOOKS);

/** Tracks which module started each async operation, so that a late error is blamed on the right one. */
const current = new AsyncLocalStorage<{ file: string; fail?(error: unknown): void }>();

(parentPort ?? process).on('message', ([name, file, ...rest]: TaskMessage) => {
  // What a failed task drew must not be put down to this one.
  takeTextDrawn();
  const task: NonNullable<ReturnType<typeof current.getStore>> = { file };
  new Promise((resolve, fail) => {
    task.fail = fail;
    current.run(task, async () => Reflect.apply(TASKS[name], null, [file, ...rest])).then(resolve, fail);
  })
    .then((result) => send({ result }))
    .catch((error: unknown) => {
      // A module may have its own copy of the classes.
      const isInput = (error as Error)?.name === 'InputError';
      const cause = (error as Fault)?.phrase?.id
        ? (error as Fault).phrase
        : codeOf(error) && !isOwners
          ? phraseOf(error)
          : asPhrase(briefly(error, isInput ? undefined : file));
      send({ error: cause, isInput, problem: error instanceof SettingError ? error.problem : undefined });
    })
    .finally(() => delete task.fail);
});

process.on('uncaughtException', (error, origin) => {
  const task = current.getStore();
  if (task?.fail && origin === 'uncaughtException') task.fail(error);
  else send({ stray: briefly(error, task?.file), file: task?.file });
});
process.on('disconnect', () => process.exit());
// A module that logs must not crash the worker when the log's pipe is closed.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
