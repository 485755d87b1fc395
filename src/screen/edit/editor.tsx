import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { strokeLine } from '../../maze/drawing/lines.js';
import { outlineOf } from '../../maze/drawing/marks.js';
import { hasEnds } from '../../maze/ends.js';
import { cellAt, distanceBetween, type Point } from '../../maze/grids/grid.js';
import type { Maze } from '../../maze/maze.js';
import { solve } from '../../maze/solvers/index.js';
import { Board, Zoom } from '../board/board.js';
import type { Touch } from '../board/pointers.js';
import { Stage, wipe } from '../board/stage.js';
import { directionOf, sideToward } from '../board/steering.js';
import { useScreen } from '../context.js';
import { useKeys, useRerender } from '../hooks.js';
import type { Opened } from '../mazes/open.js';
import { Button } from '../parts/button.js';
import type { IconName } from '../parts/icon.js';
import { edited, sideAt, type Tool } from './edits.js';

const TOOLS: [Tool, IconName, string][] = [
  ['wall', 'pencil', 'Wall'],
  ['erase', 'eraser', 'Erase'],
  ['start', 'start', 'Start'],
  ['end', 'end', 'End'],
];
const KEPT_UNDOS = 50;

/** The end that a maze lacks, which must be placed before anything else. */
function lacking(maze: Maze): Tool | undefined {
  return maze.start === null ? 'start' : maze.goals.length === 0 ? 'end' : undefined;
}

function verdict(maze: Maze): string {
  if (!hasEnds(maze)) return `Where is the ${lacking(maze)}? Tap an open square.`;
  const { path } = solve(maze);
  return path
    ? `The shortest way is ${path.length - 1} move${path.length === 2 ? '' : 's'}.`
    : 'There is no way through yet.';
}

export function Editor({ opened, onChange }: { opened: Opened; onChange(opened: Opened): void }): JSX.Element {
  const { go } = useScreen();
  const [stage] = useState(() => new Stage(opened.maze));
  const [chosen, setTool] = useState<Tool>('wall');
  const [history] = useState<Maze[]>([]);
  const [cursor, setCursor] = useState<{ cell: number; side: number } | null>(null);
  const rerender = useRerender();
  const stroke = useRef<{ at: Point; tool: Tool; before: Maze } | null>(null);
  const { maze, camera } = stage;
  const { grid } = maze;

  const put = (next: Maze): void => {
    stage.setMaze(next);
    onChange({ maze: next, name: opened.name, link: next.code ?? undefined });
    rerender();
  };
  const apply = (tool: Tool, cell: number, side: number, before: Maze): void => {
    const next = cell < 0 ? stage.maze : edited(stage.maze, tool, cell, side);
    if (next === stage.maze) return;
    if (history.at(-1) !== before && history.push(before) > KEPT_UNDOS) history.shift();
    put(next);
  };
  const touch: Touch = {
    down(spot): boolean {
      stroke.current = { at: spot, tool: lacking(stage.maze) ?? chosen, before: stage.maze };
      touch.drag(spot);
      return true;
    },
    drag(spot): void {
      if (!stroke.current) return;
      const { at, tool, before } = stroke.current;
      // A quick hand leaves gaps between the points that it reports.
      const count = Math.ceil(distanceBetween(at, spot) * 4) || 1;
      for (let i = 1; i <= count; i++) {
        const point: Point = [at[0] + ((spot[0] - at[0]) * i) / count, at[1] + ((spot[1] - at[1]) * i) / count];
        const cell = cellAt(grid, point);
        apply(tool, cell, cell < 0 || maze.solid ? -1 : sideAt(maze, cell, point), before);
      }
      stroke.current.at = spot;
    },
  };
  const undo = (): void => put(history.pop() ?? stage.maze);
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
    } else if (event.key === 'Backspace') undo();
    else if (cursor && /^(Enter| )$/.test(event.key) && (event.target as Element).matches('[data-steers]'))
      apply(lacking(maze) ?? chosen, cursor.cell, cursor.side, maze);
    else return;
    event.preventDefault();
  });
  stage.scene.figures = (brush): void => {
    wipe(brush, camera);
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
        label="The maze being edited. Draw on it, or move with the arrow keys and use the tool with Enter."
      />
      <aside class="panel">
        <p class={hasEnds(maze) ? 'note' : 'note ask'} role="status">
          {useMemo(() => verdict(maze), [maze])}
        </p>
        <div class="tools">
          {TOOLS.map(([tool, icon, label]) => (
            <Button
              key={tool}
              icon={icon}
              label={label}
              on={(lacking(maze) ?? chosen) === tool}
              onClick={() => setTool(tool)}
            />
          ))}
          <Button icon="undo" label="Undo" disabled={history.length === 0} onClick={undo} />
          <Button icon="check" label="Done" look="primary" disabled={!hasEnds(maze)} onClick={() => go()} />
        </div>
        <Zoom stage={stage} />
      </aside>
    </main>
  );
}
