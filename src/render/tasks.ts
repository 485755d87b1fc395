import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { z } from 'zod';
import { Random } from '../base/random.js';
import { parseSettings } from '../config/parse.js';
import { canvasWithFont } from '../paper/canvas.js';
import { type Description, describe, isModule, notesOf } from '../paper/declared.js';
import { type Dots, fullSize, stacked } from '../paper/dots.js';
import { missingCharacters } from '../paper/letters.js';
import { prepareLogo } from '../paper/logo.js';
import type { Block, Context, Module } from '../paper/module.js';
import { dotsToPng } from '../paper/png.js';
import { framed, render } from '../paper/render.js';
import { testPage } from '../paper/test-page.js';
import { encodeJob } from '../printer/encode.js';
import { paperOf } from '../printer/profiles.js';
import { type Order, type Rendered, type Tasks, TEST_PAGE } from './messages.js';

const loaded: Record<string, { module: Module<unknown>; schema: z.ZodType }> = {};

function optionsFor(file: string, given: unknown, prefix: string[]): unknown {
  const alsoKnown = prefix[0] === 'modules' ? ['weight'] : ['module', 'seed', 'draft'];
  return parseSettings(loaded[file].schema, given, prefix, alsoKnown);
}

function contextFor(file: string, { options, seed, today, profile, draft, owner }: Order): Context<unknown> {
  const paper = paperOf(profile, draft);
  const { site, words = {} } = owner;
  return { random: new Random(seed), paper, options: optionsFor(file, options, []), today, site, words };
}

/** A picture's path counts from the module's own folder if the file is there, and else from the working directory. */
function located(block: Block, file: string): Block {
  const own = block.type === 'picture' && typeof block.image === 'string' && resolve(dirname(file), block.image);
  return own && existsSync(own) ? { ...block, image: own } : block;
}

function finish(module: string, rasters: readonly Dots[], { seed, profile }: Order): Rendered {
  const picture = stacked(rasters.map(fullSize));
  const { width, height } = picture;
  return { module, seed, profile, job: encodeJob(rasters, profile), png: dotsToPng(picture), width, height };
}

export const TASKS: { [Name in keyof Tasks]: (...input: Parameters<Tasks[Name]>) => Promise<ReturnType<Tasks[Name]>> } =
  {
    start: async () => void canvasWithFont(),
    logo: (_, picture) => prepareLogo(picture),
    missing: async (_, text) => missingCharacters(text),
    testPage: async (_, order) => finish(TEST_PAGE, await testPage(paperOf(order.profile)), order),
    notice: async (_, order, name, blocks) => finish(name, [await render(blocks, paperOf(order.profile))], order),
    check: async (file, options, prefix) => void optionsFor(file, options, prefix),

    async load(file): Promise<Description> {
      const module: unknown = (await import(pathToFileURL(file).href)).default;
      if (!isModule(module))
        throw new Error(
          'its default export needs an id (lower-case letters, digits and dashes) and a compose function',
        );
      loaded[file] = { module, schema: module.options?.(z) ?? z.strictObject({}) };
      return describe(module, loaded[file].schema);
    },

    async offers(file, order): Promise<boolean> {
      const { module } = loaded[file];
      return typeof module.offers !== 'function' || module.offers(contextFor(file, order)) !== false;
    },

    async render(file, order): Promise<Rendered> {
      const { module } = loaded[file];
      const { owner } = order;
      const paper = paperOf(order.profile, order.draft);
      const receipt = await module.compose(contextFor(file, order));
      const notes = notesOf(receipt);
      const blocks = receipt.blocks.map((block) => located(block, file));
      const made = finish(module.id, [await render(framed(blocks, owner, paper.width), paper)], order);
      return module.private === true ? { ...made, private: true } : { ...notes, ...made };
    },
  };
