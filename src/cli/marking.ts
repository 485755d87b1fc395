import { basename, join } from 'node:path';
import { toCsv } from '../base/csv.js';
import { decodeText } from '../base/decode-text.js';
import { InputError, quote, UsageError } from '../base/errors.js';
import { isFile, isFolder, namesIn } from '../base/files.js';
import { counted } from '../base/plural.js';
import { checkPath, type PathFault } from '../maze/check-path.js';
import { gridText } from '../maze/formats/character-grid.js';
import type { Maze } from '../maze/maze.js';
import { type Answer, readAnswer } from '../maze/read-path.js';
import { solidifyPath } from '../maze/solidify.js';
import { SOLVERS, type SolverName, solve } from '../maze/solvers/index.js';
import { readInput } from './input.js';
import { say, write } from './stdout.js';
import { table } from './table.js';

export const SIGNS = 'X ose';

export interface MarkingFlags {
  /** The path is said to be this solver's. */
  algorithm?: SolverName;
  zeroBased?: boolean;
  json?: boolean;
  csv?: boolean;
  quiet?: boolean;
}

interface Mark {
  file: string;
  valid: boolean;
  moves: number | null;
  fewest: number | null;
  zeroBased: boolean;
  /** The first fault in the path, or why the file cannot be read. */
  fault: string | null;
  faults: PathFault[];
}

const SWAPPED = 'It would be right if its pairs were column,row. A first line "column,row" says that they are.';

/** Whether the path is right with rows and columns swapped. Students often print x,y. */
function isRightSwapped(maze: Maze, text: string, { zeroBased }: MarkingFlags): boolean {
  try {
    return checkPath(maze, readAnswer(text, maze, zeroBased, true).path).length === 0;
  } catch {
    return false;
  }
}

/** The fault of a sound path that is longer than its algorithm's would be. */
function tooLong(path: readonly number[], fewest: number | null, { algorithm }: MarkingFlags): PathFault[] {
  const moves = path.length - 1;
  if (!algorithm || !SOLVERS[algorithm].findsShortest || fewest === null || moves <= fewest) return [];
  const message = `The path is ${counted(moves - fewest, 'move')} too long: it has ${moves}, and ${algorithm} finds the fewest, which is ${fewest}.`;
  return [{ kind: 'longer', step: moves, cell: path[moves], message }];
}

async function judge(
  maze: Maze,
  file: string,
  fewest: number | null,
  flags: MarkingFlags,
): Promise<Answer & { faults: PathFault[]; hint?: string }> {
  const text = decodeText(await readInput(file));
  try {
    const answer = readAnswer(text, maze, flags.zeroBased);
    const faults = checkPath(maze, answer.path);
    if (faults.length === 0) return { ...answer, faults: tooLong(answer.path, fewest, flags) };
    return { ...answer, faults, hint: isRightSwapped(maze, text, flags) ? SWAPPED : undefined };
  } catch (error) {
    if (error instanceof InputError && isRightSwapped(maze, text, flags)) error.message += ` ${SWAPPED}`;
    throw error;
  }
}

function drawFaults(maze: Maze, path: readonly number[], faults: readonly PathFault[]): string {
  const jumps = new Set(faults.filter(({ kind }) => kind === 'jump').map(({ step }) => step));
  const squaresOf = (step: number): number[] =>
    solidifyPath(maze, path.slice(jumps.has(step) ? step : Math.max(0, step - 1), step + 1)).slice(
      maze.solid ? -1 : -2,
    );
  const ends = new Set([maze.start ?? 0, ...maze.goals].flatMap((cell) => solidifyPath(maze, [cell])));
  const marks = path
    .flatMap((_, step) => squaresOf(step))
    .filter((square) => !ends.has(square))
    .map((square): [number, string] => [square, 'o']);
  for (const { kind, step } of faults) if (kind === 'repeat') marks.push([squaresOf(step).at(-1) ?? 0, 'R']);
  for (const { kind, step } of faults) if (kind === 'wall') marks.push([squaresOf(step)[0], 'G']);
  return gridText(maze, SIGNS, [], marks);
}

async function markOne(maze: Maze, file: string, fewest: number | null, flags: MarkingFlags): Promise<boolean> {
  const { rows, cols, shape } = maze.grid;
  const { path, zeroBased, faults, hint } = await judge(maze, file, fewest, flags);
  const valid = faults.length === 0;
  const moves = path.length - 1;
  if (flags.json) {
    say(JSON.stringify({ rows, cols, valid, moves, fewest, faults, zeroBased: zeroBased || undefined }));
    return valid;
  }
  if (!flags.quiet) {
    if (shape === 'square' && !maze.rule) write(drawFaults(maze, path, faults));
    if (zeroBased) say(`The path counts from 0.${valid ? '' : ' The places below count from 1.'}`);
    for (const { message } of faults) say(message);
    if (hint) say(hint);
  }
  const shortest = moves === fewest ? 'the fewest possible' : `where the fewest possible is ${fewest}`;
  say(
    valid
      ? `The path is right: ${counted(moves, 'move')}, ${shortest}.`
      : `The path is wrong: ${faults[0].kind === 'longer' ? `${counted(moves, 'move')}, ${moves - Number(fewest)} more than the fewest` : counted(faults.length, 'fault')}.`,
  );
  return valid;
}

/** A file that cannot be read gets a row like any other. */
async function markOf(maze: Maze, path: string, fewest: number | null, flags: MarkingFlags): Promise<Mark> {
  const file = basename(path);
  try {
    if (!isFile(path) && !isFolder(path)) throw new UsageError('It is not a plain file.');
    const { path: cells, zeroBased, faults, hint } = await judge(maze, path, fewest, flags);
    const fault = [faults[0]?.message, hint].filter(Boolean).join(' ') || null;
    return { file, valid: !fault, moves: cells.length - 1, fewest, zeroBased, fault, faults };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { file, valid: false, moves: null, fewest, zeroBased: false, fault: error.message, faults: [] };
  }
}

function sayMarks(marks: readonly Mark[], { json, csv, quiet }: MarkingFlags): void {
  const heads = ['file', 'path', 'moves', 'fewest'];
  const cellsOf = ({ file, valid, moves, fewest }: Mark): (string | number | null)[] => [
    file,
    valid ? 'right' : 'wrong',
    moves,
    fewest,
  ];
  if (json) for (const mark of marks) say(JSON.stringify(mark));
  else if (csv) write(toCsv([[...heads, 'first fault'], ...marks.map((mark) => [...cellsOf(mark), mark.fault])]));
  else {
    const faults = ['first fault', ...marks.map(({ fault }) => fault ?? '')];
    const lines = table([heads, ...marks.map(cellsOf)]).split('\n');
    if (!quiet) say(`${lines.map((line, i) => `${line}  ${faults[i]}`.trimEnd()).join('\n')}\n`);
    say(`Right: ${marks.filter(({ valid }) => valid).length} of ${marks.length}.`);
  }
}

/** Judges the path in a file, or in each file of a folder. True if all are right. */
export async function markPaths(maze: Maze, place: string, flags: MarkingFlags): Promise<boolean> {
  const shortest = solve(maze).path;
  const fewest = shortest && shortest.length - 1;
  if (flags.algorithm && !SOLVERS[flags.algorithm].findsShortest)
    console.error(`${flags.algorithm} promises no shortest path, so any sound path is right.`);
  if (!isFolder(place) && !flags.csv) return markOne(maze, place, fewest, flags);
  if (!isFolder(place) && !isFile(place)) throw new UsageError(`There is no file or folder ${quote(place)}.`);
  const files = isFolder(place) ? namesIn(place).map((name) => join(place, name)) : [place];
  if (files.length === 0) throw new UsageError(`There is no file in ${quote(place)}.`);
  const marks: Mark[] = [];
  for (const file of files) marks.push(await markOf(maze, file, fewest, flags));
  sayMarks(marks, flags);
  return marks.every(({ valid }) => valid);
}
