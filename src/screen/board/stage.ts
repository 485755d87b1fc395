import { fillShape } from '../../maze/drawing/lines.js';
import { drawEnds, outlineOf } from '../../maze/drawing/marks.js';
import { drawRule } from '../../maze/drawing/rule.js';
import { drawSilhouette } from '../../maze/drawing/silhouette.js';
import { drawWalls } from '../../maze/drawing/walls.js';
import { hasSquares, isRectangle } from '../../maze/grids/grid.js';
import { MAX_SQUARES } from '../../maze/limits.js';
import type { Maze } from '../../maze/maze.js';
import type { TracedMaze } from '../mazes/original-picture.js';
import { pixelCanvas } from '../mazes/save.js';
import { Camera } from './camera.js';

/** What is drawn under and over a maze. `fresh` says that the layer is blank; otherwise it holds what was drawn last. */
export interface Scene {
  /** Called before anything is drawn in a frame. It may move the camera. */
  animate?(): void;
  floor?(context: CanvasRenderingContext2D, camera: Camera, fresh: boolean): void;
  figures?(context: CanvasRenderingContext2D, camera: Camera, fresh: boolean): void;
  /** The scene marks the start and the end itself. */
  ownEnds?: boolean;
  /** The scene draws the rule's letters, items or numbers itself. */
  ownRule?: boolean;
}

export const INK = '#1b2730';
/** Below this many pixels a cell, a scaled picture of the maze is quicker than its walls. */
const TINY_CELL = 2.5;
/** The picture that a maze was traced from shows faintly, so that a wall that was missed can be seen. */
const ORIGINAL_STRENGTH = 0.35;

export function tintCell(
  context: CanvasRenderingContext2D,
  camera: Camera,
  { grid }: Maze,
  cell: number,
  colour: string,
): void {
  if (!hasSquares(grid)) {
    fillShape(context, camera, outlineOf(grid, cell), colour);
    return;
  }
  const [row, col] = grid.place(cell);
  const left = Math.round(camera.x + col * camera.cell);
  const top = Math.round(camera.y + row * camera.cell);
  if (left > camera.width || top > camera.height || left < -camera.cell || top < -camera.cell) return;
  context.fillStyle = colour;
  context.fillRect(
    left,
    top,
    Math.round(camera.x + (col + 1) * camera.cell) - left || 1,
    Math.round(camera.y + (row + 1) * camera.cell) - top || 1,
  );
}

export function wipe(context: CanvasRenderingContext2D, { width, height }: Camera): void {
  context.clearRect(0, 0, width, height);
}

/** Three canvases, one over another: floor, walls and figures. The walls are drawn only when they or the view change. */
export class Stage {
  readonly camera: Camera;
  /** Called after the view has changed. */
  onView: (() => void) | undefined;
  /** A finger is on the board, so the view must not move by itself. */
  held = false;
  /** Boards that show the same part of their mazes as this one. */
  partners: readonly Stage[] = [];
  private contexts: CanvasRenderingContext2D[] = [];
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
    this.contexts = canvases.map((canvas) => {
      Object.assign(canvas, {
        width: Math.round(width * devicePixelRatio),
        height: Math.round(height * devicePixelRatio),
      });
      const context = canvas.getContext('2d') as CanvasRenderingContext2D;
      context.scale(devicePixelRatio, devicePixelRatio);
      return context;
    });
  }

  /** Redraws every layer, after the camera has moved. */
  moved(): void {
    const { cell, x, y, chosen } = this.camera;
    for (const stage of new Set([this, ...this.partners])) {
      if (stage !== this && stage.camera.width > 0) Object.assign(stage.camera, { cell, x, y, chosen }).panBy(0, 0);
      stage.viewChanged = true;
      stage.onView?.();
      stage.update();
    }
  }

  setMaze(maze: Maze): void {
    this.maze = maze;
    this.picture = undefined;
    this.wallsChanged = true;
    this.update();
  }

  /** Schedules the scene to be drawn in the next frame. */
  update(): void {
    this.request ||= requestAnimationFrame(() => this.draw());
  }

  draw(): void {
    cancelAnimationFrame(this.request);
    this.request = 0;
    const { camera, scene } = this;
    const [floor, walls, figures] = this.contexts;
    if (!floor || camera.width === 0) return;
    scene.animate?.();
    const fresh = this.viewChanged;
    if (fresh) for (const context of [floor, figures]) wipe(context, camera);
    if (fresh || this.wallsChanged) this.drawMaze(walls);
    this.viewChanged = false;
    this.wallsChanged = false;
    scene.floor?.(floor, camera, fresh);
    scene.figures?.(figures, camera, fresh);
  }

  private drawMaze(context: CanvasRenderingContext2D): void {
    const { camera, maze } = this;
    const { cell, x, y, width, height } = camera;
    wipe(context, camera);
    if (cell < TINY_CELL && isRectangle(maze.grid) && (maze.solid || maze.grid.size < MAX_SQUARES / 5)) {
      this.picture ??= pixelCanvas(maze, 'clear');
      context.drawImage(this.picture, x, y, maze.grid.width * cell, maze.grid.height * cell);
    } else {
      const wall = Math.max(1, Math.round(cell / 11));
      const { original } = maze as TracedMaze;
      if (original) {
        const { picture, margin } = original;
        const [across, down] = [maze.grid.width, maze.grid.height].map((cells) => (cells + 2 * margin) * cell);
        context.globalAlpha = ORIGINAL_STRENGTH;
        context.drawImage(picture, x - margin * cell, y - margin * cell, across, down);
        context.globalAlpha = 1;
      }
      const blank = (): void => {
        context.globalCompositeOperation = 'destination-out';
        context.fill();
        context.globalCompositeOperation = 'source-over';
      };
      drawSilhouette(context, maze, { cell, x, y, ink: INK, line: Math.max(2, maze.grid.width * cell * 0.012), blank });
      if (!this.scene.ownEnds) drawEnds(context, maze, camera);
      if (!this.scene.ownRule) drawRule(context, maze, { cell, x, y, ink: INK });
      drawWalls(context, maze, {
        cell,
        x,
        y,
        wall,
        ink: maze.solid ? '#000000' : INK,
        window: { left: 0, top: 0, right: width, bottom: height },
      });
    }
    if (!maze.solid) return;
    Object.assign(context, { strokeStyle: '#000000', lineWidth: 1 });
    context.strokeRect(x - 0.5, y - 0.5, maze.grid.width * cell + 1, maze.grid.height * cell + 1);
  }
}
