import { QUESTION_BYTES } from './choose-profile.js';
import { type Connection, Stalled, Stopped } from './connection.js';
import type { Question, StateQuestion } from './dialects/dialect.js';
import { grouped, type Job, type Piece, totalOf } from './job.js';
import { pieceMs } from './pacing.js';
import type { Profile } from './profiles.js';
import type { PrinterState } from './status.js';

/** After this long with no confirmation, the printer is asked for its status. */
const CHECK_MS = 250;
/** Time for a broken link to show. */
const SETTLE_MS = 60;
const ROWS_BETWEEN_QUESTIONS = 128;

export interface Delivery {
  connection: Connection;
  profile: Profile;
  timeoutMs: number;
  /** The status question that the printer answers, if any. */
  question: StateQuestion | undefined;
  confirms: boolean;
  /** The status question waits its turn, so its answer shows that the buffer has room. */
  answersInTurn: boolean;
  /** Asks for the status, and throws unless the printer can print. */
  checkOnPaper(question: Question<PrinterState>, ms: number): Promise<void>;
}

/**
 * Flow control by confirmations: each part is followed by a request for one, and the unconfirmed bytes always fit the
 * printer's buffer.
 */
async function sendByAnswers(
  job: Job,
  { connection, profile, timeoutMs, question, confirms, checkOnPaper }: Delivery,
): Promise<void> {
  const confirmation = confirms || !question ? connection.dialect.confirmation : question.bytes;
  connection.messages = [];
  const sent: { bytes: number; ms: number }[] = [];
  /** Status questions use buffer space too, until a later confirmation shows that the printer has read them. */
  let unmarked = 0;
  const inFlight = (): typeof sent => sent.slice(sent.length - connection.owed);
  const room = (): number => inFlight().reduce((left, { bytes }) => left - bytes, profile.buffer_bytes - unmarked);

  const waitUntil = async (enough: () => boolean): Promise<void> => {
    const deadline = performance.now() + inFlight().reduce((sum, { ms }) => sum + ms, timeoutMs);
    // Back off between status questions, as the buffer has room for only a few.
    for (let ms = CHECK_MS; !(await connection.until(enough, Math.min(ms, deadline - performance.now()))); ms *= 2) {
      const late = performance.now() >= deadline;
      const brief = question?.brief ?? question;
      if (brief && question?.atOnce && (late || room() >= brief.bytes.length)) {
        unmarked += brief.bytes.length;
        await checkOnPaper(brief, timeoutMs);
      }
      if (late) throw new Stalled('stopped in mid-receipt');
    }
  };

  for (const part of grouped(job, profile.band_bytes)) {
    const size = part.bytes.length + confirmation.length;
    await waitUntil(() => connection.owed === 0 || room() >= size + QUESTION_BYTES);
    // An answer that says "no paper" has made room too.
    if (!confirms && connection.messages.splice(0).some((answer) => question?.meaning([answer]) === 'paper-out'))
      throw new Stopped('paper-out');
    const fits = size <= profile.buffer_bytes;
    // A column band is larger than a small buffer, so it can only be paced by time.
    if (!fits) await connection.send(part, profile, timeoutMs);
    sent.push({ bytes: size + unmarked, ms: pieceMs(part, profile, connection.baud) });
    unmarked = 0;
    connection.owed++;
    await connection.write(fits ? Buffer.concat([part.bytes, confirmation]) : confirmation, timeoutMs);
  }
  await waitUntil(() => connection.owed === 0);
  if (!confirms && question) await checkOnPaper(question, timeoutMs);
}

/** Sends as fast as the link's flow control or the pacing allows, and checks the paper now and then. */
async function sendStraight(
  job: Job,
  { connection, profile, timeoutMs, question, confirms, checkOnPaper }: Delivery,
): Promise<void> {
  // The timeout starts only when the rows sent so far should have printed.
  let due = performance.now();
  const patience = (): number => Math.max(0, due - performance.now()) + timeoutMs;
  const unasked: Piece[] = [];
  for (const piece of job) {
    if (question?.atOnce && totalOf(unasked, ({ printed }) => printed) >= ROWS_BETWEEN_QUESTIONS && !piece.frames) {
      await checkOnPaper(question, patience());
      unasked.length = 0;
    }
    due = Math.max(due, performance.now()) + pieceMs(piece, profile, connection.baud);
    await connection.send(piece, profile, patience());
    if (question?.atOnce) unasked.push(piece);
  }
  if (!confirms) {
    if (question) await checkOnPaper(question, patience());
    else if (!connection.link.oneWay) await connection.until(() => connection.broken?.orderly === true, SETTLE_MS);
    return;
  }
  connection.owed++;
  await connection.write(connection.dialect.confirmation, patience());
  const deadline = performance.now() + patience();
  while (!(await connection.until(() => connection.owed === 0, Math.min(CHECK_MS, deadline - performance.now())))) {
    if (performance.now() >= deadline) throw new Stalled('did not confirm the receipt');
    if (question?.atOnce) await checkOnPaper(question, deadline - performance.now());
  }
}

/**
 * Sends a job, and waits for its confirmation if the printer supports that. `onWhole` is called when every dot is known
 * to be on paper, so that a link that breaks during the last feed does not cause a second copy.
 */
export async function deliver(job: Job, delivery: Delivery, onWhole: () => void): Promise<void> {
  const { profile, confirms, answersInTurn } = delivery;
  const send = profile.pacing && (confirms || answersInTurn) ? sendByAnswers : sendStraight;
  // In graphic mode a page may not print until it has ended.
  if (!confirms || profile.dialect === 'star-graphic') return send(job, delivery);
  const ending = job.findLastIndex(({ frames }) => !frames) + 1;
  await send(job.slice(0, ending), delivery);
  onWhole();
  await send(job.slice(ending), delivery);
}
