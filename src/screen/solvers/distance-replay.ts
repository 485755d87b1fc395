import { t, tn } from '../../base/i18n.js';
import { arcPoints, fillShape } from '../../maze/drawing/lines.js';
import { END_COLOUR } from '../../maze/drawing/marks.js';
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
  /** The ends that can be reached, nearest first. */
  private readonly exits: number[];
  private step = 0;
  private painted = 0;

  constructor(private readonly maze: Maze) {
    this.tree = flood(maze, [startOf(maze)]);
    this.steps = this.tree.distance[this.tree.visited[this.tree.visited.length - 1]];
    this.exits = maze.goals
      .filter((goal) => this.tree.distance[goal] >= 0)
      .sort((a, b) => this.tree.distance[a] - this.tree.distance[b]);
    this.stage = new Stage(maze, this);
  }

  seek(step: number): void {
    if (step < this.step) this.stage.moved();
    this.step = Math.min(step, this.steps);
    this.stage.update();
  }

  counts(): [string, string | number][] {
    return [
      [t('Moves from the start'), this.step],
      [
        t('Exit'),
        this.exits.length > 0
          ? tn(this.tree.distance[this.exits[0]], '{count} move', '{count} moves')
          : t('no way there'),
      ],
      [t('Furthest'), this.steps],
    ];
  }

  /** An exit's mark would hide its number, so that goes over it, large enough to read in any maze. */
  figures(context: CanvasRenderingContext2D, camera: Camera): void {
    const { distance } = this.tree;
    wipe(context, camera);
    for (const exit of this.exits.filter((goal) => distance[goal] <= this.step)) {
      const [x, y] = camera.toBoard(this.maze.grid.centre(exit));
      const text = String(distance[exit]);
      const size = Math.max(11, camera.cell * 0.4);
      const radius = Math.max(camera.cell * 0.42, size * (0.3 * text.length + 0.25));
      const left = Math.min(Math.max(x, radius), camera.width - radius);
      const top = Math.min(Math.max(y, radius), camera.height - radius);
      const [across, down] = camera.showsAll ? [left, top] : [x, y];
      fillShape(context, { cell: radius, x: across, y: down }, arcPoints([0, 0], 1), END_COLOUR);
      Object.assign(context, {
        font: `800 ${size}px Nunito, sans-serif`,
        textAlign: 'center',
        textBaseline: 'middle',
        fillStyle: '#ffffff',
      });
      context.fillText(text, across, down);
    }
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
