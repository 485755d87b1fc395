import { basename, dirname, join } from 'node:path';
import type { Command } from 'commander';
import { InputError, plain, quote, UsageError } from '../../base/errors.js';
import { isFile, isFolder, namesIn } from '../../base/files.js';
import { decimal } from '../../base/i18n.js';
import type { ConfigFlags } from '../../config/load.js';
import { startOf } from '../../maze/ends.js';
import { MICE, type MouseName } from '../../maze/mice/index.js';
import { findEntrants } from '../../programs/entrants.js';
import type { Rules } from '../../programs/referee.js';
import { reportPage } from '../../programs/report-page.js';
import { leaderboard, standingsToCsv, standingToJson, titleOf } from '../../programs/standings.js';
import { type Course, type Standing, tournament } from '../../programs/tournament.js';
import { examples, printerFlags, refuseUnless, refuseWith, seed, wholeNumber } from '../flags.js';
import { loadMaze } from '../input.js';
import { checkCourse, mouseNames, programFlags, tellFault } from '../mouse-flags.js';
import { writeOutput } from '../output.js';
import { progress } from '../progress.js';
import { say, write } from '../stdout.js';
import { table } from '../table.js';

interface Flags extends ConfigFlags, Rules {
  mazes: string[];
  programs: string;
  mouse?: MouseName[];
  seed: number;
  output?: string;
  print?: boolean;
  json?: boolean;
  csv?: boolean;
}

/** Every maze is opened before any mouse runs. */
async function coursesIn(paths: readonly string[]): Promise<Course[]> {
  const isNote = (name: string): boolean => /^(readme|licen[cs]e)\b|\.md$/i.test(name);
  const inside = (folder: string): string[] =>
    namesIn(folder).flatMap((name) => (isNote(name) || !isFile(join(folder, name)) ? [] : join(folder, name)));
  const files = [...new Set(paths.flatMap((path) => (isFolder(path) ? inside(path) : path)))];
  if (files.length === 0) throw new UsageError(`There is no maze in ${quote(paths[0])}.`);
  const courses: Course[] = [];
  for (const file of files) {
    const maze = await loadMaze(file, {});
    const name = files.filter((each) => basename(each) === basename(file)).length > 1 ? file : basename(file);
    try {
      startOf(maze);
      checkCourse(name, maze);
    } catch (error) {
      throw error instanceof InputError ? new UsageError(`${plain(file)}: ${error.message}`) : error;
    }
    courses.push({ name, maze });
  }
  return courses;
}

function sayStandings(standings: readonly Standing[], { json, csv }: Flags): void {
  for (const row of standings) {
    const lost = row.mazes.find(({ found }) => !found);
    if (row.choice) console.error(plain(`${titleOf(row)}: ${row.choice}`));
    if (lost) tellFault(row.started ? `${titleOf(row)} in ${lost.maze}` : titleOf(row), lost);
  }
  const rows = standings.map((row) =>
    row.started
      ? [`${row.place}. ${titleOf(row)}`, `${row.found} of ${row.mazes.length}`, decimal(row.score, 1)]
      : [`-  ${titleOf(row)}`, 'not started', '-'],
  );
  if (csv) write(standingsToCsv(standings));
  else say(json ? standings.map(standingToJson).join('\n') : table([['mouse', 'found', 'score'], ...rows]));
}

async function run(flags: Flags, command: Command): Promise<void> {
  if (command.getOptionValueSource('seed') === 'cli') refuseUnless(flags.mouse, flags, ['seed'], 'needs a --mouse');
  refuseWith(flags, 'json', ['csv']);
  refuseUnless(flags.print, flags, ['printer', 'profile', 'paper', 'language'], 'needs --print');
  const { output } = flags;
  if (output !== undefined && !/\.html?$/i.test(output))
    throw new UsageError(`-o needs a name that ends in .html, not ${quote(output)}. For a spreadsheet, use --csv.`);
  if (output && !isFolder(dirname(output)))
    throw new UsageError(`${quote(output)} cannot be written: its folder does not exist.`);
  const config = flags.print ? (await import('../../config/load.js')).loadConfig(flags) : undefined;
  const { entrants, others } = findEntrants(flags.programs);
  const courses = await coursesIn(flags.mazes);
  for (const name of others)
    console.error(`${quote(name)} is passed over: it is no program of a kind that mazebox knows.`);
  const named = [...new Set(flags.mouse)];
  const marks = named.filter((mouse) => !MICE[mouse].teleports);
  if (marks.length < named.length) console.error('A mouse that teleports cannot be scored, and is left out.');

  const meter = progress();
  const standings = await tournament(entrants, marks, courses, {
    ...flags,
    secrets: [flags.programs, ...flags.mazes],
    trails: output !== undefined,
    onProgress: (ended, runs) => meter.show(`${ended} of ${runs} runs`),
  });
  meter.clear();
  if (output) await writeOutput(output, reportPage(standings, courses));
  sayStandings(standings, flags);
  if (!config) return;
  const box = await (await import('../command-box.js')).openBox(config, flags);
  const { record } = await box
    .print({ module: 'leaderboard' }, { notice: leaderboard(standings) })
    .finally(() => box.close());
  for (const warning of record.warnings ?? []) console.error(warning);
  if (record.reason) throw new Error(record.reason);
  console.error(`The leaderboard went to ${plain(box.printer.uri)}.`);
}

export function define(command: Command): void {
  command
    .description("run a class's mouse programs on a set of mazes, and rank them")
    .requiredOption('--mazes <PATH...>', 'files, folders of them, codes or built-in mazes')
    .requiredOption('--programs <DIR>', 'a file or a folder for each student')
    .option('--mouse <NAME>', 'built-in mice, as marks to beat', mouseNames)
    .option('--seed <N>', "the built-in mice's luck", seed, 1)
    .option('--limit <N>', 'the moves and turns after which a mouse gives up', wholeNumber('--limit', 1));
  programFlags(command)
    .option('-o, --output <FILE.html>', "a page with each mouse's paths")
    .option('--json', 'a JSON line for each mouse')
    .option('--csv', 'a table for a spreadsheet')
    .option('--print', 'a leaderboard on a receipt');
  examples(printerFlags(command).action(run), '--mazes mazes --programs class --mouse flood-fill -o results.html');
}
