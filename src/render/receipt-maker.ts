import { isDeepStrictEqual } from 'node:util';
import { deal } from '../base/deal.js';
import { Fault, InputError, messageOf, phraseOf, sentence } from '../base/errors.js';
import { logFailure } from '../base/ignored-errors.js';
import { type Phrase, together, withTechnical } from '../base/phrase.js';
import { freshSeed } from '../base/random.js';
import { valueAt } from '../base/tables.js';
import { hasOptions, mergeOptions, type ReceiptSpec } from '../config/receipt-spec.js';
import type { PrinterOverrides } from '../config/schema.js';
import type { Block, Context, Receipt } from '../paper/module.js';
import type { Profile } from '../printer/profiles.js';
import { type Catalogue, type CatalogueEntry, isInUse } from './catalogue.js';
import { type Rendered, TEST_PAGE } from './messages.js';
import { ModuleHealth } from './module-health.js';
import { type Lane, NO_MODULE, type RendererPool } from './pool.js';
import { ownTrial } from './trials.js';

/** Three slots for each module let none come more than three times running, when the shares are equal. */
const SLOTS_A_MODULE = 3;

/** What a receipt depends on, besides the settings. */
export interface ReceiptBasis {
  /** The box's own seed. A receipt that is given none gets this plus its number. */
  seed: number;
  /**
   * The number of a module's next receipt or, with no module, of the next whose module is left to chance. `queued`
   * counts the receipts that are yet to print as if they had come out.
   */
  nextNumber(module: string | undefined, queued: boolean): number;
  /** How many receipts each of a module's series has had. */
  seriesOf(module: string, queued: boolean): Record<string, number>;
  features(): Context<unknown>['box'];
}

/** A receipt to make: a module's, or one of the other kinds below. */
export interface MakeSpec extends ReceiptSpec {
  /** A command's own printer settings, such as its profile. */
  printer?: PrinterOverrides;
  /** If the module that it names fails, another prints. */
  fallsBack?: boolean;
  /** What the box or a command has to say. */
  notice?: Block[];
  /** An earlier receipt, to print dot for dot. */
  reprint?: { png: Uint8Array; notes: Pick<Receipt, 'label' | 'code' | 'facts'> };
  /** It is the answer key of a receipt with these facts, number and date. Today's options for the module do not apply. */
  keyOf?: { facts: Receipt['facts']; number: number; today: string };
  /** A line above all else. */
  banner?: string;
  /** Nothing of it is kept, so it has no answer key either. */
  isPrivate?: boolean;
  /** A child's own, for any module whose `difficulty` is a scale. */
  difficulty?: number;
  hidesLabel?: boolean;
  shapeName?: string;
  /** Though it has a seed, it takes its turn in its module's series, as a press does. */
  isInTurn?: boolean;
  /** It has the printer, so no queued receipt comes out before it. */
  isNext?: boolean;
}

/** It leaves everything to chance, as the button does. */
export function isPlain({ module, seed, draft, printer, banner, language }: MakeSpec): boolean {
  return [module, seed, draft, printer, banner, language].every((part) => part === undefined);
}

/** The make step: picks a module, falls back to another if that fails, and has the next plain receipt ready. */
export class ReceiptMaker {
  /** The next plain press's receipt, and all that it depends on besides the catalogue. */
  private ahead: { catalogue: Catalogue; basis: unknown; receipt?: Promise<Rendered> } | undefined;

  /** With a `lane`, every task runs there. */
  constructor(
    private readonly pool: RendererPool,
    private readonly health: ModuleHealth,
    private readonly currentCatalogue: () => Catalogue,
    private readonly box: ReceiptBasis,
    private readonly lane?: Lane,
  ) {}

  /** By weight. A module with no weight, or one that is suspended, is only a last resort, and a private one not even that. */
  private pick(catalogue: Catalogue, seed: number, tried: readonly CatalogueEntry[] = []): CatalogueEntry | undefined {
    const left = catalogue.entries.filter((entry) => !tried.includes(entry) && (entry.weight > 0 || !entry.private));
    const sound = left.filter(({ id }) => !this.health.isSuspended(id));
    const weighted = sound.filter(({ weight }) => weight > 0);
    const bag = { name: 'module', size: SLOTS_A_MODULE * weighted.length };
    if (weighted.length > 0) return deal({ seed }, weighted, { ...bag, weightOf: ({ weight }) => weight });
    return sound[0] ?? left[0];
  }

  private async render(
    catalogue: Catalogue,
    entry: CatalogueEntry,
    spec: MakeSpec,
    profile: Profile,
  ): Promise<Rendered> {
    const { keyOf, banner, isPrivate, difficulty, hidesLabel, shapeName } = spec;
    const features = this.box.features();
    const number = keyOf?.number ?? this.box.nextNumber(entry.id, !spec.isNext);
    // A failure uses up no number, so a module that failed on one seed must not get that seed for ever.
    const { seed = this.health.isFailing(ownTrial(entry)) ? freshSeed() : this.box.seed + number } = spec;
    const hasScale = valueAt(entry.schema, ['properties', 'difficulty', 'scale']) !== undefined;
    const own = hasScale && difficulty !== undefined && { difficulty: [difficulty, difficulty] };
    const options = mergeOptions(keyOf ? {} : entry.options, { ...spec.options, ...own });
    const input = catalogue.inputFor({ ...spec, seed, options }, profile);
    const receipt = await this.pool.run(this.lane ?? (hasOptions(spec) ? 'request' : 'plain'), entry, 'render', {
      ...input,
      isRepeatable: spec.seed !== undefined && !spec.isInTurn,
      number,
      banner,
      isPrivate,
      hidesLabel,
      shapeName,
      borrowed: catalogue.borrowedBy(entry, options),
      series: this.box.seriesOf(entry.id, !spec.isNext),
      box: { ...features, hasButton: features.hasButton && !isPrivate },
      ...(keyOf && { keyOf: keyOf.facts, today: keyOf.today }),
    });
    return keyOf ? receipt : { ...receipt, number };
  }

  /** Throws an InputError if a module's failure is the request's fault, and not the module's. */
  private async blameRequest(
    catalogue: Catalogue,
    entry: CatalogueEntry,
    spec: MakeSpec,
    error: unknown,
    profile: Profile,
  ): Promise<void> {
    // A module that nobody has set up may need options, and is not failing for want of them.
    const needsOptions = spec.module !== undefined && !isInUse(entry) && !spec.fallsBack;
    if (error instanceof InputError && (hasOptions(spec) || needsOptions)) throw error;
    if (!hasOptions(spec)) return;
    if (
      await this.render(catalogue, entry, { options: {}, seed: freshSeed() }, profile).catch(
        logFailure(`Trying ${entry.id} with no options`),
      )
    )
      throw new InputError(
        withTechnical(phraseOf(error), sentence(`The module ${entry.id} cannot print this: ${messageOf(error)}`)),
      );
  }

  private async fromModules(catalogue: Catalogue, spec: MakeSpec, profile: Profile): Promise<Rendered> {
    const { module, seed, isNext } = spec;
    const pick = module === undefined && seed === undefined ? this.box.nextNumber(undefined, !isNext) : undefined;
    const pickSeed = seed ?? this.box.seed + (pick ?? 0);
    const tried: CatalogueEntry[] = [];
    const failures: Phrase[] = [];
    let entry = module === undefined ? this.pick(catalogue, pickSeed) : catalogue.get(module);
    for (; entry; entry = this.pick(catalogue, pickSeed, tried)) {
      const own: MakeSpec = entry.id === module ? spec : { ...spec, module: undefined, options: {}, keyOf: undefined };
      try {
        const receipt = { ...(await this.render(catalogue, entry, own, profile)), pick };
        if (!hasOptions(own)) this.health.worked(ownTrial(entry));
        return failures.length > 0 ? { ...receipt, warnings: [...failures, ...(receipt.warnings ?? [])] } : receipt;
      } catch (error) {
        await this.blameRequest(catalogue, entry, own, error, profile);
        tried.push(entry);
        failures.push(this.health.failed(ownTrial(entry), error));
        if (module && !spec.fallsBack) break;
      }
    }
    throw new Fault(together(failures[0], ...failures.slice(1)));
  }

  /** The module that the next plain press gets, and all that its receipt depends on besides the catalogue. */
  private nextPlain(catalogue: Catalogue, profile: Profile): { entry?: CatalogueEntry; basis: unknown } {
    const { box } = this;
    const pick = box.nextNumber(undefined, true);
    const entry = this.pick(catalogue, box.seed + pick);
    const basis = [profile, catalogue.today(), box.features(), pick, entry?.id, box.nextNumber(entry?.id, true)];
    return { entry, basis };
  }

  /** Starts on the next plain press's receipt, unless the one that is there still holds. */
  makeAhead(profile: Profile): void {
    const catalogue = this.currentCatalogue();
    const { entry, basis } = this.nextPlain(catalogue, profile);
    if (this.ahead?.catalogue === catalogue && isDeepStrictEqual(basis, this.ahead.basis)) return;
    const receipt = entry?.fresh ? undefined : this.fromModules(catalogue, { options: {} }, profile);
    receipt?.catch(logFailure('Making the next receipt'));
    this.ahead = { catalogue, basis, receipt };
  }

  /** Whether a receipt that is about to print must be made again: the paper has changed, or one before it has failed. */
  isStale({ module, number, pick, profile }: Rendered, now: Profile): boolean {
    const isOff = (own: number | undefined, of?: string): boolean =>
      own !== undefined && own !== this.box.nextNumber(of, false);
    return !isDeepStrictEqual(profile, now) || isOff(number, module) || isOff(pick);
  }

  /** A receipt as it would print with another catalogue. It uses nothing up, and a failure is not held against its module. */
  preview(catalogue: Catalogue, spec: MakeSpec, profile: Profile): Promise<Rendered> {
    return new ReceiptMaker(this.pool, new ModuleHealth(), () => catalogue, this.box, 'trial').make(spec, profile);
  }

  /** Throws an InputError if the request is at fault. */
  async make(spec: MakeSpec, profile: Profile): Promise<Rendered> {
    const { pool, ahead, lane = 'plain' } = this;
    const catalogue = this.currentCatalogue();
    const { module = '', notice, reprint, banner } = spec;
    if (notice)
      return pool.run(lane, NO_MODULE, 'notice', { ...catalogue.inputFor(spec, profile), banner }, module, notice);
    if (reprint)
      return {
        ...reprint.notes,
        ...(await pool.run(lane, NO_MODULE, 'reprint', catalogue.inputFor(spec, profile), module, reprint.png)),
      };
    if (module === TEST_PAGE) return pool.run(lane, NO_MODULE, 'testPage', catalogue.inputFor(spec, profile));
    if (!ahead || !isPlain(spec) || spec.isNext) return this.fromModules(catalogue, spec, profile);
    this.ahead = undefined;
    const fits =
      ahead.catalogue === catalogue && isDeepStrictEqual(ahead.basis, this.nextPlain(catalogue, profile).basis);
    return (fits && ahead.receipt) || this.fromModules(catalogue, spec, profile);
  }
}
