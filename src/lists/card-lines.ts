import type { FoundCard } from './card-tables.js';
import { holdsFor, withoutListMark } from './table.js';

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
const ANSWER_MARK = new RegExp(`^[([]?(?:(?:[AR]|${ANSWER_WORDS}) ?\\d* ?:|(?:${ANSWER_WORDS}) ?[-–—=])\\s*`, 'i');
/** The place in a line at which a marked answer begins. */
const BEFORE_ANSWER = new RegExp(
  `\\s*(?:[-–—]\\s+)?(?<![\\p{L}\\d([])(?=[([]?(?:${ANSWER_WORDS}) ?:)|(?<=[?.!…"”])\\s+(?=[AR] ?:)`,
  'iu',
);
const DIVIDER = /^(%+|[-=*_~]{3,})$/;
/** Symbols that people put between a question and its answer, the least doubtful first. A sum's own signs are not among them. */
const SEPARATORS = [
  /\s*(?:[<>|~^=:;#@/\\+-]{2,}|[|~^→⇒§\t])\s*/,
  /\s*[=;@\\]\s*/,
  /(?<!\d) [-–—/] | [-–—/] (?!\d)|(?<=[?.!]),\s*/,
  /(?<!\d): +/,
];
/** An answer in brackets, in quotation marks after a question, or after the last question mark. */
const AFTER_QUESTION = [
  /^(.*[.?!])\s+\(([^()]+)\)$/s,
  /^(.*[?？])\s+(["“].+["”])$/s,
  /^(.*[?？]["”]?)[\s,:–—-]+([^?]*[\p{L}\d][^?]*)$/su,
];
/** In a list of one card a line, this share of the lines must have the separator. */
const SHARED = 0.9;
/** More lines than this between two blank ones are a group of cards, and not one card. */
const MAX_BLOCK_LINES = 8;

const asks = (text: string): boolean => /[?？]["”»' ]*$/.test(text);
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

/** Numbered questions, then a line such as "Answers", and the answers under the same numbers. */
export function readAnswersAtEnd(lines: readonly Line[]): FoundCard[] | undefined {
  const middle = lines.findIndex(({ text }) =>
    /^\W*(answers|answer key|solutions|respuestas|soluciones|réponses|antworten|lösungen)\W*$/i.test(text),
  );
  if (middle < 0) return undefined;
  const [questions, answers] = [lines.slice(0, middle), lines.slice(middle + 1)].map((part) =>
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
  const runs = runsOf(lines, (line, run, isAfterBlank) => {
    if (isAnswer(line)) return run.some(isAnswer);
    if (isQuestion(line) || isNumbered(line)) return true;
    const awaitsAnswer = isAnswer(run[run.length - 1]) && !run[run.length - 1].text.trim().replace(ANSWER_MARK, '');
    if (awaitsAnswer) return false;
    return run.some(isAnswer) ? isAfterBlank || !(hasStarts || /^\s/.test(line.text)) : isAfterBlank && !hasStarts;
  });
  return holdsFor(0.5, runs, (run) => run.some(isAnswer) && (hasStarts || run.length <= MAX_BLOCK_LINES))
    ? runs.map(cardOf)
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
  const runs = runsOf(lines, (line, run) => run.length > 1 || !asks(run[0].text) || asks(line.text));
  return holdsFor(0.7, runs, ({ length }) => length === 2) ? runs.map(cardOf) : undefined;
}

export function readSingleLines(lines: readonly Line[]): FoundCard[] {
  return filled(lines);
}

/** If most cards are a question and then more text, that text is the answer. */
export function splitAfterQuestions(cards: FoundCard[]): FoundCard[] {
  const split = cards.map((card) => {
    const [, text, answer] = AFTER_QUESTION.map((pattern) => pattern.exec(card.text)).find(Boolean) ?? [];
    return text ? { ...card, text, answer } : card;
  });
  return !cards.some(({ answer }) => answer) && holdsFor(0.5, split, ({ answer }) => answer) ? split : cards;
}
