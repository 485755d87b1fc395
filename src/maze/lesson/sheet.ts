import type { Context2D } from '../../base/context-2d.js';
import { msg } from '../../base/i18n.js';
import { type Maze, placeName } from '../maze.js';
import { type Area, areasOf, drawHead, nameOf, type Page, type Sheets, write } from '../worksheets/page.js';
import { recordBoth, type Turn } from './record.js';
import { drawTracedMaze } from './traced-maze.js';

// The sheet on depth-first and breadth-first search, and its key. Lengths are in points. It fits the shorter page, Letter.

const TEXT = 10;
const LINE = 13.5;
const ROW = 18;
const TURNS = 6;
const MAZE_HEIGHT = 205;
const BETWEEN = 20;

const STEPS = [
  msg('A cell is written row,column. Put S in the list. S counts as marked.'),
  msg('Take a cell from the list: the newest from a stack, the oldest from a queue. Number it 1, then 2, and so on.'),
  msg('If it is E, stop. If not, look at its neighbours in this order: up, right, down, left.'),
  msg(
    'Add each one that is not behind a wall and not marked. Mark it as you add it, with an arrow to the cell you took.',
  ),
  msg('Go back to step 2. When you have stopped, follow the arrows from E to S, and draw that path.'),
];

const SEARCHES = {
  dfs: { title: msg('Depth-first, with a stack'), list: msg('The stack, newest first') },
  bfs: { title: msg('Breadth-first, with a queue'), list: msg('The queue, oldest first') },
};

type Records = ReturnType<typeof recordBoth>;

/** The first turns. The pupil's has the first filled in, as an example. */
function drawTable(
  context: Context2D,
  sheets: Sheets,
  maze: Maze,
  turns: Turn[],
  area: Area,
  list: string,
  isKey: boolean,
): void {
  const { t } = sheets.translator;
  const names = (cells: number[]): string => cells.map((cell) => placeName(maze.grid, cell)).join('   ') || '–';
  const edges = [0, 0.1, 0.27, 0.56, 1].map((share) => area.x + share * area.width);
  const rows = Array.from({ length: TURNS }, (_, i) =>
    turns[i] && (isKey || i === 0)
      ? [`${i + 1}`, names([turns[i].taken]), names(turns[i].added), names(turns[i].waiting)]
      : [`${i + 1}`],
  );
  for (const [i, row] of [['', t('Take'), t('Add'), list], ...rows].entries()) {
    for (const [column, left] of edges.slice(0, -1).entries()) {
      const width = edges[column + 1] - left;
      context.lineWidth = 0.7;
      context.strokeRect(left, area.y + i * ROW, width, ROW);
      write(context, sheets, row[column] ?? '', left + 4, area.y + i * ROW + 12.5, {
        size: TEXT,
        heavy: i === 0,
        room: width - 8,
      });
    }
  }
}

/** Each question with its answer. A short one has a blank for each search, and the others have a line. */
function questions(
  { translator: { t } }: Sheets,
  { dfs, bfs }: Records,
): [question: string, answer: string | number[]][] {
  const both = [dfs.solution, bfs.solution];
  return [
    [t('How many cells did you number?'), both.map(({ visited }) => visited.length)],
    [t('How many moves long is the path?'), both.map(({ path }) => (path?.length ?? 1) - 1)],
    [
      t('Which search always finds a shortest path, and why?'),
      t('Breadth-first. It takes every cell that is one move from S, then every cell that is two, and so on.'),
    ],
    [
      t('What is the only difference between the two searches?'),
      t('Which cell is taken from the list: the newest (a stack), or the oldest (a queue).'),
    ],
    [
      t('In a maze with no loops, could the two paths differ? Why?'),
      t('No. With no loops there is only one path from S to E. Only the order of visiting can differ.'),
    ],
  ];
}

function drawQuestions(
  context: Context2D,
  sheets: Sheets,
  records: Records,
  { x, y, width, height }: Area,
  isKey: boolean,
): void {
  const { t } = sheets.translator;
  const pitch = height / 8;
  let line = y;
  const blank = (from: number, length: number, answer: string): void => {
    context.fillRect(from, line + 3, length, 0.6);
    if (isKey) write(context, sheets, answer, from + 4, line, { size: TEXT + 1, heavy: true, room: length - 6 });
  };
  for (const [i, [question, answer]] of questions(sheets, records).entries()) {
    const isShort = typeof answer !== 'string';
    line += pitch;
    write(context, sheets, `${'abcde'[i]})  ${question}`, x, line, {
      size: TEXT + 1,
      room: isShort ? width / 2 - 10 : width,
    });
    if (isShort)
      for (const [n, title] of [t('Depth-first'), t('Breadth-first')].entries()) {
        const right = x + (width * (n + 3)) / 4;
        write(context, sheets, title, right - 36, line, { size: TEXT, align: 'right', room: width / 4 - 42 });
        blank(right - 32, 32, String(answer[n]));
      }
    else {
      line += pitch;
      blank(x + 16, width - 16, answer);
    }
  }
}

function lessonPage(maze: Maze, sheets: Sheets, child: string | undefined, isKey: boolean, mazeName: string): Page {
  const { t } = sheets.translator;
  return (context) => {
    const [{ x, y, width, height }] = areasOf(sheets.page, 1, 1);
    const records = recordBoth(maze);
    const title = sheets.title?.trim() || t('Two ways to search');
    drawHead(context, sheets, isKey ? `${t('Answer key')}: ${title}` : title, isKey ? child : (child ?? ''));
    write(
      context,
      sheets,
      t('Search the maze twice, and fill in the first turns of each search in its table.'),
      x,
      y + 2,
      { size: TEXT + 1, heavy: true, room: width - 110 },
    );
    write(context, sheets, maze.code ?? mazeName, x + width, y + 2, { size: TEXT, align: 'right', room: 104 });
    for (const [i, step] of STEPS.entries())
      write(context, sheets, `${i + 1}.  ${t(step)}`, x, y + 5 + (i + 1) * LINE, { size: TEXT, room: width });
    const top = y + (STEPS.length + 2.2) * LINE;
    const half = (width - BETWEEN) / 2;
    for (const [i, name] of (['dfs', 'bfs'] as const).entries()) {
      const left = x + i * (half + BETWEEN);
      write(context, sheets, t(SEARCHES[name].title), left + half / 2, top, {
        size: 13,
        heavy: true,
        align: 'center',
        room: half,
      });
      drawTracedMaze(
        context,
        maze,
        { x: left, y: top + 6, width: half - 14, height: MAZE_HEIGHT },
        isKey ? records[name].solution : undefined,
      );
      const table = { x: left, y: top + MAZE_HEIGHT + 18, width: half, height: (TURNS + 1) * ROW };
      // As on the screen, the next cell to be taken stands first.
      const turns = records[name].turns.map((turn) =>
        name === 'dfs' ? { ...turn, waiting: turn.waiting.toReversed() } : turn,
      );
      drawTable(context, sheets, maze, turns, table, t(SEARCHES[name].list), isKey);
    }
    const below = top + MAZE_HEIGHT + 18 + (TURNS + 1) * ROW;
    drawQuestions(context, sheets, records, { x, y: below, width, height: y + height - below - 4 }, isKey);
  };
}

/** A sheet for each maze, and then their keys. Pupils who share a maze share its key. One with no code goes by its name. */
export function lessonPages(mazes: readonly Maze[], sheets: Sheets, mazeName = ''): Page[] {
  const isShared = mazes.every((maze) => maze === mazes[0]);
  const childAt = (i: number): string | undefined => sheets.names && nameOf(sheets, i + 1);
  return [
    ...mazes.map((maze, i) => lessonPage(maze, sheets, childAt(i), false, mazeName)),
    ...(isShared ? mazes.slice(0, 1) : mazes).map((maze, i) =>
      lessonPage(maze, sheets, isShared ? undefined : childAt(i), true, mazeName),
    ),
  ];
}
