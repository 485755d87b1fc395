import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { msg, t, tn } from '../../base/i18n.js';
import { strokeLine } from '../../maze/drawing/lines.js';
import { outlineOf } from '../../maze/drawing/marks.js';
import { drawWalls } from '../../maze/drawing/walls.js';
import { hasEnds } from '../../maze/ends.js';
import { cellAt, distanceBetween, type Point } from '../../maze/grids/grid.js';
import { type Door, type Maze, walledMaze } from '../../maze/maze.js';
import { solve } from '../../maze/solvers/index.js';
import { Board } from '../board/board.js';
import type { Touch } from '../board/pointers.js';
import { type Scene, Stage, wipe } from '../board/stage.js';
import { directionOf, isUndo, sideToward } from '../board/steering.js';
import { Zoom } from '../board/zoom.js';
import { useScreen } from '../context.js';
import { useKeys, useLatest, useRerender } from '../hooks.js';
import { drawing, type Opened, reverted, storeDoubts } from '../mazes/open.js';
import { Button } from '../parts/button.js';
import type { IconName } from '../parts/icon.js';
import { NameField } from '../parts/name-field.js';
import { cleared, edited, sideAt, type Tool } from './edits.js';

const TOOLS: [Tool, IconName, string][] = [
  ['wall', 'pencil', msg('Wall')],
  ['erase', 'eraser', msg('Erase')],
  ['start', 'start', msg('Start')],
  ['end', 'end', msg('End')],
];
const KEPT_UNDOS = 50;
const SMALLEST_GUIDED_CELL = 8;

/** The end that a maze lacks, which must be placed before anything else. */
function lacking(maze: Maze): Tool | undefined {
  return maze.start === null ? 'start' : maze.goals.length === 0 ? 'end' : undefined;
}

function verdict(maze: Maze, doubts: number): string {
  if (doubts > 0 && hasEnds(maze))
    return tn(doubts, 'Check {count} red wall: draw or erase.', 'Check {count} red walls: draw or erase.');
  if (!hasEnds(maze))
    return lacking(maze) === 'start'
      ? t('Where is the start? Tap an open square.')
      : t('Where is the end? Tap an open square.');
  const { path } = solve(maze);
  return path
    ? tn(path.length - 1, 'The shortest way is {count} move.', 'The shortest way is {count} moves.')
    : t('There is no way through yet.');
}

/** Faint lines where walls can go. */
function guides({ grid }: Maze): Scene {
  const closed = walledMaze(grid);
  return {
    floor(context, { cell, x, y, width, height }, fresh): void {
      const window = { left: 0, top: 0, right: width, bottom: height };
      if (fresh && cell >= SMALLEST_GUIDED_CELL)
        drawWalls(context, closed, { cell, x, y, wall: 1, ink: '#cfdde6', window });
    },
  };
}

export function Editor({ opened, onChange }: { opened: Opened; onChange(opened: Opened): void }): JSX.Element {
  const { go } = useScreen();
  const [stage] = useState(() => new Stage(opened.maze, guides(opened.maze)));
  const [chosen, setTool] = useState<Tool>('wall');
  const [history] = useState<Opened[]>([]);
  const [cursor, setCursor] = useState<{ cell: number; side: number } | null>(null);
  const rerender = useRerender();
  const stroke = useRef<{ at: Point; tool: Tool; before: Maze } | null>(null);
  const { maze, camera } = stage;
  const { grid } = maze;

  const doubts = opened.maze.doubts ?? [];
  const done = (): void => {
    if (doubts.splice(0).length > 0) storeDoubts(opened);
    go();
  };

  const latest = useLatest(opened);

  const put = (next: Maze): void => {
    stage.setMaze(next);
    rerender();
  };
  /** Ends one change, as Undo counts them. */
  const commit = (before: Maze): void => {
    if (stage.maze === before) return;
    if (history.push({ ...latest.current, maze: before }) > KEPT_UNDOS) history.shift();
    onChange(drawing(stage.maze, latest.current));
  };
  const apply = (tool: Tool, cell: number, side: number): void => {
    const next = cell < 0 ? stage.maze : edited(stage.maze, tool, cell, side);
    const isThis = ([at, its]: Door): boolean =>
      (at === cell && its === side) || (grid.neighbour(at, its) === cell && grid.back(at, its) === side);
    const settled = side >= 0 && (tool === 'wall' || tool === 'erase') ? doubts.findIndex(isThis) : -1;
    if (settled >= 0) doubts.splice(settled, 1);
    if (settled >= 0 && next === stage.maze) storeDoubts(latest.current);
    if (next !== stage.maze || settled >= 0) put(next);
  };
  const touch: Touch = {
    down(spot): boolean {
      stroke.current = { at: spot, tool: lacking(stage.maze) ?? chosen, before: stage.maze };
      touch.drag(spot);
      return true;
    },
    drag(spot): void {
      if (!stroke.current) return;
      const { at, tool } = stroke.current;
      // A quick hand leaves gaps between the points that it reports.
      const count = Math.ceil(distanceBetween(at, spot) * 4) || 1;
      for (let i = 1; i <= count; i++) {
        const point: Point = [at[0] + ((spot[0] - at[0]) * i) / count, at[1] + ((spot[1] - at[1]) * i) / count];
        const cell = cellAt(grid, point);
        apply(tool, cell, cell < 0 || maze.solid ? -1 : sideAt(maze, cell, point));
      }
      stroke.current.at = spot;
    },
    up: () => commit(stroke.current?.before ?? stage.maze),
    cancel: () => put(stroke.current?.before ?? stage.maze),
  };
  const undo = (): void => {
    const before = history.pop();
    if (!before) return;
    put(before.maze);
    onChange(reverted(latest.current, before));
  };
  const clear = (): void => {
    put(cleared(maze));
    commit(maze);
  };
  useKeys((event) => {
    const direction = directionOf(event);
    const from = cursor?.cell ?? maze.start ?? 0;
    if (direction) {
      const side = sideToward(grid, from, grid.inner(from), direction);
      const next =
        side < 0 || !cursor
          ? { cell: from, side: -1 }
          : { cell: grid.through(from, side), side: grid.back(from, side) };
      setCursor(next);
      if (camera.follow(grid.centre(next.cell))) stage.moved();
    } else if (isUndo(event)) undo();
    else if (cursor && /^(Enter| )$/.test(event.key) && (event.target as Element).matches('[data-steers]')) {
      apply(lacking(maze) ?? chosen, cursor.cell, cursor.side);
      commit(maze);
    } else return;
    event.preventDefault();
  });
  stage.scene.figures = (brush): void => {
    wipe(brush, camera);
    for (const door of doubts) strokeLine(brush, camera, grid.edge(...door), Math.max(5, camera.cell / 4), '#e0201899');
    if (!cursor) return;
    strokeLine(brush, camera, outlineOf(grid, cursor.cell), 2, '#1d63c9');
    if (cursor.side >= 0 && !maze.solid) strokeLine(brush, camera, grid.edge(cursor.cell, cursor.side), 7, '#1d63c988');
  };
  stage.update();

  return (
    <main class="view edit">
      <Board
        stage={stage}
        touch={touch}
        cell={cursor?.cell}
        label={t('The maze being edited. Draw on it, or move with the arrow keys and use the tool with Enter.')}
      />
      <aside class="panel">
        <div class="row">
          <p class={hasEnds(maze) && doubts.length === 0 ? 'note verdict' : 'note verdict ask'} role="status">
            {useMemo(() => verdict(maze, doubts.length), [maze, doubts.length])}
          </p>
          <Button icon="check" label={t('Done')} look="primary" bare disabled={!hasEnds(maze)} onClick={done} />
        </div>
        <div class="tools">
          {TOOLS.map(([tool, icon, label]) => (
            <Button
              key={tool}
              icon={icon}
              label={t(label)}
              on={(lacking(maze) ?? chosen) === tool}
              onClick={() => setTool(tool)}
            />
          ))}
          <Button icon="undo" label={t('Undo')} disabled={history.length === 0} onClick={undo} />
          <Button icon="page" label={t('Clear')} onClick={clear} />
        </div>
        <Zoom stages={[stage]} />
        {opened.drawn && (
          <div class="roomy">
            <NameField opened={opened} />
          </div>
        )}
      </aside>
    </main>
  );
}
