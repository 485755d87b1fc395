import { drawEnds, outlineOf } from '../../maze/drawing/marks.js';
import { fillShape } from '../../maze/drawing/pen.js';
import { drawWalls } from '../../maze/drawing/walls.js';
import { isRectangle } from '../../maze/grids/grid.js';
import { MAX_SQUARES } from '../../maze/limits.js';
import type { Maze } from '../../maze/maze.js';
import { pixelCanvas } from '../mazes/save.js';
import { Camera } from './camera.js';

export type Brush = CanvasRenderingContext2D;

/** What is drawn under and over a maze. `fresh` says that the layer is blank; otherwise it holds what was drawn last. */
export interface Scene {
  floor?(brush: Brush, camera: Camera, fresh: boolean): void;
  figures?(brush: Brush, camera: Camera, fresh: boolean): void;
  /** The scene marks the start and the end itself. */
  ownEnds?: boolean;
}

export const INK = '#1b2730';
/** Below this many pixels a cell, a scaled picture of the maze is quicker than its walls. */
const TINY_CELL = 2.5;

export function tintCell(brush: Brush, camera: Camera, { grid }: Maze, cell: number, colour: string): void {
  if (grid.shape !== 'square') {
    fillShape(brush, camera, outlineOf(grid, cell), colour);
    return;
  }
  const [row, col] = grid.place(cell);
  const [left, top] = [Math.round(camera.x + col * camera.cell), Math.round(camera.y + row * camera.cell)];
  if (left > camera.width || top > camera.height || left < -camera.cell || top < -camera.cell) return;
  brush.fillStyle = colour;
  brush.fillRect(
    left,
    top,
    Math.round(camera.x + (col + 1) * camera.cell) - left || 1,
    Math.round(camera.y + (row + 1) * camera.cell) - top || 1,
  );
}

export function wipe(brush: Brush, { width, height }: Camera): void {
  brush.clearRect(0, 0, width, height);
}

/** Three canvases, one over another: floor, walls and figures. The walls are drawn only when they or the view change. */
export class Stage {
  readonly camera: Camera;
  /** Called after the view has changed. */
  onView: (() => void) | undefined;
  private brushes: Brush[] = [];
  private picture: OffscreenCanvas | undefined;
  private viewChanged = true;
  private wallsChanged = true;
  private request = 0;

  constructor(
    public maze: Maze,
    public scene: Scene = {},
  ) {
    this.camera = new Camera(maze);
  }

  attach(canvases: readonly HTMLCanvasElement[], width: number, height: number): void {
    Object.assign(this.camera, { width, height });
    this.brushes = canvases.map((canvas) => {
      Object.assign(canvas, {
        width: Math.round(width * devicePixelRatio),
        height: Math.round(height * devicePixelRatio),
      });
      const brush = canvas.getContext('2d') as Brush;
      brush.scale(devicePixelRatio, devicePixelRatio);
      return brush;
    });
  }

  /** Has everything drawn again, after a move of the camera. */
  moved(): void {
    this.viewChanged = true;
    this.onView?.();
    this.update();
  }

  setMaze(maze: Maze): void {
    this.maze = maze;
    this.picture = undefined;
    this.wallsChanged = true;
    this.update();
  }

  /** Has the scene drawn in the next frame. */
  update(): void {
    this.request ||= requestAnimationFrame(() => this.draw());
  }

  draw(): void {
    cancelAnimationFrame(this.request);
    this.request = 0;
    const { camera, scene, viewChanged: fresh } = this;
    const [floor, walls, figures] = this.brushes;
    if (!floor || camera.width === 0) return;
    if (fresh) for (const brush of [floor, figures]) wipe(brush, camera);
    if (fresh || this.wallsChanged) this.drawMaze(walls);
    this.viewChanged = false;
    this.wallsChanged = false;
    scene.floor?.(floor, camera, fresh);
    scene.figures?.(figures, camera, fresh);
  }

  private drawMaze(brush: Brush): void {
    const { camera, maze } = this;
    const { cell, x, y, width, height } = camera;
    wipe(brush, camera);
    if (cell < TINY_CELL && isRectangle(maze.grid) && (maze.solid || maze.grid.size < MAX_SQUARES / 5)) {
      this.picture ??= pixelCanvas(maze);
      brush.drawImage(this.picture, x, y, maze.grid.width * cell, maze.grid.height * cell);
    } else {
      const wall = Math.max(1, Math.round(cell / 11));
      if (!this.scene.ownEnds) drawEnds(brush, maze, camera);
      drawWalls(brush, maze, {
        cell,
        x,
        y,
        wall,
        ink: maze.solid ? '#000000' : INK,
        window: { left: 0, top: 0, right: width, bottom: height },
      });
    }
    if (!maze.solid) return;
    Object.assign(brush, { strokeStyle: '#000000', lineWidth: 1 });
    brush.strokeRect(x - 0.5, y - 0.5, maze.grid.width * cell + 1, maze.grid.height * cell + 1);
  }
}
