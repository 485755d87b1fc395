import type { Context2D } from '../../base/context-2d.js';
import { hasSquares } from '../grids/grid.js';
import type { Maze } from '../maze.js';
import { type Area, areasOf, drawHead, type Page, type Sheets, SMALL_PRINT, write } from './page.js';
import { drawCaption, drawPlain, fitted } from './puzzle.js';

// A scroll is too long for a page, so it is cut into strips that stand side by side.

/** The smallest cell that can be solved with a pencil. */
const LEAST_CELL = 5;
const BETWEEN = 16;
/** Above and below a strip, for the marks at its cut. */
const AT_CUT = 20;

function bodyOf({ page }: Sheets): Area {
  const [whole] = areasOf(page, 1, 1);
  return { ...whole, y: whole.y + 2 * SMALL_PRINT + AT_CUT, height: whole.height - 2 * (SMALL_PRINT + AT_CUT) };
}

/** A word or a picture is cut only if it could not be solved whole. */
export function needsStrips(maze: Maze, sheets: Sheets): boolean {
  const { grid, picture } = maze;
  const body = bodyOf(sheets);
  const { cell } = fitted(maze, body);
  const share = (cell * grid.width) / body.width;
  return cell < LEAST_CELL ? share < 0.45 : share < 0.25 && !grid.mask && !picture;
}

/** The fewest strips across that hold the maze on one page, or else the most that a pencil can use. */
function cutOf({ grid }: Maze, body: Area): { across: number; cell: number; rows: number } {
  const cutInto = (across: number): ReturnType<typeof cutOf> => {
    const cell = ((body.width + BETWEEN) / across - BETWEEN) / (grid.width + 1);
    return { across, cell, rows: Math.floor(body.height / cell - 1) };
  };
  let cut = cutInto(1);
  while (cut.across * cut.rows < grid.height && cutInto(cut.across + 1).cell >= LEAST_CELL)
    cut = cutInto(cut.across + 1);
  return cut;
}

/** The name of a cut, and numbers to find one's place along it by. */
function markCut(context: Context2D, sheets: Sheets, { grid }: Maze, cut: number, edge: Area, way: number): void {
  const cell = edge.width / grid.width;
  const every = hasSquares(grid) && cell >= 9 ? 1 : 5;
  for (let col = every; col <= grid.width; col += every)
    write(context, sheets, `${col}`, edge.x + (col - 0.5) * cell, edge.y + 2 + 6 * way, { size: 6, align: 'center' });
  const { t } = sheets.translator;
  const strip = cut + 1;
  const name = way > 0 ? t('on to {strip}', { strip }) : t('strip {strip}', { strip });
  write(context, sheets, name, edge.x + edge.width / 2, edge.y + 3 + 16 * way, {
    size: 9,
    heavy: true,
    align: 'center',
  });
}

export function stripPages(
  sheets: Sheets,
  maze: Maze,
  number: number,
  title: string,
  path?: readonly number[],
): Page[] {
  const body = bodyOf(sheets);
  const { across, cell, rows } = cutOf(maze, body);
  const count = Math.ceil(maze.grid.height / rows);
  const width = maze.grid.width * cell;

  const drawStrip = (context: Context2D, strip: number): void => {
    const x = body.x + (strip % across) * (width + cell + BETWEEN) + cell / 2;
    const y = body.y + cell / 2;
    // It shows a little past each cut, so that the walls there can be seen in both strips.
    context.save();
    context.beginPath();
    context.rect(x - cell, y - cell * 0.15, width + 2 * cell, (rows + 0.3) * cell);
    context.clip();
    drawPlain(context, maze, { cell, x, y: y - strip * rows * cell }, path);
    context.restore();
    if (strip > 0) markCut(context, sheets, maze, strip, { x, y: y - cell * 0.15, width, height: 0 }, -1);
    if (strip < count - 1)
      markCut(context, sheets, maze, strip + 1, { x, y: y + (rows + 0.15) * cell, width, height: 0 }, 1);
  };
  return Array.from({ length: Math.ceil(count / across) }, (_, page) => (context) => {
    const [whole] = areasOf(sheets.page, 1, 1);
    drawHead(context, sheets, title, path ? undefined : (sheets.names?.[number - 1] ?? ''));
    drawCaption(context, path ? { ...sheets, hidesLabels: false } : sheets, maze, number, whole);
    const help = sheets.translator.t(
      'Find the way from S to E. Where a strip ends, go on at the same place in the next.',
    );
    if (!path) write(context, sheets, help, whole.x, whole.y + SMALL_PRINT + 10, { size: 11, room: whole.width });
    for (let strip = page * across; strip < Math.min(count, (page + 1) * across); strip++) drawStrip(context, strip);
  });
}
