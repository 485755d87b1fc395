import type { FoundCard } from './card-tables.js';
import { holdsFor, withoutListMark } from './table.js';
import { looksLikeAnswer, splitAfterQuestion } from './unmarked-answers.js';

// Reads cards from plain text. Each function returns undefined unless the text has its layout.

export interface Line {
  line: number;
  text: string;
}

const QUESTION_WORDS =
  'question|riddle|joke|clue|pregunta|adivinanza|chiste|pista|devinette|blague|indice|frage|rätsel|witz';
const ANSWER_WORDS = 'answer|ans|punchline|solution|respuesta|soluci[oó]n|r[eé]ponse|antwort|lösung';
/** "Q:", "Q3." or "Riddle 3:". */
export const QUESTION_MARK = new RegExp(
  `^(?:(?:[QPF]|${QUESTION_WORDS}) ?#?\\d* ?:|(?:Q|${QUESTION_WORDS}) ?#?\\d+[.)]|Q[.)])\\s*`,
  'i',
);
const ANSWER_MARK = new RegExp(
  `^[([]?(?:(?:[AR]|${ANSWER_WORDS}) ?\\d* ?:|(?:${ANSWER_WORDS}) ?[-–—=]|ans\\.)\\s*`,
  'i',
);
/** The place in a line at which a marked answer begins. */
const BEFORE_ANSWER = new RegExp(
  `\\s*(?:[-–—]\\s+)?(?<![\\p{L}\\d([])(?=[([]?(?:${ANSWER_WORDS}) ?:)|(?<=[?.!…"”])\\s+(?=[AR] ?:)`,
  'iu',
);
const ANSWERS_HEADING =
  /^\W*(?:answers|answer key|solutions|respuestas|soluciones|réponses|antworten|lösungen)\W*(?:$|(?=1[.)]))/i;
const DIVIDER = /^(%+|[-=*_~]{3,})$/;
/** Symbols that people put between a question and its answer, the least doubtful first. A sum's own signs are not among them. */
const SEPARATORS = [
  /\s*(?:[<>|~^=:;#@/\\+-]{2,}|[|~^→⇒§\t])\s*/,
  /\s*[=;@\\]\s*/,
  /(?<!\d) [-–—/] | [-–—/] (?!\d)|(?<=[?.!]),\s*/,
  /(?<!\d): +/,
  /(?<=\.{3}|…) +/,
];
/** In a list of one card a line, this share of the lines must have the separator. */
const SHARED = 0.9;
/** More lines than this between two blank ones are a group of cards, and not one card. */
const MAX_BLOCK_LINES = 8;

const asks = (text: string): boolean => /[?？]["”»' ]*$/.test(text);
const isOneLiner = ({ text }: Line): boolean => /\? +\S/.test(text) && !asks(text);
const isNumbered = ({ text }: Line): boolean => /^\(?#?\d{1,4}[.)](?!\d)/.test(text.trim());

/** Joins the lines that were wrapped to fit a page, and keeps the other breaks. */
function unwrap(lines: readonly string[]): string {
  return lines
    .reduce((all, line) => `${all}${/^\s|^\p{Ll}/u.test(line) && !/[.!?]$/.test(all) ? ' ' : '\n'}${line.trim()}`, '')
    .trim();
}

/** Splits lines into runs, and drops the blank ones. `startsRun` is told whether a blank line came before. */
function runsOf(
  lines: readonly Line[],
  startsRun: (line: Line, run: Line[], isAfterBlank: boolean) => boolean,
): Line[][] {
  const runs: Line[][] = [];
  for (const [i, line] of lines.entries()) {
    if (!line.text.trim()) continue;
    const run = runs.at(-1);
    if (run && !startsRun(line, run, !lines[i - 1].text.trim())) run.push(line);
    else runs.push([line]);
  }
  return runs;
}

const isAnswer = ({ text }: Line): boolean => ANSWER_MARK.test(withoutListMark(text.trim()));
const isQuestion = ({ text }: Line): boolean => QUESTION_MARK.test(withoutListMark(text.trim()));

/** The lines after an answer's mark are the answer, up to a question's mark. With no marks, a last line after a question is. */
function cardOf(run: readonly Line[]): FoundCard {
  const parts: Record<'text' | 'answer', string[]> = { text: [], answer: [] };
  const answersAt = !run.some(isAnswer) && run.length > 1 && asks(run[run.length - 2].text) ? run.length - 1 : -1;
  let part = parts.text;
  for (const [i, line] of run.entries()) {
    if (isAnswer(line) || i === answersAt) part = parts.answer;
    else if (isQuestion(line)) part = parts.text;
    const bare = withoutListMark(line.text.trim());
    const unmarked = bare.replace(isAnswer(line) ? ANSWER_MARK : QUESTION_MARK, '');
    part.push(
      unmarked === bare && i !== answersAt
        ? line.text
        : /^[([]/.test(bare)
          ? unmarked.replace(/[)\]]$/, '').replace(/^[([]/, '')
          : unmarked,
    );
  }
  const { line } = run[0];
  return parts.text.length > 0
    ? { line, text: unwrap(parts.text), answer: unwrap(parts.answer) }
    : { line, text: unwrap(parts.answer) };
}

function withAnswersOnOwnLines(lines: readonly Line[]): Line[] {
  return lines.flatMap((each) => {
    const match = isAnswer(each) ? null : BEFORE_ANSWER.exec(each.text);
    const parts = match
      ? [each.text.slice(0, match.index), each.text.slice(match.index + match[0].length)]
      : [each.text];
    return parts.map((text) => ({ line: each.line, text }));
  });
}

/** Returns the index of the line at which the answers begin: one such as "Answers", or a second number 1 after questions only. */
function startOfAnswers(lines: readonly Line[]): number {
  const headed = lines.findIndex(({ text }) => ANSWERS_HEADING.test(text));
  const again = lines.findLastIndex(({ text }) => /^1[.)] /.test(text));
  const asking = ({ text }: Line): boolean => asks(text);
  const isKey =
    holdsFor(0.8, lines.slice(0, Math.max(0, again)).filter(isNumbered), asking) && !lines.slice(again).some(asking);
  return headed < 0 && isKey ? again : headed;
}

/** Numbered questions, and then the answers under the same numbers, which may share a line. */
export function readAnswersAtEnd(lines: readonly Line[]): FoundCard[] | undefined {
  const middle = startOfAnswers(lines);
  if (middle < 0) return undefined;
  const key = lines.slice(middle).map(({ line, text }) => ({ line, text: text.replace(ANSWERS_HEADING, '') }));
  const isRunOn = filled(key).length < lines.slice(0, middle).filter(isNumbered).length;
  const answerLines = key.flatMap(({ line, text }) =>
    (isRunOn ? text.split(/[,;]? +(?=\d+[.)] )/) : [text]).map((part) => ({ line, text: part })),
  );
  const [questions, answers] = [lines.slice(0, middle), answerLines].map((part) =>
    runsOf(part, isNumbered).map((run) => ({
      line: run[0].line,
      number: /\d+/.exec(run[0].text)?.[0],
      text: unwrap(run.map(({ text }) => text)),
    })),
  );
  const byNumber = new Map(answers.map(({ number, text }) => [number, withoutListMark(text)]));
  const isPaired = holdsFor(1, answers, ({ number }) => questions.some((each) => number && each.number === number));
  return isPaired
    ? questions.map(({ line, text, number }) => ({ line, text, answer: byNumber.get(number) }))
    : undefined;
}

/** Cards with a line of `%` or `---` between them. */
export function readDivided(lines: readonly Line[]): FoundCard[] | undefined {
  const isDivider = ({ text }: Line): boolean => DIVIDER.test(text.trim());
  const runs = runsOf(withAnswersOnOwnLines(lines), isDivider).map((run) => run.filter((line) => !isDivider(line)));
  const isDivided =
    lines.some(({ text }) => text.trim() === '%') ||
    (runs.length > 2 && holdsFor(SHARED, runs, ({ length }) => length <= MAX_BLOCK_LINES));
  return isDivided ? runs.filter(({ length }) => length > 0).map(cardOf) : undefined;
}

/** Cards whose answers are marked, as by "A:" or "Answer:". */
export function readMarked(given: readonly Line[]): FoundCard[] | undefined {
  const lines = withAnswersOnOwnLines(given);
  if (!lines.some(isAnswer)) return undefined;
  const hasStarts =
    2 * lines.filter((line) => isQuestion(line) || isNumbered(line)).length >= lines.filter(isAnswer).length;
  const beforeAnswers = new Set(filled(lines).filter((_, i, all) => all[i + 1] && isAnswer(all[i + 1])));
  const runs = runsOf(lines, (line, run, isAfterBlank) => {
    const last = run[run.length - 1];
    if (isAnswer(line)) return run.some(isAnswer);
    if (isQuestion(line) || isNumbered(line)) return true;
    const awaitsAnswer = isAnswer(last) && !last.text.trim().replace(ANSWER_MARK, '');
    if (awaitsAnswer) return false;
    // A question that lacks its mark, or one that follows a whole joke.
    if (run.some(isAnswer) ? beforeAnswers.has(line) : isOneLiner(last) && line.text.includes('?')) return true;
    return run.some(isAnswer) ? isAfterBlank || !(hasStarts || /^\s/.test(line.text)) : isAfterBlank && !hasStarts;
  });
  const isWhole = (run: Line[]): boolean => run.length === 1 && !isAnswer(run[0]) && isOneLiner(run[0]);
  const isCard = (run: Line[]): boolean => run.some(isAnswer) && (hasStarts || run.length <= MAX_BLOCK_LINES);
  return holdsFor(0.5, runs, (run) => isCard(run) || isWhole(run))
    ? runs.map((run) => (isWhole(run) ? splitAfterQuestion(cardOf(run)) : cardOf(run)))
    : undefined;
}

function splitAt(separator: RegExp, { line, text }: Line): FoundCard {
  const bare = withoutListMark(text.trim()).replace(QUESTION_MARK, '');
  const match = separator.exec(bare);
  const answer = match && match.index > 0 ? bare.slice(match.index + match[0].length) : '';
  return match && /[^\s?_.]/.test(answer)
    ? { line, text: bare.slice(0, match.index), answer }
    : { line, text: bare.replace(/\|$/, '') };
}

const filled = (lines: readonly Line[]): Line[] =>
  lines.filter(({ text }) => text.trim() && !DIVIDER.test(text.trim()));

/** A card on each line, with a separator that the lines share. A bar or a tab is one even in a single line. */
export function readSeparated(given: readonly Line[]): FoundCard[] | undefined {
  const lines = filled(given);
  const shared = SEPARATORS.map((separator) => lines.map((line) => splitAt(separator, line))).find(
    // "Tip: …" on every line is no question.
    (cards) => new Set(cards.map(({ text }) => text)).size > 1 && holdsFor(SHARED, cards, ({ answer }) => answer),
  );
  const barred = lines.map((line) => splitAt(/[|\t]/, line));
  return shared ?? (barred.some(({ answer }) => answer) ? barred : undefined);
}

export function readPairs(given: readonly Line[]): FoundCard[] {
  const lines = filled(given);
  return lines.flatMap(({ line, text }, i) =>
    i % 2 ? [] : { line, text, answer: lines[i + 1] && withoutListMark(lines[i + 1].text.trim()) },
  );
}

/** Cards of several lines each, which begin with a number or follow a blank line. */
export function readBlocks(lines: readonly Line[]): FoundCard[] | undefined {
  const hasNumbers = filled(lines).filter(isNumbered).length > 1;
  const runs = runsOf(lines, (line, _, isAfterBlank) => (hasNumbers ? isNumbered(line) : isAfterBlank));
  const isOneCard = (run: Line[]): boolean =>
    run.length > 1 && run.length <= MAX_BLOCK_LINES && !holdsFor(1, run, ({ text }) => /\? +\S/.test(text));
  return runs.length > 1 && holdsFor(0.7, runs, isOneCard) ? runs.map(cardOf) : undefined;
}

/** Verses with nothing between them, each of which ends in a question and then its answer. */
export function readVerses(given: readonly Line[]): FoundCard[] | undefined {
  const isAnswered = (run: Line[]): boolean =>
    run.length > 1 && asks(run[run.length - 2].text) && !asks(run[run.length - 1].text);
  const runs = runsOf(filled(given), (_, run) => isAnswered(run));
  const isVerse = (run: Line[]): boolean =>
    isAnswered(run) &&
    run.length <= MAX_BLOCK_LINES &&
    looksLikeAnswer(run[run.length - 1].text) &&
    !run.slice(0, -1).some(({ text }) => looksLikeAnswer(text));
  const areVerses = holdsFor(0.8, runs, isVerse) && holdsFor(0.5, runs, ({ length }) => length > 2);
  return runs.length > 1 && areVerses ? runs.map(cardOf) : undefined;
}

/** Questions and answers on alternate lines. A line that belongs to no pair is a card by itself, and shifts no other. */
export function readAlternating(given: readonly Line[]): FoundCard[] | undefined {
  const lines = filled(given);
  const questions = lines.filter((_, i) => i % 2 === 0);
  const answers = lines.filter((_, i) => i % 2 === 1);
  if (
    lines.length % 2 === 0 &&
    holdsFor(0.5, questions, ({ text }) => asks(text)) &&
    holdsFor(0.8, answers, ({ text }) => !asks(text))
  )
    return holdsFor(0.8, questions, ({ text }) => asks(text)) || lines.length > 6 ? readPairs(lines) : undefined;
  const answersTo = (line: Line, { text }: Line): boolean =>
    asks(text) ? !asks(line.text) : text.endsWith('.') && !looksLikeAnswer(text) && looksLikeAnswer(line.text);
  const runs = runsOf(lines, (line, run) => run.length > 1 || !answersTo(line, run[0]));
  const paired = runs.filter(({ length }) => length === 2).flat();
  return (paired.length > 2 && paired.length >= 0.7 * lines.length) || holdsFor(0.7, runs, ({ length }) => length === 2)
    ? runs.map(cardOf)
    : undefined;
}

export function readSingleLines(lines: readonly Line[]): FoundCard[] {
  return filled(lines);
}
