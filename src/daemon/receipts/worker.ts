import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { parentPort, workerData } from 'node:worker_threads';
import { z } from 'zod';
import { InputError, messageOf } from '../../errors.js';
import { type Dots, fullSize, stacked } from '../../paper/dots.js';
import type { Block, Module } from '../../paper/module.js';
import { dotsToPng } from '../../paper/png.js';
import { render } from '../../paper/render.js';
import { testPage } from '../../paper/test-page.js';
import { encodeJob } from '../../printer/encode.js';
import { Random } from '../../random.js';
import { parseSettings } from '../config/explain.js';
import { paperOf } from '../config/printer-settings.js';
import {
  type Answer,
  type Made,
  type ModuleInfo,
  type Order,
  type Tasks,
  TEST_PAGE,
  type WorkerSetup,
} from './messages.js';

// Modules run in this thread, so one that hangs or crashes cannot take the daemon with it.

const { profile, receipt: owner } = workerData as WorkerSetup;
const modules = new Map<string, { module: Module<unknown>; schema: z.ZodType }>();
const MAX_FACTS_LENGTH = 1000;

async function load(file: string): Promise<ModuleInfo> {
  const module: Module<unknown> | undefined = (await import(pathToFileURL(file).href)).default;
  if (
    typeof module?.id !== 'string' ||
    !/^[a-z][a-z\d-]{0,39}$/.test(module.id) ||
    typeof module.compose !== 'function'
  ) {
    throw new Error('its default export needs an id (lower-case letters, digits and dashes) and a compose function');
  }
  if (modules.has(module.id)) throw new Error(`there is a module called ${module.id} already`);
  modules.set(module.id, { module, schema: module.options?.(z) ?? z.strictObject({}) });
  return { id: module.id, fresh: module.fresh === true };
}

function prepare(id: string, given: unknown, prefix: string[]): { module: Module<unknown>; options: unknown } {
  const entry = modules.get(id);
  if (!entry) throw new Error('it is not loaded');
  return {
    module: entry.module,
    options: parseSettings(
      entry.schema,
      given,
      prefix,
      prefix[0] === 'modules' ? ['weight'] : ['module', 'seed', 'draft'],
    ),
  };
}

/** Read once, so that a logo that goes missing later does not stop the printing. */
let logo: Block[] = [];

async function loadLogo(): Promise<void> {
  if (!owner.logo) return;
  try {
    const blocks: Block[] = [
      { type: 'picture', image: await readFile(owner.logo), width: profile.dots / 2 },
      { type: 'space', height: 8 },
    ];
    await render(blocks, paperOf(profile, false));
    logo = blocks;
  } catch (error) {
    throw new InputError(`receipt.logo is wrong: ${messageOf(error)}.`);
  }
}

function finish(module: string, rasters: readonly Dots[]): Made {
  const picture = stacked(rasters.map(fullSize));
  return {
    module,
    job: encodeJob(rasters, profile),
    png: dotsToPng(picture),
    width: picture.width,
    height: picture.height,
  };
}

async function make({ module: id, options: given, seed, draft, today }: Order): Promise<Made> {
  if (id === TEST_PAGE) return finish(id, await testPage(paperOf(profile, false)));
  const { module, options } = prepare(id, given, []);
  const paper = paperOf(profile, draft);
  const receipt = await module.compose({
    random: new Random(seed),
    paper: { ...paper },
    options,
    today,
    site: owner.site,
  });
  if (!Array.isArray(receipt?.blocks) || receipt.blocks.length === 0)
    throw new Error('compose must give an object with a list of blocks');
  const facts = JSON.stringify({ facts: receipt.facts, maze: receipt.maze });
  if (facts.length > MAX_FACTS_LENGTH)
    throw new Error(`its facts are longer than ${MAX_FACTS_LENGTH} characters of JSON`);

  const text = (words: string | undefined, size: number): Block[] =>
    words ? [{ type: 'text', text: words, size }] : [];
  const dots = await render(
    [...logo, ...text(owner.heading, 26), ...receipt.blocks, ...text(owner.footer, 22), { type: 'space', height: 8 }],
    paper,
  );
  return { ...JSON.parse(facts), mazeText: receipt.mazeText, ...finish(id, [dots]) };
}

const tasks: Tasks = {
  load,
  make,
  check: async ({ module, options, prefix }) => void prepare(module, options, prefix),
  loadLogo,
};

parentPort?.on('message', ({ task, input }: { task: keyof Tasks; input: never }) => {
  const reply = (answer: Answer): void => parentPort?.postMessage(answer);
  tasks[task](input).then(
    (result) => reply({ result }),
    (error: unknown) =>
      reply({ error: messageOf(error), input: error instanceof Error && error.name === 'InputError' }),
  );
});
