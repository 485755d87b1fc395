import type { FailingModule } from '../api/public.js';
import { phraseOf } from '../base/errors.js';
import { inEnglish } from '../base/i18n.js';
import type { Log } from '../base/log.js';
import { asPhrase, type Phrase, phrase, withTechnical } from '../base/phrase.js';
import { keyText, problemText } from '../config/problems.js';
import type { Config } from '../config/schema.js';
import type { Catalogue } from './catalogue.js';
import { Hung } from './renderer.js';
import { failureProblem, ownTrial, type Trial, trialsOf } from './trials.js';

/** A module that hung is not picked for this long, so that it does not hold up every other press. */
const SUSPENDED_MS = 10 * 60_000;

const idOf = ({ spec }: Trial): string => JSON.stringify([spec.module, spec.options]);

/** It names the module by its title, as Home has no labels for settings. */
function failurePhrase(trial: Trial, error: unknown): Phrase {
  const plain = phrase('{name} cannot print: {detail}', {
    name: asPhrase(trial.entry.title),
    detail: phraseOf(error),
  });
  return withTechnical(plain, problemText(failureProblem(trial, error)));
}

/** Which modules have failed or hung. It outlasts a change of settings, as a failure is kept by module and options. */
export class ModuleHealth {
  private readonly errors = new Map<string, unknown>();
  private readonly suspendedUntil = new Map<string, number>();

  /** Without a log, failures are only remembered. */
  constructor(private readonly log?: Log) {}

  failed(trial: Trial, error: unknown): Phrase {
    const failure = failurePhrase(trial, error);
    if (error instanceof Hung) this.suspendedUntil.set(trial.entry.id, performance.now() + SUSPENDED_MS);
    this.errors.set(idOf(trial), error);
    this.log?.warn({ module: trial.entry.id }, inEnglish(failure));
    return failure;
  }

  worked(trial: Trial): void {
    this.errors.delete(idOf(trial));
  }

  isFailing(trial: Trial): boolean {
    return this.errors.has(idOf(trial));
  }

  isSuspended(module: string): boolean {
    return (this.suspendedUntil.get(module) ?? 0) > performance.now();
  }

  /** The files that would not load, and the settings that failed when they were last used. */
  failing(config: Config, catalogue: Catalogue): FailingModule[] {
    const all = [...catalogue.entries.map(ownTrial), ...trialsOf(config, catalogue)];
    const failed = new Map(
      all.filter((trial) => this.errors.has(idOf(trial))).map((trial) => [keyText(trial.key), trial]),
    );
    return [
      ...catalogue.skipped,
      ...[...failed.values()].map((trial) => ({
        module: trial.entry.id,
        title: trial.entry.title,
        message: problemText(failureProblem(trial, this.errors.get(idOf(trial)))),
        phrase: failurePhrase(trial, this.errors.get(idOf(trial))),
      })),
    ];
  }

  /** For modules that have been loaded afresh. */
  clear(): void {
    this.errors.clear();
    this.suspendedUntil.clear();
  }
}
