import type { Context2D } from '../../base/context-2d.js';
import { Random } from '../../base/random.js';
import type { MazeSpec } from '../difficulty/spec.js';
import type { Maze } from '../maze.js';
import { boxesOf } from '../rules/rule.js';
import { solve } from '../solvers/index.js';
import { type Area, areasOf, drawHead, nameOf, type Page, type Sheets, SMALL_PRINT, write } from './page.js';
import {
  drawCaption,
  drawPlain,
  drawPuzzle,
  fitted,
  roomForLetters,
  roomIn,
  type SheetLayout,
  slotsOf,
} from './puzzle.js';
import { needsStrips, stripPages } from './strips.js';

/** Keys across and down a page. The first in which every cell is this large is used. */
const KEY_GRIDS = [
  [3, 4],
  [2, 3],
  [1, 1],
];
const LEAST_KEY_CELL = 2.5;
/**
 * A MazeSpec needs whole numbers, so its unit here is an eighth of a point. Its smallest cells are those of a receipt.
 */
const FINE = 8;
const LEAST_CELL = { plain: 34, weave: 46 };
const TRIES_FOR_A_NEW_ONE = 12;

/** The room that a page has for a maze of some shape, in place of a receipt's. */
export function roomOnPage(sheets: SheetLayout, shape: MazeSpec['shape']): Omit<MazeSpec, 'difficulty'> {
  const { width, height } = roomIn(slotsOf(sheets)[0], sheets.perPage);
  return {
    fills: true,
    roomForLetters: (question) => roomForLetters(sheets, question),
    cell: Math.floor((FINE * Math.min(width, height)) / 5),
    minCell: LEAST_CELL[shape === 'weave' ? 'weave' : 'plain'],
    maxHeight: FINE * height,
    widthAt: () => FINE * width,
  };
}

/** The difficulty at a place in a set that rises evenly. */
export function risingTo([from, to]: readonly [number, number], index: number, count: number): number {
  return Math.round(1000 * (from + ((to - from) * index) / Math.max(1, count - 1))) / 1000;
}

/** Mazes that differ from each other, and from any other seed's. The first has the seed itself. */
export function* mazeSet(count: number, seed: number, make: (seed: number, index: number) => Maze): Generator<Maze> {
  const random = new Random(`set ${seed}`);
  const used = new Set<string | null>();
  // Two letter mazes with one answer are the same puzzle to a pupil.
  const keyOf = ({ code, rule }: Maze): string | null => (rule?.name === 'letters' ? rule.answer : code);
  for (let index = 0; index < count; index++) {
    let maze = make(index === 0 ? seed : random.below(2 ** 31), index);
    for (let tries = 1; keyOf(maze) && used.has(keyOf(maze)) && tries < TRIES_FOR_A_NEW_ONE; tries++)
      maze = make(random.below(2 ** 31), index);
    used.add(keyOf(maze));
    yield maze;
  }
}

type Numbered = readonly [maze: Maze, number: number];

function pagesOf(
  mazes: Numbered[],
  areas: Area[],
  head: (context: Context2D, first: Numbered) => void,
  draw: (context: Context2D, each: Numbered, area: Area) => void,
): Page[] {
  return Array.from({ length: Math.ceil(mazes.length / areas.length) }, (_, page) => (context) => {
    head(context, mazes[page * areas.length]);
    for (const [i, each] of mazes.slice(page * areas.length, (page + 1) * areas.length).entries())
      draw(context, each, areas[i]);
  });
}

function keyPages(mazes: Numbered[], sheets: Sheets, title: string): Page[] {
  const { t, tn } = sheets.translator;
  const under = (area: Area): Area => ({ ...area, y: area.y + 2 * SMALL_PRINT, height: area.height - 2 * SMALL_PRINT });
  const grids = KEY_GRIDS.slice(mazes.length > 6 ? 0 : 1).map(([across, down]) => areasOf(sheets.page, across, down));
  const areas = grids.find(([area]) => mazes.every(([maze]) => fitted(maze, under(area)).cell >= LEAST_KEY_CELL));
  return pagesOf(
    mazes,
    areas ?? grids[grids.length - 1],
    (context) => drawHead(context, sheets, title),
    (context, [maze, number], area) => {
      const { path } = solve(maze);
      drawPlain(
        context,
        maze,
        fitted(maze, { ...under(area), x: area.x + 4, width: area.width - 8 }),
        path ?? undefined,
      );
      const lines = [
        [nameOf(sheets, number), maze.label && t(maze.label)],
        [
          maze.code,
          maze.rule?.name === 'letters' && boxesOf(maze.rule).join(''),
          path ? tn(path.length - 1, '{count} move', '{count} moves') : t('no path'),
        ],
      ];
      for (const [i, line] of lines.entries()) {
        const look = { size: 10 - i, heavy: i === 0, align: 'center', room: area.width } as const;
        write(context, sheets, line.filter(Boolean).join(' · '), area.x + area.width / 2, area.y + 9 + 12 * i, look);
      }
    },
  );
}

/** The pages of the mazes, then those of their keys. */
export function worksheetPages(mazes: readonly Maze[], sheets: Sheets): Page[] {
  const { t } = sheets.translator;
  const title = sheets.title?.trim() || (mazes.length > 1 && sheets.perPage > 1 ? t('Mazes') : t('Maze'));
  const keyTitle = sheets.title?.trim() ? `${t('Answer keys')}: ${title}` : t('Answer keys');
  const numbered = mazes.map((maze, i): Numbered => [maze, i + 1]);
  const [long, whole] = [true, false].map((cut) => numbered.filter(([maze]) => needsStrips(maze, sheets) === cut));
  const puzzles = pagesOf(
    whole,
    slotsOf(sheets),
    // Children who share a page have their names over their mazes.
    (context, [, number]) =>
      drawHead(context, sheets, title, sheets.names ? (sheets.perPage === 1 ? nameOf(sheets, number) : undefined) : ''),
    (context, [maze, number], slot) => {
      drawPuzzle(context, sheets, maze, slot);
      drawCaption(context, sheets, maze, number, slot);
    },
  );
  return [
    ...puzzles,
    ...long.flatMap(([maze, number]) => stripPages(sheets, maze, number, title)),
    ...keyPages(whole, sheets, keyTitle),
    ...long.flatMap(([maze, number]) => stripPages(sheets, maze, number, keyTitle, solve(maze).path ?? [])),
  ];
}
