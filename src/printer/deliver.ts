import { QUESTION_BYTES } from './choose-profile.js';
import { type Conversation, Stalled } from './conversation.js';
import type { Question, StateQuestion } from './dialects/dialect.js';
import { grouped, type Job, type Piece, totalOf } from './job.js';
import { pieceMs } from './pacing.js';
import type { Profile } from './profiles.js';
import type { PrinterState } from './status.js';

/** A printer that has confirmed nothing for this long is asked how it is. */
const CHECK_MS = 250;
/** Time for a broken link to show. */
const SETTLE_MS = 60;
const ROWS_BETWEEN_QUESTIONS = 128;

export interface Delivery {
  talk: Conversation;
  profile: Profile;
  timeoutMs: number;
  /** The question about its state that the printer answers, if any. */
  question: StateQuestion | undefined;
  confirms: boolean;
  /** Asks, and throws unless the printer answers that it can print. */
  checkOnPaper(question: Question<PrinterState>, ms: number): Promise<void>;
}

/** Lets the printer set the pace: each part is followed by a confirmation, and what is unconfirmed fits its buffer. */
async function sendByAnswers(job: Job, { talk, profile, timeoutMs, question, checkOnPaper }: Delivery): Promise<void> {
  const { confirmation } = talk.dialect;
  const sent: { bytes: number; ms: number }[] = [];
  /** Questions take room too, until a later confirmation shows that they are gone. */
  let unmarked = 0;
  const inFlight = (): typeof sent => sent.slice(sent.length - talk.owed);
  const room = (): number => inFlight().reduce((left, { bytes }) => left - bytes, profile.buffer_bytes - unmarked);

  const waitUntil = async (enough: () => boolean): Promise<void> => {
    const deadline = performance.now() + inFlight().reduce((sum, { ms }) => sum + ms, timeoutMs);
    // Each look is later than the last, as there is room for few.
    for (let ms = CHECK_MS; !(await talk.until(enough, Math.min(ms, deadline - performance.now()))); ms *= 2) {
      const [late, brief] = [performance.now() >= deadline, question?.brief ?? question];
      if (brief && question?.atOnce && (late || room() >= brief.bytes.length)) {
        unmarked += brief.bytes.length;
        await checkOnPaper(brief, timeoutMs);
      }
      if (late) throw new Stalled('stopped in mid-receipt');
    }
  };

  for (const part of grouped(job, profile.band_bytes)) {
    const size = part.bytes.length + confirmation.length;
    await waitUntil(() => talk.owed === 0 || room() >= size + QUESTION_BYTES);
    const fits = size <= profile.buffer_bytes;
    // A column band is larger than a small buffer, so it can only go by the clock.
    if (!fits) await talk.send(part, profile, timeoutMs);
    sent.push({ bytes: size + unmarked, ms: pieceMs(part, profile, talk.baud) });
    unmarked = 0;
    talk.owed++;
    await talk.write(fits ? Buffer.concat([part.bytes, confirmation]) : confirmation, timeoutMs);
  }
  await waitUntil(() => talk.owed === 0);
}

/** Sends as fast as the link's flow control or the clock allows, and looks at the paper now and then. */
async function sendStraight(
  job: Job,
  { talk, profile, timeoutMs, question, confirms, checkOnPaper }: Delivery,
): Promise<void> {
  // Nothing is overdue until the paper sent so far has had its time.
  let due = performance.now();
  const patience = (): number => Math.max(0, due - performance.now()) + timeoutMs;
  const unasked: Piece[] = [];
  for (const piece of job) {
    if (question?.atOnce && totalOf(unasked, ({ printed }) => printed) >= ROWS_BETWEEN_QUESTIONS && !piece.frames) {
      await checkOnPaper(question, patience());
      unasked.length = 0;
    }
    due = Math.max(due, performance.now()) + pieceMs(piece, profile, talk.baud);
    await talk.send(piece, profile, patience());
    if (question?.atOnce) unasked.push(piece);
  }
  if (!confirms) {
    if (question) await checkOnPaper(question, patience());
    else if (!talk.link.oneWay) await talk.until(() => talk.broken?.orderly === true, SETTLE_MS);
    return;
  }
  talk.owed++;
  await talk.write(talk.dialect.confirmation, patience());
  const deadline = performance.now() + patience();
  while (!(await talk.until(() => talk.owed === 0, Math.min(CHECK_MS, deadline - performance.now())))) {
    if (performance.now() >= deadline) throw new Stalled('did not confirm the receipt');
    if (question?.atOnce) await checkOnPaper(question, deadline - performance.now());
  }
}

/**
 * Sends a job, and waits for its confirmation if the printer gives any. `onWhole` hears when every dot is known to be
 * on paper, so that a link that breaks in the last feed brings no second copy.
 */
export async function deliver(job: Job, delivery: Delivery, onWhole: () => void): Promise<void> {
  const { profile, confirms } = delivery;
  const send = profile.pacing && confirms ? sendByAnswers : sendStraight;
  // In graphic mode a page may not print until it has ended.
  if (!confirms || profile.dialect === 'star-graphic') return send(job, delivery);
  const ending = job.findLastIndex(({ frames }) => !frames) + 1;
  await send(job.slice(0, ending), delivery);
  onWhole();
  await send(job.slice(ending), delivery);
}
