import { toCsv } from '../base/csv.js';
import { plain } from '../base/errors.js';
import { decimal } from '../base/i18n.js';
import { counted } from '../base/plural.js';
import type { Block } from '../paper/module.js';
import type { Standing } from './tournament.js';

/** A receipt is for the wall, and need not name who came last. */
const ON_RECEIPT = 40;
const LONGEST_NAME = 40;

export function titleOf({ mouse, builtIn }: Standing): string {
  return builtIn ? `${mouse} (built in)` : plain(mouse);
}

export function standingToJson({ mazes, ...totals }: Standing): string {
  return JSON.stringify({ ...totals, mazes: mazes.map(({ trail: _trail, phrase: _phrase, ...result }) => result) });
}

/** A row for each mouse, with three columns for each maze. */
export function standingsToCsv(standings: readonly Standing[]): string {
  const columns = standings[0].mazes.flatMap(({ maze }) =>
    ['cells', 'turns', 'score'].map((part) => `${maze} ${part}`),
  );
  return toCsv([
    ['place', 'mouse', 'found', 'score', ...columns, 'first fault', 'started', 'main file'],
    ...standings.map((row) => [
      row.place,
      titleOf(row),
      row.found,
      row.score,
      ...row.mazes.flatMap(({ found, cells, turns, score }) => (found ? [cells, turns, score] : [null, null, score])),
      row.mazes.find(({ fault }) => fault)?.fault ?? null,
      row.started ? 'yes' : 'no',
      row.main ?? null,
    ]),
  ]);
}

export function leaderboard(standings: readonly Standing[]): Block[] {
  const mazes = standings[0].mazes.length;
  const rows = standings
    .slice(0, ON_RECEIPT)
    .map((row) => [
      row.started ? row.place : '',
      `${[...plain(row.mouse)].slice(0, LONGEST_NAME).join('')}${row.builtIn ? '*' : ''}`,
      ...(row.started ? [row.found, decimal(row.score, 1)] : ['', '–']),
    ]);
  const notes = [
    ...(standings.length > ON_RECEIPT ? [`… and ${standings.length - ON_RECEIPT} more`] : []),
    'Most cheese wins, then the lowest score.',
    ...(standings.some(({ builtIn }) => builtIn) ? ['* a built-in mouse'] : []),
    ...(standings.slice(0, ON_RECEIPT).every(({ started }) => started) ? [] : ['– could not be started']),
  ];
  return [
    { type: 'heading', text: 'TOP MICE', size: 52 },
    { type: 'text', text: `after ${counted(mazes, 'maze')}`, size: 24 },
    { type: 'space', height: 12 },
    {
      type: 'table',
      rows: [['', 'Mouse', '🧀', 'Score'], ...rows],
      align: ['right', 'left', 'right', 'right'],
      header: true,
      size: 22,
    },
    { type: 'space', height: 12 },
    { type: 'text', text: notes.join('\n'), size: 18 },
  ];
}
