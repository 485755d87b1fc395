import { InputError } from '../../base/errors.js';
import { phrase } from '../../base/phrase.js';
import type { Random } from '../../base/random.js';
import { spellsRudeWord } from '../../base/rude-words.js';
import { type Survey, survey } from '../difficulty/rate.js';
import { type Maze, openNeighbours } from '../maze.js';
import type { Riddle } from './riddles.js';

// Lays an answer's letters along the way through, and others along the false trails. Codes depend on every step.

/** For each letter of the answer. */
const DECOYS = 2;
const MOST_CELLS_APART = 4;

/** The longest trail down each wrong turning, longest first, with the index in the path where it forks. */
function falseTrails(maze: Maze, { tree, path }: Survey): { step: number; cells: number[] }[] {
  const depth = new Int32Array(maze.grid.size);
  const onward = new Int32Array(maze.grid.size).fill(-1);
  for (const cell of tree.visited.toReversed()) {
    const from = tree.predecessor[cell];
    if (from < 0 || depth[from] > depth[cell]) continue;
    depth[from] = depth[cell] + 1;
    onward[from] = cell;
  }
  const trails = path.flatMap((cell, step) =>
    openNeighbours(maze, cell)
      .filter((next) => !path.includes(next))
      .map((next) => {
        const cells = [next];
        while (onward[cells[cells.length - 1]] >= 0) cells.push(onward[cells[cells.length - 1]]);
        return { step, cells };
      }),
  );
  return trails.sort((a, b) => b.cells.length - a.cells.length);
}

/** A letter that follows the end of a text in some word: after its last two letters if any does, or else its last one. */
function plausibleAfter(text: string[], { words }: Riddle, not: string | undefined, random: Random): string {
  const all = words.map((word) => ['^', ...word]);
  const following = (end: string[]): string[] =>
    all.flatMap((word) =>
      word.filter((letter, i) => i > 0 && letter !== not && end.every((each, n) => word[i - end.length + n] === each)),
    );
  const known = [-2, -1].map((from) => following(['^', ...text].slice(from))).find((letters) => letters.length > 0);
  return random.pick(known ?? [...following([]), not ?? 'E']);
}

export function withLetters(maze: Maze, riddle: Riddle, random: Random): Maze {
  const surveyed = survey(maze) as Survey;
  const { path } = surveyed;
  const words = riddle.answer.split(' ');
  const answer = [...words.join('')];
  const gaps = words.slice(1).map((_, i) => [...words.slice(0, i + 1).join('')].length);
  const apart = (path.length - 2) / answer.length;
  if (apart < 1)
    throw new InputError(
      phrase('The way through is too short to spell {word}. Use more cells.', { word: riddle.answer }),
    );
  const steps = answer.map((_, i) => 1 + Math.floor(i * apart) + random.below(Math.floor(apart)));
  const letters = Object.fromEntries(steps.map((step, i) => [path[step], answer[i]]));
  const gap = Math.max(2, Math.min(MOST_CELLS_APART, Math.floor(apart)));
  const trails = falseTrails(maze, surveyed).map(({ step, cells }) => ({
    cells: cells.filter((_, i) => i % gap === 1),
    text: answer.filter((_, i) => steps[i] <= step),
  }));
  let left = DECOYS * answer.length;
  for (let round = 0; round < answer.length; round++) {
    for (const { cells, text } of trails) {
      if (round >= cells.length || left-- <= 0) continue;
      letters[cells[round]] = plausibleAfter(text, riddle, round === 0 ? answer[text.length] : undefined, random);
      text.push(letters[cells[round]]);
    }
  }
  return {
    ...maze,
    rule: {
      name: 'letters',
      answer: answer.join(''),
      letters,
      riddle: riddle.question,
      ...(gaps.length > 0 && { gaps }),
    },
  };
}

/** How many of the rules for a good letter maze it breaks. A rude word counts for many. */
export function letterFlaws(maze: Maze, answer: string, letters: Record<number, string>): number {
  const { tree } = survey(maze) as Survey;
  const spelt = new Map<number, string>();
  for (const cell of tree.visited) spelt.set(cell, (spelt.get(tree.predecessor[cell]) ?? '') + (letters[cell] ?? ''));
  const inRows = Object.values(letters).join('');
  const isRude = !spellsRudeWord(answer) && [inRows, ...new Set(spelt.values())].some(spellsRudeWord);
  const start = [...answer].slice(0, 3).join('');
  return Number([...inRows].length < 2 * [...answer].length) + Number(inRows.includes(start)) + 100 * Number(isRude);
}
