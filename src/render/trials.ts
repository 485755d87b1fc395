import { isDeepStrictEqual } from 'node:util';
import type { Key, Problem } from '../api/problem.js';
import { detailOf, phraseOf } from '../base/errors.js';
import { noFont } from '../config/problems.js';
import { configuredSpecs, mergeOptions, type ReceiptSpec } from '../config/receipt-spec.js';
import type { Config } from '../config/schema.js';
import type { Profile } from '../printer/profiles.js';
import { type Catalogue, type CatalogueEntry, isInUse } from './catalogue.js';
import type { RenderInput } from './messages.js';
import { type Lane, NO_MODULE, type RendererPool } from './pool.js';

// Tries settings by making their receipts, on no paper.

/** A setting that makes a receipt. The spec's options include the module's own. */
export interface Trial {
  key: Key;
  entry: CatalogueEntry;
  spec: ReceiptSpec;
  /** What it takes from other modules' options. */
  borrowed?: RenderInput['borrowed'];
}

export interface TrialResults {
  failures: { trial: Trial; error: unknown }[];
  warnings: Problem[];
}

export function ownTrial(entry: CatalogueEntry): Trial {
  return { key: ['modules', entry.id], entry, spec: { module: entry.id, options: entry.options } };
}

/** One for each module that is in use, and for each schedule, button and dial position that names a module. */
export function trialsOf(config: Config, catalogue: Catalogue): Trial[] {
  return [
    ...catalogue.entries.filter(isInUse).map(ownTrial),
    ...configuredSpecs(config).flatMap(([key, spec]) => {
      const entry = catalogue.find(spec.module);
      return entry ? { key, entry, spec: { ...spec, options: mergeOptions(entry.options, spec.options) } } : [];
    }),
  ].map((trial) => ({ ...trial, borrowed: catalogue.borrowedBy(trial.entry, trial.spec.options) }));
}

export function failureProblem({ key, entry }: Trial, error: unknown): Problem {
  return { reason: 'module-failed', key, values: { module: entry.id, ...detailOf(phraseOf(error)) } };
}

/** All the text that may reach the paper, by its setting. A trial shows only one of the 8-Ball's answers. */
function printedTexts({ receipt }: Config, trials: readonly Trial[]): { key: Key; text: string; isPrivate: boolean }[] {
  // Box-drawing characters are the walls of a maze file, which are not printed as text.
  const textOf = (value: unknown = ''): string => JSON.stringify(value).replace(/[ -~\u2500-\u259f]/g, '');
  return [
    ...(['heading', 'footer', 'words'] as const).map((name) => ({
      key: ['receipt', name],
      text: textOf(receipt[name]),
      isPrivate: false,
    })),
    ...trials.map(({ key, entry, spec }) => ({ key, text: textOf(spec.options), isPrivate: entry.private })),
  ];
}

/** Runs the trials, but for any that are the same as one of `passed`. */
export async function runTrials(
  { config, catalogue }: { config: Config; catalogue: Catalogue },
  { pool, lane, profile, passed = [] }: { pool: RendererPool; lane: Lane; profile: Profile; passed?: readonly Trial[] },
): Promise<TrialResults> {
  const results: TrialResults = { failures: [], warnings: [] };
  const trials = trialsOf(config, catalogue);
  const hasPassed = ({ spec, borrowed }: Trial): boolean =>
    passed.some((old) => isDeepStrictEqual([old.spec, old.borrowed], [spec, borrowed]));
  for (const trial of trials.filter((each) => !hasPassed(each))) {
    const { key, entry, spec, borrowed } = trial;
    try {
      const { warnings = [] } = await pool.run(lane, entry, 'render', {
        ...catalogue.inputFor({ ...spec, seed: spec.seed ?? 1 }, profile),
        borrowed,
      });
      for (const warning of warnings)
        results.warnings.push({ reason: 'module-warning', key, values: detailOf(warning) });
    } catch (error) {
      results.failures.push({ trial, error });
    }
  }
  for (const { key, text, isPrivate } of printedTexts(config, trials)) {
    const missing = text ? await pool.run(lane, NO_MODULE, 'missing', text) : [];
    if (missing.length > 0) results.warnings.push(noFont(key, missing, isPrivate));
  }
  return results;
}
