import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { z } from 'zod';
import type { Key } from '../api/problem.js';
import { InputError } from '../base/errors.js';
import { translator } from '../base/i18n.js';
import { messagesOf } from '../base/messages.js';
import { phrase } from '../base/phrase.js';
import { Random } from '../base/random.js';
import { parseSettings } from '../config/parse.js';
import { canvasWithFont } from '../paper/canvas.js';
import { PictureTooCostly } from '../paper/decoding-cost.js';
import { asDraft, centred, type Dots, fullSize, stacked } from '../paper/dots.js';
import { prepareOwnersLogo } from '../paper/logo.js';
import { missingCharacters } from '../paper/missing-characters.js';
import type { Block, Context, Module } from '../paper/module.js';
import { type Description, describe, isModule, notesOf, presetsOf } from '../paper/module-declarations.js';
import { takeTextDrawn } from '../paper/paint.js';
import { dotsToPng, pngToDots } from '../paper/png.js';
import { bannerBlocks, framed, render } from '../paper/render.js';
import { sample, testPage } from '../paper/test-page.js';
import { encodeJob } from '../printer/encode.js';
import { totalOf } from '../printer/job.js';
import { dotsPerMm, paperOf } from '../printer/profiles.js';
import { checkBlocks } from './check-blocks.js';
import { type Rendered, type RenderInput, type Tasks, TEST_PAGE } from './messages.js';

const loaded: Record<string, { module: Module<unknown>; schema: z.ZodType; description: Description }> = {};

function optionsFor(file: string, given: unknown, prefix: Key): unknown {
  const alsoKnown = prefix[0] === 'modules' ? ['weight'] : ['module', 'seed', 'draft'];
  return parseSettings(loaded[file].schema, given, prefix, alsoKnown);
}

function contextFor(file: string, input: RenderInput): Context<unknown> {
  const { options, seed, isRepeatable, number, series, box, language, today, profile, draft, owner } = input;
  const paper = paperOf(profile, draft);
  const { site, locale = language } = owner;
  const { translations } = loaded[file].description;
  const words = { ...(messagesOf(language) as Record<string, string>), ...translations[language], ...owner.words };
  const random = new Random(seed);
  return {
    random,
    seed,
    isRepeatable,
    number,
    series,
    box,
    paper,
    options: optionsFor(file, options, []),
    today,
    language,
    locale,
    site,
    words,
    keyOf: input.keyOf,
    hidesLabel: input.hidesLabel,
    shapeName: input.shapeName,
    borrowed: input.borrowed,
  };
}

/** A picture's path counts from the module's own folder if the file is there, and else from the working directory. */
function located(block: Block, file: string): Block {
  const own = block.type === 'picture' && typeof block.image === 'string' && resolve(dirname(file), block.image);
  return own && existsSync(own) ? { ...block, image: own } : block;
}

function finish(module: string, rasters: readonly Dots[], { seed, profile, options, today }: RenderInput): Rendered {
  const picture = stacked(rasters.map(fullSize));
  const { width, height } = picture;
  const job = encodeJob(rasters, profile);
  const mm = Math.round(totalOf(job, ({ printed, fed }) => printed + fed) / dotsPerMm(profile));
  const missing = missingCharacters(takeTextDrawn());
  return { module, seed, profile, options, today, job, png: dotsToPng(picture), width, height, mm, missing };
}

function dotsToReprint(png: Uint8Array, { profile }: RenderInput): Dots {
  let dots: Dots;
  try {
    dots = pngToDots(png);
  } catch {
    throw new InputError(phrase('The picture of that receipt is damaged, so it cannot be printed again.'));
  }
  if (dots.width > profile.dots)
    throw new InputError(phrase('That receipt was for wider paper, so it cannot be printed again here.'));
  return asDraft(centred(dots, profile.dots));
}

export const TASKS: { [Name in keyof Tasks]: (...input: Parameters<Tasks[Name]>) => Promise<ReturnType<Tasks[Name]>> } =
  {
    start: async () => void canvasWithFont(),
    logo: (_, picture) =>
      prepareOwnersLogo(picture).then(
        (logo) => ({ logo }),
        (error: unknown) => (error instanceof PictureTooCostly ? { tooCostly: error.phrase } : Promise.reject(error)),
      ),
    reprint: async (_, input, name, png) => finish(name, [dotsToReprint(png, input)], input),
    missing: async (_, text) => missingCharacters(text),
    async testPage(_, input): Promise<Rendered> {
      const { options, profile, draft, language } = input;
      const words = translator(language, messagesOf(language));
      const page = options.sample
        ? sample(paperOf(profile, draft), Number(options.sample), words)
        : testPage(paperOf(profile), words);
      return finish(TEST_PAGE, await page, input);
    },
    notice: async (_, input, name, blocks) =>
      finish(name, [await render([...bannerBlocks(input.banner), ...blocks], paperOf(input.profile))], input),
    check: async (file, options, prefix) => presetsOf(loaded[file].module, optionsFor(file, options, prefix)),

    async load(file): Promise<Description> {
      const module: unknown = (await import(pathToFileURL(file).href)).default;
      if (!isModule(module))
        throw new Error(
          'its default export needs an id (lower-case letters, digits and dashes) and a compose function',
        );
      const schema = module.options?.(z) ?? z.strictObject({});
      loaded[file] = { module, schema, description: describe(module, schema) };
      return loaded[file].description;
    },

    async offers(file, input, ownersOptions): Promise<boolean> {
      const { module } = loaded[file];
      return (
        typeof module.offers !== 'function' ||
        module.offers(contextFor(file, input), optionsFor(file, ownersOptions, [])) !== false
      );
    },

    async migrateSeries(file, input): Promise<Record<string, number>> {
      return z.record(z.string(), z.int()).parse(loaded[file].module.migrateSeries?.(contextFor(file, input)) ?? {});
    },

    async render(file, input): Promise<Rendered> {
      const { module } = loaded[file];
      const { owner } = input;
      const paper = paperOf(input.profile, input.draft);
      const receipt = await module.compose(contextFor(file, input));
      const notes = notesOf(receipt);
      checkBlocks(receipt.blocks, file);
      const blocks = receipt.blocks.map((block) => located(block, file));
      const made = finish(module.id, [await render(framed(blocks, owner, paper.width, input.banner), paper)], input);
      return module.private === true || input.isPrivate
        ? {
            ...made,
            series: notes.series,
            private: true,
            privateWarnings: notes.warnings,
            privateKey: { answer: notes.answer, facts: notes.facts },
          }
        : { ...notes, ...made };
    },
  };
