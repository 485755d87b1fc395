import { startOf } from '../../maze/ends.js';
import type { Maze } from '../../maze/maze.js';
import { flood } from '../../maze/solvers/search.js';
import type { Camera } from '../board/camera.js';
import { INK, type Scene, Stage, tintCell, wipe } from '../board/stage.js';
import type { Replay } from './replay.js';

const SMALLEST_NUMBERED_CELL = 17;

/** Colours each cell by its distance from the start, from light to dark, a ring of cells a step. */
export class DistanceReplay implements Replay, Scene {
  readonly stage: Stage;
  readonly steps: number;
  private readonly tree: ReturnType<typeof flood>;
  private step = 0;
  private painted = 0;

  constructor(private readonly maze: Maze) {
    this.tree = flood(maze, [startOf(maze)]);
    this.steps = this.tree.distance[this.tree.visited[this.tree.visited.length - 1]];
    this.stage = new Stage(maze, this);
  }

  seek(step: number): void {
    if (step < this.step) this.stage.moved();
    this.step = Math.min(step, this.steps);
    this.stage.update();
  }

  counts(): [string, string | number][] {
    return [
      ['Moves from the start', this.step],
      ['Furthest', this.steps],
    ];
  }

  floor(context: CanvasRenderingContext2D, camera: Camera, fresh: boolean): void {
    const { visited, distance } = this.tree;
    if (fresh) {
      wipe(context, camera);
      this.painted = 0;
    }
    Object.assign(context, {
      font: `700 ${camera.cell * 0.4}px Nunito, sans-serif`,
      textAlign: 'center',
      textBaseline: 'middle',
    });
    for (; this.painted < visited.length && distance[visited[this.painted]] <= this.step; this.painted++) {
      const cell = visited[this.painted];
      const share = distance[cell] / Math.max(1, this.steps);
      tintCell(context, camera, this.maze, cell, `hsl(${50 + share * 170} 75% ${88 - share * 24}%)`);
      context.fillStyle = INK;
      if (camera.cell >= SMALLEST_NUMBERED_CELL)
        context.fillText(String(distance[cell]), ...camera.toBoard(this.maze.grid.centre(cell)));
    }
  }
}
