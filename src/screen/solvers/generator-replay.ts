import { t } from '../../base/i18n.js';
import { decodeCode } from '../../maze/code.js';
import { arcPoints, fillShape } from '../../maze/drawing/lines.js';
import { generate } from '../../maze/generate.js';
import { GENERATORS, type GeneratorName } from '../../maze/generators/index.js';
import type { Shape } from '../../maze/grids/index.js';
import { type Maze, toggleSide } from '../../maze/maze.js';
import type { Recipe } from '../../maze/recipe.js';
import type { Camera } from '../board/camera.js';
import { type Scene, Stage, tintCell, wipe } from '../board/stage.js';
import type { Replay } from './replay.js';

const MAX_SIDE = 60;

/** Why a maze's generation cannot be replayed, if it cannot. */
export function whyNoReplay({ code, grid, rule }: Maze): string | undefined {
  if (rule) return t('These are new mazes, of about the same size, with no rule.');
  if (!code) return t('These are new mazes, of about the same size. How yours was made is not known.');
  return grid.size > MAX_SIDE ** 2 ? t('These are new, smaller mazes. Yours is too large to replay.') : undefined;
}

/** The recipe of a maze, or one of about its size. */
export function recipeLike(maze: Maze): Recipe {
  const { code, grid, solid } = maze;
  if (code && !whyNoReplay(maze)) return decodeCode(code);
  const [rows, cols] = [grid.rows, grid.cols].map((side) =>
    Math.max(3, Math.min(grid.shape === 'circle' ? 20 : MAX_SIDE, solid ? side >> 1 : side)),
  );
  return { shape: grid.shape as Shape, rows, cols, algorithm: 'backtracker', seed: grid.size };
}

export function generatorsFor({ shape, mask, silhouette }: Recipe): GeneratorName[] {
  return (Object.keys(GENERATORS) as GeneratorName[]).filter(
    (name) => (shape === 'square' && !mask && !silhouette) || !GENERATORS[name].rectangleOnly,
  );
}

/** Replays the walls that a generator took down or put up. */
export class GeneratorReplay implements Replay, Scene {
  readonly stage: Stage;
  readonly steps: number;
  private readonly maze: Maze;
  private readonly trace: number[] = [];
  private step: number;

  constructor(recipe: Recipe) {
    // Only one generator can hide a picture.
    this.maze = generate(recipe.algorithm === 'decoy' ? recipe : { ...recipe, reveal: undefined, sprite: undefined }, {
      trace: this.trace,
    });
    this.steps = this.trace.length / 2;
    this.step = this.steps;
    this.stage = new Stage(this.maze, this);
  }

  /** Each step flips one wall, so the same flips lead forwards and back. */
  seek(wanted: number): void {
    const step = Math.min(wanted, this.steps);
    const { grid, open } = this.maze;
    for (let i = Math.min(step, this.step); i < Math.max(step, this.step); i++)
      toggleSide(grid, open, this.trace[2 * i], this.trace[2 * i + 1]);
    this.step = step;
    this.stage.setMaze(this.maze);
  }

  counts(): [string, string | number][] {
    return [[t('Changes'), t('{step} of {steps}', { step: this.step, steps: this.steps })]];
  }

  floor(context: CanvasRenderingContext2D, camera: Camera): void {
    const { maze, step, trace } = this;
    wipe(context, camera);
    for (const [cell, sides] of maze.open.entries()) if (sides === 0) tintCell(context, camera, maze, cell, '#c9d1d6');
    if (step > 0 && step < this.steps)
      fillShape(
        context,
        camera,
        arcPoints(maze.grid.centre(maze.grid.through(trace[2 * step - 2], trace[2 * step - 1])), 0.3),
        '#c2255c',
      );
  }
}
