import { msg, t } from '../../base/i18n.js';
import { CONTEST_SIDE } from '../../maze/formats/contest.js';
import { FORMATS, type FormatName, movesEnds, WRITTEN } from '../../maze/formats/index.js';
import { isRectangle } from '../../maze/grids/grid.js';
import type { Maze } from '../../maze/maze.js';

export interface SaveFormat {
  format: FormatName | 'png';
  title: string;
  /** What this format would change about the maze. Null if it changes nothing. */
  change: string | null;
}

const SQUARED = msg('Solid walls, and twice the moves');
const PICTURE = msg('A picture, to look at');
const GRAPH = msg('For programs: it cannot be opened again');

/** Undefined for a format that cannot hold the maze. */
function changeOf(maze: Maze, format: SaveFormat['format']): SaveFormat['change'] | undefined {
  const { grid, solid, goals } = maze;
  if (format === 'json') return null;
  if (maze.rule) return format === 'svg' || format === 'png' ? PICTURE : undefined;
  if (format === 'maz' || format === 'pyamaze') {
    const fits =
      isRectangle(grid) && !solid && (format !== 'maz' || (grid.rows === CONTEST_SIDE && grid.cols === CONTEST_SIDE));
    return fits ? (movesEnds(maze, format) ? t('Moves the start and the end') : null) : undefined;
  }
  if (format === 'svg' || (format === 'png' && !isRectangle(grid))) return PICTURE;
  if (format !== 'png' && !FORMATS[format].read) return GRAPH;
  if (grid.shape !== 'square') return undefined;
  if (format === 'posts' && isRectangle(grid)) return solid ? t('Solid squares become walled-in cells') : null;
  if (!solid) return SQUARED;
  return goals.length > 1 && format !== 'grid' ? t('It keeps only one end') : null;
}

/** The formats that can hold a maze, with those that keep it first. */
export function saveFormatsFor(maze: Maze): SaveFormat[] {
  const rank = ({ change }: SaveFormat): number =>
    change === null ? 0 : change === PICTURE ? 2 : change === GRAPH ? 3 : 1;
  return [...WRITTEN, 'png' as const]
    .flatMap((format) => {
      const title = format === 'png' ? t('PNG picture') : t(FORMATS[format].title);
      const change = changeOf(maze, format);
      return change === undefined ? [] : { format, title, change };
    })
    .sort((a, b) => rank(a) - rank(b));
}
