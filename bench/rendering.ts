import assert from 'node:assert';
import { availableParallelism } from 'node:os';
import { drawWalls, generate, LABELS, type Maze, Random } from 'mazebox';
import sharp from 'sharp';
import { z } from 'zod';
import mazeModule from '../modules/maze/index.js';
import { countDots, type Dots } from '../src/paper/dots.js';
import type { Block } from '../src/paper/module.js';
import { dotsToPng } from '../src/paper/png.js';
import { render } from '../src/paper/render.js';
import { encodeJob } from '../src/printer/encode.js';
import { type Job, totalOf } from '../src/printer/job.js';
import { PROFILES } from '../src/printer/profiles.js';
import { inTurn, median, ratio, time } from './measure.js';
import { plainPipeline, printPng } from './plain-pipeline.js';

const CELL = 10;

function benchMaze(rows: number): Maze {
  return generate({ shape: 'square', rows, cols: 54, algorithm: 'backtracker', seed: 1 });
}

/** The plain pipeline gets sharp's usual threads, which mazebox turns off. */
async function timePlain(maze: Maze, runs: number, check: (bytes: Buffer) => void): Promise<number> {
  sharp.concurrency(availableParallelism());
  const ms = await time(runs, () => plainPipeline(maze, CELL), check);
  sharp.concurrency(1);
  return ms;
}

async function compare(rows: number, rounds: number, runs: number): Promise<{ ours: number; plain: number }> {
  const maze = benchMaze(rows);
  const block: Block = {
    type: 'drawing',
    width: 54 * CELL + 2,
    height: rows * CELL + 2,
    angle: 1,
    shear: rows > 120,
    draw: (context, { top, bottom }) =>
      drawWalls(context, maze, {
        cell: CELL,
        x: 1,
        y: 1,
        wall: 2,
        ink: '#000000',
        window: { top, bottom, left: 0, right: 576 },
      }),
  };
  // A perfect maze has a wall for each cell, and some more round the edge.
  const checkInk = (ink: number): void =>
    assert(Math.abs(ink / (2 * CELL * 55 * (rows + 1)) - 1) < 0.06, 'the ink is that of the maze');
  const timeOurs = (): Promise<number> =>
    time(
      runs * 3,
      async (): Promise<[Dots, Job]> => {
        const dots = await render([block], { width: 576, dotsPerMm: 8, grain: 1 });
        return [dots, encodeJob([dots], PROFILES['generic-80'])];
      },
      ([dots]) => checkInk(countDots(dots.data)),
    );
  const [ours, plain] = await inTurn(rounds, timeOurs, () =>
    timePlain(maze, runs, (bytes) => checkInk(countDots(bytes))),
  );
  return { ours, plain };
}

export async function rendering(): Promise<void> {
  const usual = await compare(120, 7, 6);
  const tenfold = await compare(1200, 1, 3);
  ratio('54×120: plain pipeline / mazebox', usual.plain, usual.ours, 'ms', { atLeast: 4, aim: 8 });
  ratio('54×1200: plain pipeline / mazebox', tenfold.plain, tenfold.ours, 'ms');
  ratio('ten times the cells', tenfold.ours, usual.ours, 'ms');
}

async function receipt(options: object, seed: number, grain: number): Promise<Dots> {
  const paper = { width: 384, dotsPerMm: 8, grain };
  return render(
    mazeModule.compose({
      seed: 1,
      isRepeatable: true,
      number: 1,
      series: {},
      language: 'en',
      locale: 'en',
      box: { hasButton: true, hasScreen: true, knowsDate: true },
      random: new Random(seed),
      paper,
      today: '',
      options: mazeModule.options(z).parse(options),
    }).blocks,
    paper,
  );
}

async function onTheWire(
  options: object,
  seed: number,
): Promise<{ plain: number; full: Job; doubled: Job; draft: Job }> {
  const full = await receipt(options, seed, 1);
  const draft = await receipt(options, seed, 2);
  return {
    plain: (await printPng(dotsToPng(full))).length,
    full: encodeJob([full], PROFILES['generic-58']),
    doubled: encodeJob([full], PROFILES['csn-a2']),
    draft: encodeJob([draft], PROFILES['generic-58']),
  };
}

export async function bytes(): Promise<void> {
  const size = (job: Job): number => totalOf(job, (piece) => piece.bytes.length);
  const all = [];
  for (const [level, difficulty] of LABELS.entries()) all.push(await onTheWire({ difficulty }, level));
  const scroll = await onTheWire({ difficulty: 0.5, length: 1200 }, 0);
  const [worst] = all.toSorted((a, b) => a.plain / size(a.draft) - b.plain / size(b.draft));
  const plain = median(all.map((each) => each.plain));
  ratio('plain pipeline / mazebox, median of 12 labels', plain, median(all.map(({ full }) => size(full))), 'bytes');
  ratio('the same with rows doubled', plain, median(all.map(({ doubled }) => size(doubled))), 'bytes');
  ratio('plain pipeline / draft, the worst of 12 labels', worst.plain, size(worst.draft), 'bytes', { atLeast: 3.5 });
  ratio('plain pipeline / draft, ten times as long', scroll.plain, size(scroll.draft), 'bytes', { atLeast: 3.5 });
}
