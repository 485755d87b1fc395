import { drawCheese, drawMouse } from '../../maze/drawing/figures.js';
import { arcPoints, fillShape } from '../../maze/drawing/lines.js';
import { drawLetter, START_COLOUR } from '../../maze/drawing/marks.js';
import type { Point } from '../../maze/grids/grid.js';
import type { Maze } from '../../maze/maze.js';
import { Arena } from '../../maze/mice/arena.js';
import type { MouseName } from '../../maze/mice/index.js';
import { Run } from '../../maze/mice/run.js';
import { type Recording, Replay } from '../../maze/mms/recording.js';
import type { Camera } from '../board/camera.js';
import { INK, type Scene, Stage, tintCell, wipe } from '../board/stage.js';
import { drawHeading, drawMarkings } from './markings.js';

export const MAX_MICE = 100;
/** How long a mouse looks about when no passage leads to the cheese. */
const HOPELESS_UNITS = 20;
/** In pixels, so that a mouse shows in the largest maze. */
const SMALLEST_MOUSE = 12;
const CRUMBS = [
  [-0.32, 0.34],
  [0.3, 0.38],
  [0.38, 0.2],
  [-0.4, 0.16],
];

/** Hues a golden angle apart never repeat. */
export function tintOf(index: number): string {
  return `hsl(${Math.round(200 + index * 137.5) % 360} 80% 76%)`;
}

/** Mice in one maze, each on a run of its own. It draws them too, touching only the places where they were and are. */
export class Race implements Scene {
  readonly stage: Stage;
  readonly ownEnds = true;
  runs: (Run | Replay)[] = [];
  /** The place among the runs of the program whose markings are on show. */
  marked = 0;
  isPaused = false;
  /** For each run, the clock when it started, and a function that restarts it with the same seed. */
  private entries: { since: number; begin(): Run | Replay }[] = [];
  private readonly arena: Arena;
  private sprites: OffscreenCanvas[] = [];
  /** The squares of the figures layer that have something on them: left, top and side. */
  private drawn: [number, number, number][] = [];

  constructor(
    private readonly maze: Maze,
    private seed: number,
    private readonly recordings: readonly Recording[] = [],
  ) {
    this.arena = new Arena(maze);
    this.stage = new Stage(maze, this);
    this.enterPrograms();
  }

  get isOn(): boolean {
    return this.runs.some(({ state }) => state === 'running');
  }

  get runningCount(): number {
    return this.runs.filter(({ state }) => state === 'running').length;
  }

  get hasPath(): boolean {
    return this.arena.smell[this.arena.start] >= 0;
  }

  get clock(): number {
    return Math.max(0, ...this.runs.map(({ time }, i) => this.entries[i].since + time));
  }

  get builtIn(): MouseName[] {
    return this.runs.flatMap((run) => (run instanceof Run ? run.mouse : []));
  }

  private enter(begin: () => Run | Replay): void {
    this.entries.push({ since: this.clock, begin });
    this.runs.push(begin());
  }

  private enterPrograms(): void {
    for (const recording of this.recordings.slice(0, MAX_MICE)) this.enter(() => new Replay(this.maze, recording));
  }

  add(mouse: MouseName): void {
    const luck = `${this.seed} ${this.runs.length}`;
    this.enter(() => new Run(this.arena, mouse, luck, this.hasPath ? undefined : HOPELESS_UNITS));
    this.stage.update();
  }

  /** Starts again with the programs and some mice, and a new seed. */
  restart(mice: readonly MouseName[]): void {
    this.seed++;
    this.runs = [];
    this.entries = [];
    this.enterPrograms();
    for (const mouse of mice) this.add(mouse);
    this.stage.update();
  }

  /** Goes back one time unit, by running again up to it. */
  back(): void {
    const clock = Math.max(0, this.clock - 1);
    this.runs = this.entries.map((entry) => {
      const run = entry.begin();
      entry.since = Math.min(entry.since, clock);
      run.advance(clock - entry.since);
      return run;
    });
    this.stage.update();
  }

  advance(units: number): void {
    for (const run of this.runs) run.advance(units);
    this.stage.draw();
  }

  floor(context: CanvasRenderingContext2D, camera: Camera, fresh: boolean): void {
    const { maze, arena } = this;
    const marked = this.runs[this.marked];
    if (!fresh && !(marked instanceof Replay)) return;
    wipe(context, camera);
    tintCell(context, camera, maze, arena.start, START_COLOUR);
    drawLetter(context, camera, 'S', maze.grid.centre(arena.start), 0.6, '#ffffff');
    if (marked instanceof Replay) drawMarkings(context, camera, maze, marked.markings);
  }

  /** Its number tells a mouse from the others without its colour. */
  private sprite(index: number, size: number): OffscreenCanvas {
    const side = Math.ceil(size * 1.1 * devicePixelRatio);
    const canvas = new OffscreenCanvas(side, side);
    const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
    drawMouse(context, {
      cell: side / 1.1,
      x: side / 2,
      y: side / 2,
      ink: INK,
      fill: tintOf(index),
      line: Math.max(1, side / 20),
    });
    Object.assign(context, {
      font: `800 ${side * (index < 9 ? 0.3 : 0.22)}px Nunito, sans-serif`,
      textAlign: 'center',
      textBaseline: 'middle',
      fillStyle: INK,
    });
    if (size >= 18) context.fillText(String(index + 1), side * 0.745, side * 0.28);
    return canvas;
  }

  figures(context: CanvasRenderingContext2D, camera: Camera, fresh: boolean): void {
    const { grid, goals } = this.maze;
    const size = Math.max(SMALLEST_MOUSE, camera.cell * 0.85);
    const side = Math.ceil(size * 1.1);
    if (fresh) this.sprites = [];
    for (const [left, top, length] of this.drawn.splice(0))
      context.clearRect(left - 1, top - 1, length + 2, length + 2);
    const claim = (place: Point): [number, number] => {
      const [left, top] = camera.toBoard(place).map((at) => Math.round(at - side / 2));
      this.drawn.push([left, top, side]);
      return [left, top];
    };

    // While other mice still run, some of the cheese is left for them.
    const eaten = this.runs.some(({ state }) => state === 'fed');
    for (const goal of goals) {
      const [x, y] = claim(grid.centre(goal)).map((at) => at + side / 2);
      if (eaten)
        for (const [across, down] of CRUMBS)
          fillShape(context, { cell: size, x, y }, arcPoints([across, down], 0.06), '#e0a100');
      if (!eaten || this.isOn)
        drawCheese(context, {
          cell: eaten ? size * 0.7 : size,
          x,
          y,
          ink: INK,
          fill: '#ffc83d',
          line: Math.max(1, size / 20),
        });
    }
    for (const [index, run] of this.runs.entries()) {
      if (run.state === 'fed' && this.isOn) continue;
      this.sprites[index] ??= this.sprite(index, size);
      const [left, top] = claim(run instanceof Run ? grid.centre(run.cell) : run.robot.place);
      context.drawImage(this.sprites[index], left, top, side, side);
      if (run instanceof Run) continue;
      drawHeading(context, { cell: side, x: left + side / 2, y: top + side / 2 }, run.robot.heading);
      this.drawn.push([left - side / 2, top - side / 2, 2 * side]);
    }
  }
}
