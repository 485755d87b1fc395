import { BLUE, YELLOW } from '../../maze/art/colours.js';
import { type Figure, themeOf } from '../../maze/art/themes.js';
import { arcPoints, fillShape } from '../../maze/drawing/lines.js';
import { drawEnds, strokePath } from '../../maze/drawing/marks.js';
import { drawRule } from '../../maze/drawing/rule.js';
import { figureRoom } from '../../maze/drawing/themed-ends.js';
import type { Point } from '../../maze/grids/grid.js';
import type { Camera } from '../board/camera.js';
import { INK, type Scene, type Stage, tintCell, wipe } from '../board/stage.js';
import { prefersStillness } from '../hooks.js';
import type { Game } from './game.js';

/** In cells. A figure may overlap the walls a little. */
const LEAST_FIGURE = 0.82;
const FOG_SIGHT = 2.6;
const PICTURE_COLOUR = '#c9321f';
const BUMP_MS = 140;
const GLIDE_MS = 70;
/** In a frame. */
const FOLLOW_PIXELS = 30;

/** Draws a game: the trail, the hint, the fog and the figure, which glides along the trail. */
export class PlayScene implements Scene {
  fog = false;
  readonly ownRule: boolean;
  /** The figure's place along the trail. */
  private along = 0;
  /** The view has yet to catch up with the figure. */
  private following = false;
  private drawnAt = 0;
  private bumped: { direction: Point; at: number } | undefined;

  constructor(
    private readonly game: Game,
    private readonly stage: Stage,
  ) {
    this.ownRule = !game.jumps;
  }

  get spot(): Point {
    const { trail, maze } = this.game;
    const step = Math.min(Math.floor(this.along), trail.length - 1);
    const [[ax, ay], [bx, by]] = [trail[step], trail[step + 1] ?? trail[step]].map((cell) => maze.grid.centre(cell));
    return [ax + (bx - ax) * (this.along % 1), ay + (by - ay) * (this.along % 1)];
  }

  /** Brings the figure back into view. */
  follow(): void {
    this.following = true;
  }

  bump(direction: Point): void {
    if (!prefersStillness()) this.bumped = { direction, at: performance.now() };
  }

  /** Moves the figure on, and asks for another frame until it has arrived. */
  animate(): void {
    const { stage, game } = this;
    const now = performance.now();
    const behind = game.moves - this.along;
    const step = (Math.min(32, now - this.drawnAt) / GLIDE_MS) * Math.max(1, behind / 2);
    this.along = prefersStillness() ? game.moves : Math.min(game.moves, this.along + step);
    this.drawnAt = now;
    this.following ||= behind !== 0;
    if (this.following && !stage.held) {
      this.following = stage.camera.follow(this.spot, prefersStillness() ? undefined : FOLLOW_PIXELS);
      if (this.following) stage.moved();
    }
    if (this.bumped && now - this.bumped.at > BUMP_MS) this.bumped = undefined;
    if (this.along < game.moves || this.bumped) stage.update();
  }

  floor(context: CanvasRenderingContext2D, camera: Camera): void {
    const { maze, trail, hint } = this.game;
    const { grid } = maze;
    wipe(context, camera);
    if (this.game.won && maze.picture) {
      for (const [cell, isDark] of maze.picture.entries())
        if (isDark) tintCell(context, camera, maze, cell, PICTURE_COLOUR);
      return;
    }
    if (this.game.jumps) for (const cell of hint) tintCell(context, camera, maze, cell, BLUE);
    strokePath(context, maze, camera, trail.slice(0, Math.round(this.along) + 1), '#ffc83d', 2);
    for (const cell of this.game.jumps ? [] : hint)
      fillShape(context, camera, arcPoints(grid.centre(cell), 0.14), '#1d63c9');
    if (this.ownRule)
      drawRule(context, maze, { cell: camera.cell, x: camera.x, y: camera.y, ink: INK, gathered: trail });
  }

  private drawFog(context: CanvasRenderingContext2D, camera: Camera): void {
    const { maze, visits } = this.game;
    context.fillStyle = '#2c4554';
    context.fillRect(0, 0, camera.width, camera.height);
    context.globalCompositeOperation = 'destination-out';
    for (const cell of visits.keys()) fillShape(context, camera, arcPoints(maze.grid.centre(cell), 0.85), '#000000');
    const [x, y] = camera.toBoard(this.spot);
    const light = context.createRadialGradient(x, y, camera.cell * FOG_SIGHT * 0.7, x, y, camera.cell * FOG_SIGHT);
    light.addColorStop(0, '#000000');
    light.addColorStop(1, '#00000000');
    context.fillStyle = light;
    context.fillRect(0, 0, camera.width, camera.height);
    context.globalCompositeOperation = 'source-over';
    drawEnds(context, maze, camera);
  }

  figures(context: CanvasRenderingContext2D, camera: Camera): void {
    wipe(context, camera);
    const { maze, won, trail, jumps } = this.game;
    if (this.fog && !won) this.drawFog(context, camera);
    const draw = (figure: Figure, cell: number, [x, y]: Point, colour: string, scale = 1): void => {
      const size =
        scale *
        camera.cell *
        Math.max(LEAST_FIGURE * (maze.grid.shape === 'triangle' ? 0.85 : 1), figureRoom(maze, cell));
      // An emoji is an outline, which needs a ground to stand out from the walls and the trail.
      if (themeOf(maze).emoji) fillShape(context, { cell: size, x, y }, arcPoints([0, 0], 0.54), colour);
      figure(context, { cell: size, x, y, ink: INK, line: Math.max(1, size / 18) });
    };
    // As on paper, a maze with no door has letters at its ends.
    if (maze.doors.length > 0 && !won)
      for (const goal of maze.goals) {
        const centre = maze.grid.centre(goal);
        fillShape(context, camera, arcPoints(centre, 0.6 * figureRoom(maze, goal)), '#ffffff');
        draw(themeOf(maze).sought, goal, camera.toBoard(centre), YELLOW);
      }
    const [x, y] = camera.toBoard(this.spot);
    const [across, down] = this.bumped?.direction ?? [0, 0];
    const lean = this.bumped ? (camera.cell * 0.06) / Math.hypot(across, down) : 0;
    // The figure must not hide the number that it stands on.
    const aside = jumps && !won ? -0.3 * camera.cell : 0;
    draw(themeOf(maze).seeker, trail[0], [x + aside + across * lean, y + aside + down * lean], BLUE, aside ? 0.5 : 1);
  }
}
