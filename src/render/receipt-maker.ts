import { isDeepStrictEqual } from 'node:util';
import type { FailingModule, ModuleListing } from '../api/public.js';
import { InputError, messageOf, quote, sentence } from '../base/errors.js';
import { today } from '../base/local-time.js';
import type { Log } from '../base/log.js';
import { freshSeed, Random } from '../base/random.js';
import type { Config } from '../config/schema.js';
import type { Preset } from '../paper/module.js';
import { hasOptions, isPlain, type Request, TERMS } from '../press/request.js';
import type { Profile } from '../printer/profiles.js';
import type { Catalogue, Entry, Renderers } from './catalogue.js';
import { type Order, type Rendered, TEST_PAGE } from './messages.js';
import { BUILT_IN_MS, Hung } from './renderer.js';
import { isInUse, noFontFor, printedTexts, trialsOf } from './trials.js';

/** A module that hung sits out this long, so that it does not hold up every other press. */
const REST_MS = 10 * 60_000;

type Wish = Pick<Request, 'options' | 'seed' | 'draft'>;

/** The make step: picks a module, has the next receipt ready, and keeps track of the modules that fail. */
export class Modules {
  /** By the setting that failed when it was last used: `modules.maze`, or `schedule[1]`. */
  private readonly faults = new Map<string, FailingModule>();
  private readonly restingUntil = new Map<string, number>();
  private ahead: { day: string; profile: Profile; seed: number; receipt?: Promise<Rendered> } | undefined;
  private requestsInHand = 0;
  private readonly withheld = new Set<Preset>();

  constructor(
    private readonly config: Config,
    readonly catalogue: Catalogue,
    private readonly renderers: Renderers,
    private readonly log: Log,
  ) {}

  list(): ModuleListing[] {
    return [...this.catalogue.entries.values()].map(({ id, title, weight, presets, schema, options, ...entry }) => {
      const offered = presets.filter((preset) => !this.withheld.has(preset));
      return { id, title, weight, presets: offered, private: entry.private, schema, configured: Object.keys(options) };
    });
  }

  get failing(): FailingModule[] {
    return [...this.catalogue.skipped, ...this.faults.values()];
  }

  private named(id: string): Entry {
    const { entries, skipped } = this.catalogue;
    const entry = entries.get(id);
    if (entry) return entry;
    const known = `There is no module called ${quote(id)}. Choose from: ${[...entries.keys()].join(', ')}.`;
    throw new InputError([known, ...skipped.map(({ message }) => message)].join(' '));
  }

  /** By weight. A module with no weight, or one that is resting, is only a last resort, and a private one not even that. */
  private pick(seed: number, tried: readonly Entry[] = []): Entry | undefined {
    const left = [...this.catalogue.entries.values()].filter(
      (entry) => !tried.includes(entry) && (entry.weight > 0 || !entry.private),
    );
    const awake = left.filter(({ id }) => (this.restingUntil.get(id) ?? 0) < performance.now());
    if (awake.some(({ weight }) => weight > 0))
      return new Random(`module ${seed}`).weighted(awake, ({ weight }) => weight);
    return awake[0] ?? left[0];
  }

  private order({ options, seed = freshSeed(), draft }: Wish, profile: Profile): Order {
    const { owner } = this.catalogue;
    return { options, seed, draft: draft ?? profile.draft, profile, owner, today: today(this.config.timezone) };
  }

  private async render(entry: Entry, wish: Wish, profile: Profile): Promise<Rendered> {
    const { builtIn, spare } = this.renderers;
    const asked = Number(entry.renderer === builtIn && hasOptions(wish));
    // Someone's costly request must not hold up the button.
    const renderer = entry.renderer === builtIn && !asked && this.requestsInHand > 0 ? spare : entry.renderer;
    const options = { ...entry.options, ...wish.options };
    this.requestsInHand += asked;
    try {
      return await renderer.ask(entry.ms, 'render', entry.file, this.order({ ...wish, options }, profile));
    } finally {
      this.requestsInHand -= asked;
      if (renderer === spare) void spare.rest();
    }
  }

  private fail({ id, title }: Entry, error: unknown, key = `modules.${id}`): string {
    const message = sentence(
      `The module ${id} failed${key === `modules.${id}` ? '' : ` for ${key}`}: ${messageOf(error)}`,
    );
    if (error instanceof Hung) this.restingUntil.set(id, performance.now() + REST_MS);
    this.faults.set(key, { module: id, title, message });
    this.log.warn({ module: id }, message);
    return message;
  }

  /** The request is at fault if the module says so, or if it does well without the request's options. */
  private async blameRequest(entry: Entry, error: unknown, profile: Profile): Promise<void> {
    if (error instanceof InputError) throw error;
    if (await this.render(entry, { options: {} }, profile).catch(() => false))
      throw new InputError(sentence(`The module ${entry.id} cannot print this: ${messageOf(error)}`));
  }

  private async compose(request: Request, profile: Profile): Promise<Rendered> {
    const { module, seed = freshSeed(), draft } = request;
    if (request.notice)
      return this.renderers.builtIn.ask(
        BUILT_IN_MS,
        'notice',
        '',
        this.order(request, profile),
        String(module),
        request.notice,
      );
    if (module === TEST_PAGE)
      return this.renderers.builtIn.ask(BUILT_IN_MS, 'testPage', '', this.order(request, profile));
    const [tried, failures]: [Entry[], string[]] = [[], []];
    for (
      let entry = module === undefined ? this.pick(seed) : this.named(module);
      entry;
      entry = this.pick(seed, tried)
    ) {
      const wish = { seed, draft, options: entry.id === module ? request.options : {} };
      try {
        const receipt = await this.render(entry, wish, profile);
        if (!hasOptions(wish)) this.faults.delete(`modules.${entry.id}`);
        return failures.length > 0 ? { ...receipt, warnings: [...failures, ...(receipt.warnings ?? [])] } : receipt;
      } catch (error) {
        if (hasOptions(wish)) await this.blameRequest(entry, error, profile);
        // A module that nobody has set up may need options, and is not failing for want of them.
        else if (error instanceof InputError && module && !isInUse(entry) && !TERMS[request.source].standIn)
          throw error;
        tried.push(entry);
        failures.push(this.fail(entry, error));
        if (module && !TERMS[request.source].standIn) break;
      }
    }
    throw new Error(failures.join(' '));
  }

  /** Makes the next plain press's receipt before it is wanted, unless that is done. */
  makeAhead(profile: Profile): void {
    if (isDeepStrictEqual(profile, this.ahead?.profile)) return;
    const seed = freshSeed();
    const receipt = this.pick(seed)?.fresh ? undefined : this.compose({ source: 'button', options: {}, seed }, profile);
    receipt?.catch(() => {});
    this.ahead = { day: today(this.config.timezone), profile, seed, receipt };
  }

  /** Throws an InputError if the request is at fault. */
  make(request: Request, profile: Profile): Promise<Rendered> {
    if (!this.ahead || !isPlain(request)) return this.compose(request, profile);
    const { day, seed, receipt } = this.ahead;
    const ready = day === today(this.config.timezone) && isDeepStrictEqual(profile, this.ahead.profile) && receipt;
    const made = ready || this.compose({ ...request, seed }, profile);
    this.ahead = undefined;
    // Put off a moment, so that it does not vie with this receipt's first bytes.
    setTimeout(() => this.makeAhead(profile), 10).unref();
    return made;
  }

  /** Leaves out of the list the presets that cannot be had with the owner's settings. */
  async siftPresets(profile: Profile): Promise<void> {
    for (const { renderer, ms, file, options, presets } of [...this.catalogue.entries.values()].filter(hasOptions)) {
      for (const preset of presets) {
        const order = this.order({ options: { ...options, ...preset.options }, seed: 1 }, profile);
        this.requestsInHand++;
        // A module that fails is reported elsewhere.
        if (!(await renderer.ask(ms, 'offers', file, order).catch(() => true))) this.withheld.add(preset);
        this.requestsInHand--;
      }
    }
  }

  /**
   * Tries each setting that makes a receipt, and gives what they warn of. Those that fail are `failing`. Any that were
   * the same `before` are passed over.
   */
  async tryAll(profile: Profile, before?: Modules): Promise<string[]> {
    const known = before ? trialsOf(before.config, before.catalogue) : [];
    const warnings: string[] = [];
    for (const { key, module, wish } of trialsOf(this.config, this.catalogue)) {
      if (known.some((old) => old.module === module && isDeepStrictEqual(old.wish, wish))) continue;
      const entry = this.named(module);
      try {
        const receipt = await this.render(entry, { ...wish, seed: wish.seed ?? 1 }, profile);
        warnings.push(...(receipt.warnings ?? []).map((warning) => `${key}: ${warning}`));
      } catch (error) {
        this.fail(entry, error, key);
      }
    }
    for (const [key, text] of printedTexts(this.config, this.catalogue)) {
      const missing = await this.renderers.builtIn.ask(BUILT_IN_MS, 'missing', '', text);
      if (missing.length > 0) warnings.push(`${key}: ${noFontFor(missing)}`);
    }
    return warnings;
  }
}
