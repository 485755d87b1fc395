import { AsyncLocalStorage } from 'node:async_hooks';
import { parentPort } from 'node:worker_threads';
import { messageOf } from '../base/errors.js';
import type { Answer, Question } from './messages.js';
import { TASKS } from './tasks.js';

// The far end of a renderer: a thread for the built-in modules, or a process for the owner's.

const send = (answer: Answer): void => void (parentPort ? parentPort.postMessage(answer) : process.send?.(answer));
const briefly = (error: unknown): string => messageOf(error).slice(0, 1000);

/** Follows a module into whatever it starts, so that a late error is put down to the right one. */
const current = new AsyncLocalStorage<{ file: string; fail?(error: unknown): void }>();

(parentPort ?? process).on('message', ([name, file, ...rest]: Question) => {
  const task: NonNullable<ReturnType<typeof current.getStore>> = { file };
  new Promise((resolve, fail) => {
    task.fail = fail;
    current.run(task, async () => Reflect.apply(TASKS[name], null, [file, ...rest])).then(resolve, fail);
  })
    .then((result) => send({ result }))
    .catch((error: unknown) => send({ error: briefly(error), input: (error as Error)?.name === 'InputError' }))
    .finally(() => delete task.fail);
});

process.on('uncaughtException', (error, origin) => {
  const task = current.getStore();
  if (task?.fail && origin === 'uncaughtException') task.fail(error);
  else send({ stray: briefly(error), file: task?.file });
});
process.on('disconnect', () => process.exit());
// A module's chatter must not end this when nobody reads the log.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
