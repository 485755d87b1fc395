import { t, tn } from '../../base/i18n.js';
import { arcPoints, fillShape, strokeLine } from '../../maze/drawing/lines.js';
import { strokePath } from '../../maze/drawing/marks.js';
import { drawSign } from '../../maze/drawing/rule.js';
import type { Maze } from '../../maze/maze.js';
import { movesOf } from '../../maze/rules/moves.js';
import type { Solution, Solver } from '../../maze/solvers/solution.js';
import type { Camera } from '../board/camera.js';
import { INK, type Scene, Stage, tintCell, wipe } from '../board/stage.js';
import type { Replay } from './replay.js';

const VISITED = '#bfdcf5';
const FRONTIER = '#ffc83d';
const PATH = '#c2255c';
const SHOWN_WAITING = 40;
/** In pixels. */
const SMALLEST_NUMBERED_CELL = 13;

/** Replays the cells that a solver visited, then draws its path. */
export class SolverReplay implements Replay, Scene {
  readonly stage: Stage;
  readonly steps: number;
  private readonly solution: Solution;
  /** By rank: the step after which it counts as visited, or 0. */
  private readonly visitedAt: Int32Array;
  /** The cells in the order that they joined the frontier, and how many had by each step. */
  private readonly found: number[] = [];
  private readonly foundBy: Int32Array;
  private readonly most: number;
  private step = 0;
  private painted = 0;

  constructor(
    private readonly maze: Maze,
    private readonly solver: Solver,
    private readonly isNumbered = false,
  ) {
    const { grid } = maze;
    const moves = movesOf(maze);
    this.solution = solver.solve(maze);
    const { visited, path, distance } = this.solution;
    this.stage = new Stage(maze, this);
    this.steps = visited.length + Math.ceil((path?.length ?? 0) / 2);
    this.visitedAt = new Int32Array(grid.size);
    this.foundBy = new Int32Array(visited.length + 1);
    const known = new Uint8Array(grid.size);
    const find = (cell: number): unknown =>
      solver.frontier && distance[cell] >= 0 && !known[cell]++ && this.found.push(cell);
    find(visited[0]);
    this.foundBy[0] = this.found.length;
    for (const [i, cell] of visited.entries()) {
      this.visitedAt[cell] = i + 1;
      known[cell] = 1;
      for (let side = 0; side < grid.sides; side++) {
        const next = moves.after([cell], side);
        if (next >= 0 && !known[next]) find(next);
      }
      this.foundBy[i + 1] = this.found.length;
    }
    this.most = this.foundBy.reduce((most, count, step) => Math.max(most, count - step), 1);
  }

  private get visited(): number {
    return Math.min(this.step, this.solution.visited.length);
  }

  seek(step: number): void {
    this.step = Math.min(step, this.steps);
    this.stage.update();
  }

  counts(): [string, string | number][] {
    const { outcome, path, visited } = this.solution;
    const result = path
      ? tn(path.length - 1, '{count} move', '{count} moves')
      : outcome === 'gave-up'
        ? t('gave up')
        : t('none');
    return [
      [t('Visited'), this.visited],
      [t('Path'), this.step >= visited.length ? result : '…'],
    ];
  }

  waiting(): ReturnType<NonNullable<Replay['waiting']>> {
    const kind = this.solver.frontier;
    if (!kind) return undefined;
    const { visited, found, visitedAt } = this;
    const size = this.foundBy[visited] - visited;
    const cells: number[] = [];
    const step = kind === 'queue' ? 1 : -1;
    for (
      let i = kind === 'queue' ? visited : this.foundBy[visited] - 1;
      cells.length < Math.min(size, SHOWN_WAITING);
      i += step
    ) {
      if (!visitedAt[found[i]] || visitedAt[found[i]] > visited) cells.push(found[i]);
    }
    return { kind, size, most: this.most, cells };
  }

  /** Going forwards, only the cells that changed are painted. */
  floor(context: CanvasRenderingContext2D, camera: Camera, fresh: boolean): void {
    const { maze, visited, foundBy } = this;
    if (fresh || visited < this.painted) {
      wipe(context, camera);
      this.painted = 0;
    }
    for (const cell of this.found.slice(this.painted ? foundBy[this.painted] : 0, foundBy[visited])) {
      if (this.visitedAt[cell] && this.visitedAt[cell] <= visited) continue;
      tintCell(context, camera, maze, cell, FRONTIER);
      if (camera.cell > 5 && !maze.rule) fillShape(context, camera, arcPoints(maze.grid.centre(cell), 0.13), INK);
    }
    for (const cell of this.solution.visited.subarray(this.painted, visited))
      tintCell(context, camera, maze, cell, VISITED);
    this.painted = visited;
  }

  figures(context: CanvasRenderingContext2D, camera: Camera): void {
    const { grid } = this.maze;
    const { path, visited } = this.solution;
    const width = Math.max(2, camera.cell * 0.28);
    wipe(context, camera);
    if (path && this.step > visited.length)
      strokePath(
        context,
        this.maze,
        camera,
        path.slice(1, Math.min(path.length - 1, 2 * (this.step - visited.length))),
        PATH,
        2,
      );
    else if (this.step > 0)
      strokeLine(context, camera, arcPoints(grid.centre(visited[this.visited - 1]), 0.28), width / 2, PATH);
    if (this.isNumbered) this.drawNumbers(context, camera);
  }

  /** Each visited cell's place in the order, if the cells are large enough to read it in. */
  private drawNumbers(context: CanvasRenderingContext2D, camera: Camera): void {
    const { grid } = this.maze;
    if (camera.cell < SMALLEST_NUMBERED_CELL) return;
    for (const [i, cell] of this.solution.visited.subarray(0, this.visited).entries()) {
      const [x, y] = camera.toBoard(grid.centre(cell));
      if (Math.min(x, y, camera.width - x, camera.height - y) < -camera.cell) continue;
      const digits = String(i + 1);
      // A jumping maze has a number of its own in the middle of each cell.
      const aside = this.maze.rule ? -0.27 : 0;
      const frame = { cell: camera.cell * (aside ? 0.55 : 1), x: x + aside * camera.cell, y: y + aside * camera.cell };
      fillShape(context, frame, arcPoints([0, 0], 0.36), '#ffffff');
      drawSign(context, frame, digits, [0, 0], Math.min(0.52, 1.2 / digits.length), INK);
    }
  }
}
