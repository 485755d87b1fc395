import { isDeepStrictEqual } from 'node:util';
import { InputError, messageOf, sentence } from '../base/errors.js';
import { logFailure } from '../base/ignored-errors.js';
import { freshSeed, Random } from '../base/random.js';
import { hasOptions, type ReceiptSpec } from '../config/receipt-spec.js';
import type { PrinterOverrides } from '../config/schema.js';
import type { Block, Receipt } from '../paper/module.js';
import type { Profile } from '../printer/profiles.js';
import { type Catalogue, type CatalogueEntry, isInUse } from './catalogue.js';
import { type Rendered, TEST_PAGE } from './messages.js';
import type { ModuleHealth } from './module-health.js';
import { type Lane, NO_MODULE, type RendererPool } from './pool.js';
import { ownTrial } from './trials.js';

/** A receipt to make: a module's, or one of the other kinds below. */
export interface MakeSpec extends ReceiptSpec {
  /** A command's own printer settings, such as its profile. */
  printer?: PrinterOverrides;
  /** If the module that it names fails, another prints. */
  fallsBack?: boolean;
  /** What the box or a command has to say. */
  notice?: Block[];
  /** An earlier receipt, to print dot for dot. */
  reprint?: { png: Uint8Array; notes: Omit<Receipt, 'blocks'> };
  /** It is the answer key of a receipt with these facts and this date. Today's options for the module do not apply. */
  keyOf?: { facts: Receipt['facts']; today: string };
}

/** It leaves everything to chance, as the button does. */
export function isPlain({ module, seed, draft, printer }: MakeSpec): boolean {
  return [module, seed, draft, printer].every((part) => part === undefined);
}

/** The make step: picks a module, falls back to another if that fails, and has the next plain receipt ready. */
export class ReceiptMaker {
  private ahead:
    | { catalogue: Catalogue; profile: Profile; day: string; seed: number; receipt?: Promise<Rendered> }
    | undefined;

  /** With a `lane`, every task runs there. */
  constructor(
    private readonly pool: RendererPool,
    private readonly health: ModuleHealth,
    private readonly currentCatalogue: () => Catalogue,
    private readonly lane?: Lane,
  ) {}

  /** By weight. A module with no weight, or one that is suspended, is only a last resort, and a private one not even that. */
  private pick(catalogue: Catalogue, seed: number, tried: readonly CatalogueEntry[] = []): CatalogueEntry | undefined {
    const left = catalogue.entries.filter((entry) => !tried.includes(entry) && (entry.weight > 0 || !entry.private));
    const sound = left.filter(({ id }) => !this.health.isSuspended(id));
    if (sound.some(({ weight }) => weight > 0))
      return new Random(`module ${seed}`).weighted(sound, ({ weight }) => weight);
    return sound[0] ?? left[0];
  }

  private render(catalogue: Catalogue, entry: CatalogueEntry, spec: MakeSpec, profile: Profile): Promise<Rendered> {
    const { keyOf } = spec;
    const input = catalogue.inputFor(
      { ...spec, options: { ...(keyOf ? {} : entry.options), ...spec.options } },
      profile,
    );
    const lane = this.lane ?? (hasOptions(spec) ? 'request' : 'plain');
    return this.pool.run(lane, entry, 'render', keyOf ? { ...input, keyOf: keyOf.facts, today: keyOf.today } : input);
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
      await this.render(catalogue, entry, { options: {} }, profile).catch(
        logFailure(`Trying ${entry.id} with no options`),
      )
    )
      throw new InputError(sentence(`The module ${entry.id} cannot print this: ${messageOf(error)}`));
  }

  private async fromModules(catalogue: Catalogue, spec: MakeSpec, profile: Profile): Promise<Rendered> {
    const { module, seed = freshSeed(), draft } = spec;
    const [tried, failures]: [CatalogueEntry[], string[]] = [[], []];
    let entry = module === undefined ? this.pick(catalogue, seed) : catalogue.get(module);
    for (; entry; entry = this.pick(catalogue, seed, tried)) {
      const own: MakeSpec = entry.id === module ? { ...spec, seed } : { options: {}, seed, draft };
      try {
        const receipt = await this.render(catalogue, entry, own, profile);
        if (!hasOptions(own)) this.health.worked(ownTrial(entry));
        return failures.length > 0 ? { ...receipt, warnings: [...failures, ...(receipt.warnings ?? [])] } : receipt;
      } catch (error) {
        await this.blameRequest(catalogue, entry, own, error, profile);
        tried.push(entry);
        failures.push(this.health.failed(ownTrial(entry), error));
        if (module && !spec.fallsBack) break;
      }
    }
    throw new Error(failures.join(' '));
  }

  /** Starts on the next plain press's receipt, unless it is there for these settings and this paper. */
  makeAhead(profile: Profile): void {
    const catalogue = this.currentCatalogue();
    if (this.ahead?.catalogue === catalogue && isDeepStrictEqual(profile, this.ahead.profile)) return;
    const seed = freshSeed();
    const receipt = this.pick(catalogue, seed)?.fresh
      ? undefined
      : this.fromModules(catalogue, { options: {}, seed }, profile);
    receipt?.catch(logFailure('Making the next receipt'));
    this.ahead = { catalogue, profile, day: catalogue.today(), seed, receipt };
  }

  /** Throws an InputError if the request is at fault. */
  async make(spec: MakeSpec, profile: Profile): Promise<Rendered> {
    const { pool, ahead, lane = 'plain' } = this;
    const catalogue = this.currentCatalogue();
    const { module = '', notice, reprint } = spec;
    if (notice) return pool.run(lane, NO_MODULE, 'notice', catalogue.inputFor(spec, profile), module, notice);
    if (reprint)
      return {
        ...reprint.notes,
        ...(await pool.run(lane, NO_MODULE, 'reprint', catalogue.inputFor(spec, profile), module, reprint.png)),
      };
    if (module === TEST_PAGE) return pool.run(lane, NO_MODULE, 'testPage', catalogue.inputFor(spec, profile));
    if (!ahead || !isPlain(spec)) return this.fromModules(catalogue, spec, profile);
    this.ahead = undefined;
    // Delayed, so that it does not compete with this receipt's first bytes.
    setTimeout(() => this.makeAhead(profile), 10).unref();
    const fits =
      ahead.catalogue === catalogue && ahead.day === catalogue.today() && isDeepStrictEqual(profile, ahead.profile);
    return (fits && ahead.receipt) || this.fromModules(catalogue, { ...spec, seed: ahead.seed }, profile);
  }
}
