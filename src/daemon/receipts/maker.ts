import { InputError, messageOf, quote } from '../../errors.js';
import { freshSeed, Random } from '../../random.js';
import type { PressRequest } from '../../server/api.js';
import { suggest } from '../config/explain.js';
import { profileOf } from '../config/printer-settings.js';
import { type Config, moduleTables } from '../config/schema.js';
import { today } from '../local-time.js';
import type { Log } from '../log.js';
import { type Made, TEST_PAGE } from './messages.js';
import { Hung } from './thread.js';
import { Workshop } from './workshop.js';

/** A module that hung sits out this long, so that it does not hold up every other press. */
const REST_MS = 10 * 60_000;

export function isPlain(request: PressRequest): boolean {
  return Object.values(request).every((value) => value === undefined);
}

/** Turns a press into a receipt: picks a module, has the next receipt ready, and finds another if a module fails. */
export class Maker {
  private readonly workshop: Workshop;
  private readonly restingUntil = new Map<string, number>();
  private ahead: { day: string; module: string; made?: Promise<Made> } | undefined;
  private closed = false;

  /** With `strict`, a module that was asked for by name has no stand-in. */
  private constructor(
    private readonly config: Config,
    private readonly log: Log,
    private readonly strict: boolean,
  ) {
    const { folder, timeout_seconds } = config.modules;
    this.workshop = new Workshop(
      { profile: profileOf(config), receipt: config.receipt },
      folder,
      timeout_seconds * 1000,
      log,
    );
  }

  /** Loads the modules, and checks all that the configuration says about them. */
  static async open(config: Config, log: Log, strict = false): Promise<Maker> {
    const maker = new Maker(config, log, strict);
    try {
      await maker.workshop.open();
      await maker.checkConfig();
      return maker;
    } catch (error) {
      maker.close();
      throw error instanceof InputError && config.file ? new InputError(`${config.file}: ${error.message}`) : error;
    }
  }

  get ids(): string[] {
    return [...this.workshop.modules.keys()];
  }

  private settingsOf(id: string): { weight: number; options: Record<string, unknown> } {
    const { weight = 1, ...options } = moduleTables(this.config)[id] ?? {};
    return { weight, options };
  }

  private async checkConfig(): Promise<void> {
    const { workshop, ids } = this;
    // A name that is not known may belong to a module that would not load, which has been reported.
    const isKnown = (id: string, what: string): boolean => {
      if (!ids.includes(id) && workshop.skipped.size === 0)
        throw new InputError(`${what} names no module.${suggest(id, ids)}`);
      return ids.includes(id);
    };
    for (const id of Object.keys(moduleTables(this.config))) isKnown(id, quote(`modules.${id}`));
    for (const id of ids)
      await workshop.check({ module: id, options: this.settingsOf(id).options, prefix: ['modules', id] });
    if (!ids.some((id) => this.settingsOf(id).weight > 0) && workshop.skipped.size === 0) {
      throw new InputError('Every module has weight 0, so a press would have nothing to print.');
    }
    for (const [i, { cron: _cron, ...request }] of this.config.schedule.entries()) {
      if (request.module && !isKnown(request.module, `schedule[${i + 1}].module`)) continue;
      const { module, options } = this.understand(request);
      if (module)
        await workshop.check({
          module,
          options: { ...this.settingsOf(module).options, ...options },
          prefix: [`schedule[${i + 1}]`],
        });
    }
  }

  /** Options with no module named are the maze's. */
  private understand(request: PressRequest): {
    module?: string;
    seed?: number;
    draft?: boolean;
    options: Record<string, unknown>;
  } {
    const { module, seed, draft, options: nested, ...flat } = request;
    if (seed !== undefined && !Number.isSafeInteger(seed))
      throw new InputError('seed is wrong: expected a whole number.');
    if (draft !== undefined && typeof draft !== 'boolean')
      throw new InputError('draft is wrong: expected true or false.');
    if (nested !== undefined && (typeof nested !== 'object' || Array.isArray(nested)))
      throw new InputError('options is wrong: expected an object.');
    if (module !== undefined && module !== TEST_PAGE && !this.ids.includes(module)) {
      throw new InputError(
        `There is no module called ${quote(JSON.stringify(module).replaceAll('"', ''))}. Choose from: ${this.ids.join(', ')}.`,
      );
    }
    const options = Object.fromEntries(
      Object.entries({ ...nested, ...flat }).filter(([, value]) => value !== undefined),
    );
    return { module: module ?? (Object.keys(options).length > 0 ? 'maze' : undefined), seed, draft, options };
  }

  /** By weight. A module with no weight, or one that is resting, is only a last resort. */
  private pick(tried: readonly string[], seed: number): string | undefined {
    const left = this.ids.filter((id) => !tried.includes(id));
    const awake = left.filter((id) => (this.restingUntil.get(id) ?? 0) < performance.now());
    const weight = (id: string): number => this.settingsOf(id).weight;
    return awake.some(weight)
      ? new Random(`module ${seed}`).weighted(awake, weight)
      : (awake.find((id) => id === 'maze') ?? awake[0] ?? left[0]);
  }

  private async compose(request: PressRequest): Promise<Made> {
    const {
      module: named,
      options: given,
      seed = freshSeed(),
      draft = profileOf(this.config).draft,
    } = this.understand(request);
    const tried: string[] = [];
    for (let id = named ?? this.pick(tried, seed); id && !this.closed; id = this.pick(tried, seed)) {
      const own = id === named ? given : {};
      try {
        const options = { ...this.settingsOf(id).options, ...own };
        return await this.workshop.make({ module: id, options, seed, draft, today: today(this.config.timezone) });
      } catch (error) {
        if (this.closed) break;
        if (error instanceof InputError && Object.keys(own).length > 0) throw error;
        const failure = `The module ${id} failed: ${messageOf(error).replace(/\.$/, '')}.`;
        if (this.strict && named) throw new Error(failure);
        if (error instanceof Hung) this.restingUntil.set(id, performance.now() + REST_MS);
        this.log.warn({ module: id }, `${failure} It is skipped.`);
        tried.push(id);
      }
    }
    throw new Error(this.closed ? 'mazebox was stopped.' : 'No module could make a receipt. The log says why.');
  }

  /** Makes the next plain press's receipt before it is wanted. */
  prepare(): void {
    const module = this.pick([], freshSeed());
    if (!module || this.closed) return;
    const made = this.workshop.modules.get(module)?.fresh ? undefined : this.compose({ module });
    made?.catch(() => {});
    this.ahead = { day: today(this.config.timezone), module, made };
  }

  make(request: PressRequest): Promise<Made> {
    if (!this.ahead || !isPlain(request)) return this.compose(request);
    const { day, module, made } = this.ahead;
    const receipt = made && day === today(this.config.timezone) ? made : this.compose({ module });
    this.prepare();
    return receipt;
  }

  close(): void {
    this.closed = true;
    this.workshop.close();
  }
}
